// Settings, keys, and the stream as a whole.

import { Hono } from 'hono';
import { commandIn } from '../../src/chat/clean.ts';
import { parseCommand } from '../../src/chat/parse.ts';
import { THE_GM } from '../../src/chat/roles.ts';
import { usualWordsFor } from '../../src/messages/lines.ts';
import { m } from '../../src/messages/text.ts';
import { done } from '../../src/protocol/answers.ts';
import {
  changesTo,
  checked,
  keyChangeSchema,
  keySetSchema,
  newKeySchema,
  Problem,
} from '../../src/protocol/schemas.ts';
import { lookSchema, NEW_LOOK, type Settings, settingsSchema } from '../../src/protocol/settings.ts';
import type { GameState } from '../../src/rules/core/model/state.ts';
import { fold, tidy } from '../../src/rules/core/model/text.ts';
import { rulesOf } from '../../src/rules/registry.ts';
import type { ChatGrants } from '../access/chat-grants.ts';
import type { ReadyButtons } from '../chat/ready-buttons.ts';
import type { Ledger } from '../game/ledger.ts';
import { maskOf, type Webhooks } from '../outbound/webhooks.ts';
import type { Document } from '../storage/document.ts';
import type { KeyDetails } from '../storage/records.ts';
import type { Store } from '../storage/store.ts';
import { laidOver } from '../storage/upgrade.ts';
import type { Backups } from '../transfer/backups.ts';
import { exportStream } from '../transfer/export.ts';
import { characterIn, gmOnly, json, type Using } from './guards.ts';

interface Parts {
  settings: Document<Settings>;
  ledger: Pick<Ledger, 'game'>;
  readyButtons: Pick<ReadyButtons, 'all'>;
  store: Store;
  backups: Backups;
  webhooks: Pick<Webhooks, 'keepOnlyThoseBy'>;
  chatGrants: ChatGrants;
  /** Lets go of chat, and wipes the storage. */
  destroy(): Promise<void>;
}

/** A button's command is read once now, so that a slip shows before the show. */
function buttonCommand(typed: string, settings: Settings, table: GameState): string {
  const command = commandIn(typed, settings) ?? tidy(typed);
  const intent = parseCommand(rulesOf(table), table, command, THE_GM, settings);
  if (!intent.ok) throw new Problem(400, intent.code, intent.reply);
  if (command === '') throw new Problem(400, 'bad_request', m('server.buttonNeedsCommand'));
  return command;
}

function checkCommandWords({ prefix, shortForms }: Settings): void {
  const words = [prefix, ...Object.values(shortForms)].filter(Boolean).map(fold);
  const twice = words.find((word, i) => words.indexOf(word) < i);
  if (twice) throw new Problem(400, 'bad_request', m('server.wouldMeanTwo', { twice }));
}

/** A slip in braces would go on air as it was typed. */
function checkOwnWords(settings: Settings): void {
  for (const { line, text } of settings.ownWords) {
    const usual = usualWordsFor(line, settings);
    const slip = text.match(/\{\w+\}/g)?.find((name) => !usual.includes(name));
    if (slip) throw new Problem(400, 'bad_request', m('server.noSuchValue', { typed: slip, usual }));
  }
}

export const setUpRoutes = new Hono<Using<Parts>>()
  .patch('/settings', gmOnly, json(changesTo<Settings>()), (c) => {
    const { settings } = c.env;
    const changes = c.req.valid('json');
    const wanted = checked(settingsSchema, laidOver(settings.value, changes));
    // A clash that an earlier release saved must not block other settings.
    if ('prefix' in changes || 'shortForms' in changes) checkCommandWords(wanted);
    if ('ownWords' in changes) checkOwnWords(wanted);
    const was = settings.value;
    settings.set(wanted);
    c.env.chatGrants.settingsChanged(was, c.get('key').id);
    return c.json({ ...done(m('server.saved'), wanted), settings: settings.value });
  })
  .post('/keys', gmOnly, json(newKeySchema), (c) => {
    const { keys, settings, ledger } = c.env;
    const { role, name, rights, character, command } = c.req.valid('json');
    const details = {
      ...(role === 'overlay' && { look: NEW_LOOK }),
      ...(role === 'bot' && { rights }),
      ...(role === 'button' && { command: buttonCommand(command, settings.value, ledger.game.table) }),
      ...(role === 'player' && { character: characterIn(ledger, character).id }),
    };
    const { key, secret } = keys.issue({ role, name, ...details }, c.get('now'));
    return c.json({ ...done(m('server.madeLink', { name }), c.var.locale), id: key.id, key: secret }, 201);
  })
  .post('/keys/set', gmOnly, json(keySetSchema), (c) => {
    const { keys, ledger, readyButtons } = c.env;
    const wanted: KeyDetails[] =
      c.req.valid('json').role === 'button'
        ? readyButtons.all.map(({ label: name, command }) => ({ role: 'button', name, command }))
        : ledger.game.table.party.map(({ id: character, name }) => ({ role: 'player', name, character }));
    const set = keys.ensure(wanted, c.get('now'));
    return c.json({ ok: true, keys: set.map(({ name, secret, character }) => ({ name, key: secret, character })) });
  })
  .post('/keys/replace', gmOnly, async (c) => {
    const replaced = c.env.keys.replaceAllBut(c.get('key'));
    const unhooked = c.env.webhooks
      .keepOnlyThoseBy(c.get('key').id)
      .map((one) => ({ role: 'webhook' as const, name: maskOf(one) }));
    return c.json({
      ...done(m('server.everyOtherLink'), c.var.locale),
      replaced: [...replaced.map(({ role, name }) => ({ role, name })), ...unhooked],
      chatGms: await c.env.chatGrants.keepOnlyThoseBy(c.get('key').id),
    });
  })
  .patch('/keys/:keyId', gmOnly, json(keyChangeSchema), (c) => {
    const { keys } = c.env;
    const key = keys.require(c.req.param('keyId'));
    const { name = key.name, look } = c.req.valid('json');
    if (look && key.role !== 'overlay') throw new Problem(400, 'bad_request', m('server.onlyOverlayKey'));
    keys.save({ ...key, name, ...(look && { look: checked(lookSchema, laidOver(key.look, look)) }) });
    return c.json(done(m('server.saved'), c.var.locale));
  })
  .delete('/keys/:keyId', gmOnly, (c) => {
    const key = c.env.keys.require(c.req.param('keyId'));
    c.env.keys.revoke(key);
    return c.json(done(m('server.linkShutOut', { name: key.name }), c.var.locale));
  })
  .get('/export', gmOnly, (c) => {
    c.env.backups.exported(c.get('now'));
    const { body, headers } = exportStream(c.env.store, c.get('now'));
    return c.body(body, 200, headers);
  })
  .delete('/', gmOnly, async (c) => {
    await c.env.destroy();
    return c.json(done(m('server.deleted', { name: c.env.settings.value.name }), c.var.locale));
  });
