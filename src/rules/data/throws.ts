// Throwing a move's dice, and how the throw is shown.

import { gameWord, joined, listed, type Text } from '../../messages/text.ts';
import type { Outcome, ShownDie, Throw } from '../core/model/display.ts';
import { isSame } from '../core/model/game.ts';
import type { Status } from '../core/model/state.ts';
import { MOST_ROWS_ON_STAGE } from '../core/views/tables.ts';
import type { MoveRule } from './definition.ts';
import type { DataGame, Locals, Sheet, Subject } from './game.ts';
import { facesAsLocals, lookOf, type Prospect, prospectsOf, rowsOf } from './odds.ts';
import { agree, freshSheet } from './sheet.ts';

export interface Cast {
  judged: ReturnType<DataGame['judge']>;
  thrown: Omit<Throw, 'name'>;
  outcomes: Outcome[] | undefined;
  /** The chance that it would go badly, if anyone may know it. */
  odds: number | undefined;
  badly: boolean;
}

export function stakesOf(game: DataGame, move: MoveRule, subject: Subject, given?: Locals): ReturnType<typeof rowsOf> {
  if (game.turnsOnSecret(move, subject)) return [];
  // Which faces would kill may turn on a secret.
  const secret = game.hasSecrets(subject);
  const rows = rowsOf(
    move,
    prospectsOf(game, move, subject, given).map((one) => (secret ? { ...one, kills: false } : one)),
  );
  return move.bands.every(({ label }) => label) && rows.length > 1 && rows.length <= MOST_ROWS_ON_STAGE ? rows : [];
}

export function cast(
  game: DataGame,
  move: MoveRule,
  subject: Subject,
  roll: (sides: number, label?: string) => number,
  given?: Locals,
): Cast {
  const rows = stakesOf(game, move, subject, given);
  const all = rows.flatMap(({ prospects }) => prospects);
  const deadly = all.flatMap(({ kills, faces }) => (kills && faces.length === 1 ? faces : []));
  const dice = (move.dice ?? []).map(
    ({ id, label, ...die }): ShownDie => ({
      ...die,
      ...(label && { label: gameWord(label) }),
      face: roll(die.sides, label),
      ...(deadly.length > 0 && { deadly }),
    }),
  );
  const faces = dice.map(({ face }) => face);
  const judged = game.judge(move, subject, facesAsLocals(move, faces, given));
  const outcome = rows.findIndex(({ prospects }) => prospects.some((one) => isSame(one.faces, faces)));
  const isBad = ({ band }: Pick<Prospect, 'band'>): boolean => band?.tone === 'hurt' || band?.tone === 'deadly';
  const odds = all.filter(isBad).length / all.length;
  return {
    judged,
    outcomes: rows.length > 0 ? rows.map((row) => row.outcome) : undefined,
    odds: odds > 0 && odds < 1 ? odds : undefined,
    badly: isBad(judged),
    thrown: {
      dice,
      verdict: {
        ...lookOf(judged.band),
        ...(judged.band && !judged.band.label && { icon: 'die', label: faces.join(', ') }),
      },
      ...(outcome >= 0 && { outcome, deadly: rows.flatMap(({ prospects }, i) => (prospects[0]?.kills ? i : [])) }),
    },
  };
}

/** "Hope 9 and Fear 4". */
export function workingOf(dice: ShownDie[]): Text {
  return listed(dice.map(({ label = '', face }) => joined([label, String(face)])));
}

/** The roll that chat makes for fun: the one with the most at stake. */
export function showpieceOf({ definition }: DataGame): MoveRule {
  const rolled = definition.moves.filter(({ dice, on }) => dice?.length && (on === 'owed' || on === 'command'));
  const plain: MoveRule = {
    id: 'die',
    label: definition.name,
    on: 'run',
    dice: [{ id: 'die', sides: 20 }],
    bands: [{ effects: [] }],
  };
  return rolled.reduce((best, move) => (move.bands.length > best.bands.length ? move : best), plain);
}

/** Somebody who is not in the party, with 10 hit points and any `values` that are given. They are dying, unless the move is for the well. */
export function sampleFor(
  game: DataGame,
  move: MoveRule,
  options: Subject['options'],
  values: Sheet['counts'] = {},
): Subject {
  const sample = (status: Status): Subject => {
    const subject = { hero: { status, countdown: null, sheet: { ...freshSheet(game), maxHp: 10, hp: 10 } }, options };
    agree(game, subject);
    for (const { id } of game.definition.counters)
      subject.hero.sheet.counts[id] = values[id] ?? game.value(id, subject);
    agree(game, subject);
    return subject;
  };
  const [dying, well] = [sample('dying'), sample('active')];
  return move.on === 'hit' || (!game.holds(move.when, dying) && game.holds(move.when, well)) ? well : dying;
}
