// What a tool's key can do. An answer says nothing of the game, as a tool may be anywhere.

import { Hono } from 'hono';
import { nameMatcher } from '../../src/chat/names.ts';
import { wordsIn } from '../../src/chat/words.ts';
import { m } from '../../src/messages/text.ts';
import { done } from '../../src/protocol/answers.ts';
import { reportedRollSchema, reportedSheetSchema } from '../../src/protocol/schemas.ts';
import type { Answer } from '../../src/protocol/wire.ts';
import type { Actor, Command } from '../../src/rules/core/model/command.ts';
import type { ShownDie } from '../../src/rules/core/model/display.ts';
import { type Creature, findCharacter, type GameState } from '../../src/rules/core/model/state.ts';
import { rulesOf } from '../../src/rules/registry.ts';
import type { GameParts } from '../game/wiring.ts';
import type { StoredKey } from '../storage/records.ts';
import { json, keyed, type Using } from './guards.ts';

type Parts = Pick<GameParts, 'ledger' | 'executor' | 'receipts' | 'pace'>;

const TAKEN = m('server.reportTaken');
const tools = keyed('tool', 'gm');

/** "Ana Vell" in the other program is Ana, unless there is an Ana Vell. A foe needs its whole name. */
function creatureCalled({ party, foes }: GameState, name: string): Creature | undefined {
  const words = wordsIn(name);
  const whole = nameMatcher([...party, ...foes])(words).find(
    ({ whole, characters }) => whole && characters.length === 1,
  );
  const id = whole?.characters[0]?.id;
  return party.find((one) => one.id === id) ?? foes.find((one) => one.id === id && whole?.length === words.length);
}

function toolOf({ name }: StoredKey): Actor {
  return { name, gm: true, plays: [], tool: true };
}

export const reportRoutes = new Hono<Using<Parts>>()
  .post('/rolls', tools, json(reportedRollSchema), (c) => {
    const { ledger, executor, receipts, pace } = c.env;
    const { key, now } = c.var;
    const { id, character: name, label, dice: given, total, save } = c.req.valid('json');
    pace.report(key.id, now);
    const { table } = ledger.game;
    const give = (command: Command, kind: string): Answer =>
      executor.execute({ command, actor: toolOf(key), id: `${kind} ${key.id} ${id}` }, now).answer;
    const dice = given.map(({ dropped, ...die }): ShownDie => (dropped ? { ...die, dropped } : die));
    const who = creatureCalled(table, name ?? '')?.id;
    const hero = save && who ? findCharacter(table, who) : undefined;
    // Sent again, a roll is what it was the first time, however the game has moved on.
    const [counted, shown] = ['save', 'roll'].map((kind) => receipts.recall(`${kind} ${key.id} ${id}`)?.answer.ok);
    const owed = hero && !counted && !shown && rulesOf(table).roll.fromOutside?.(hero, table, dice, total);
    if (counted || (owed && give(owed, 'save').ok)) return c.json(done(TAKEN, c.var.locale));
    const living = findCharacter(table, who ?? '')?.status !== 'dead';
    give(
      {
        verb: 'report',
        args: { who: living ? who : undefined, name, label, dice, total },
        rolled: dice.map(({ face }) => face),
      },
      'roll',
    );
    return c.json(done(TAKEN, c.var.locale));
  })
  .post('/sheets', tools, json(reportedSheetSchema), (c) => {
    const { ledger, executor, pace } = c.env;
    const { key, now } = c.var;
    const { id, character, ...sheet } = c.req.valid('json');
    pace.report(key.id, now);
    const who = creatureCalled(ledger.game.table, character)?.id;
    const command = { verb: 'follow', args: { who, ...sheet } };
    if (who) executor.execute({ command, actor: toolOf(key), id: `sheet ${key.id} ${id}` }, now);
    return c.json(done(TAKEN, c.var.locale));
  });
