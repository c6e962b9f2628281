// Settings and keys.
import { commandIn } from '../../src/chat/clean.ts';
import { parseCommand } from '../../src/chat/parse.ts';
import { THE_GM } from '../../src/chat/roles.ts';
import { checked, fields, keyChangeSchema, newKeySchema, Problem } from '../../src/protocol/schemas.ts';
import { lookSchema, settingsSchema } from '../../src/protocol/settings.ts';
import { tidy } from '../../src/rules/core/text.ts';
import { isRecord } from '../../src/rules/core/values.ts';
import { rulebook } from '../../src/rules/registry.ts';
import { MOST_KEYS } from '../access/keys.ts';
import { gmLink } from '../storage/create.ts';
import type { Stream } from '../stream.ts';
import { characterIn, type Operations } from './endpoint.ts';

/** A button's command is read once now, so that a slip shows before the show. */
function buttonCommand({ settings, ledger }: Stream, typed: string): string {
  const command = commandIn(typed, settings) ?? tidy(typed);
  const intent = parseCommand(rulebook, ledger.game.table, command, THE_GM);
  if (!intent.ok) throw new Problem(400, intent.code, intent.reply);
  if (command === '') throw new Problem(400, 'bad_request', 'A button needs a command, such as pause.');
  return command;
}

export const setUpOperations = {
  configure: {
    roles: ['gm'],
    run({ stream, body, now }) {
      const changes = checked(fields, body);
      const shortForms = isRecord(changes.shortForms)
        ? { shortForms: { ...stream.settings.shortForms, ...changes.shortForms } }
        : {};
      stream.configure(checked(settingsSchema, { ...stream.settings, ...changes, ...shortForms }), now);
      return { ok: true, reply: 'Saved.', settings: stream.settings };
    },
  },
  issueKey: {
    roles: ['gm'],
    status: 201,
    run({ stream, body, now }) {
      const { role, name, rights, character, command } = checked(newKeySchema, body);
      if (stream.keys.all.length >= MOST_KEYS)
        throw new Problem(400, 'over_limit', `The limit is ${MOST_KEYS} keys. Revoke one first.`);
      const details = {
        ...(role === 'bot' && { rights }),
        ...(role === 'button' && { command: buttonCommand(stream, command) }),
        ...(role === 'player' && { character: characterIn(stream, character).id }),
      };
      const { key, secret } = stream.keys.issue({ role, name, ...details }, now);
      stream.audience.refreshGms(now);
      return { ok: true, reply: `Made a key for ${name}.`, id: key.id, key: secret };
    },
  },
  changeKey: {
    roles: ['gm'],
    run({ stream, params, body, now }) {
      const key = stream.keys.require(params.keyId ?? '');
      const { name = key.name, look } = checked(keyChangeSchema, body);
      if (look && key.role !== 'overlay') throw new Problem(400, 'bad_request', 'Only an overlay’s key has a look.');
      stream.keys.save({ ...key, name, ...(look && { look: checked(lookSchema, { ...key.look, ...look }) }) });
      stream.audience.refreshAll(now);
      return { ok: true, reply: 'Saved.' };
    },
  },
  revokeKey: {
    roles: ['gm'],
    run({ stream, params, now }) {
      const key = stream.keys.require(params.keyId ?? '');
      stream.keys.revoke(key);
      stream.sockets.dismiss(key.id);
      stream.audience.refreshGms(now);
      return { ok: true, reply: `Revoked the key for ${key.name}.` };
    },
  },
  /** The object wipes its storage once this has let go of Twitch. */
  delete: {
    roles: ['gm'],
    async run({ stream }) {
      await stream.twitch.disconnect();
      return { ok: true, reply: `Deleted ${stream.settings.name}.` };
    },
  },
  recover: {
    open: 'vouched',
    status: 201,
    answer({ stream, origin, now }) {
      const { secret } = stream.keys.issue({ role: 'gm', name: 'Opened with the setup key' }, now);
      stream.audience.refreshGms(now);
      return { key: secret, link: gmLink(origin, stream.id, secret) };
    },
  },
  summary: {
    open: 'vouched',
    answer: ({ stream }) => ({ id: stream.id, name: stream.settings.name, ruleset: stream.ledger.game.table.ruleset }),
  },
} satisfies Operations;
