import type { LanguageCode } from '../messages/languages/index.ts';
import { chatWord, m, namesOf, quoted, type Text } from '../messages/text.ts';
import type { Actor, Command } from '../rules/core/model/command.ts';
import { COIN_FACES, type TableFace } from '../rules/core/model/dice.ts';
import { LIMITS } from '../rules/core/model/limits.ts';
import { attempt, type Refusal, refusal, refuse } from '../rules/core/model/refusal.ts';
import { openOf } from '../rules/core/model/rights.ts';
import type { Rules, Verb } from '../rules/core/model/rule-set.ts';
import { type CharacterId, characterAt, type GameState } from '../rules/core/model/state.ts';
import { lengthOf, tidy } from '../rules/core/model/text.ts';
import { withoutAliases } from './aliases.ts';
import { COMMAND_MARK } from './clean.ts';
import { nameMatcher } from './names.ts';
import { type Question, questionIn } from './questions.ts';
import { Reader } from './reader.ts';
import { keyOf, textOf, type Word, wordsIn } from './words.ts';

export type Intent =
  | { ok: true; kind: 'command'; command: Command }
  /** A roll for fun: on the rule set's own table, or of the given dice. */
  | { ok: true; kind: 'fun'; dice?: string }
  | Question;

interface Speech {
  rules: Rules;
  table: GameState;
  actor: Actor;
  /** What a command starts with, for advice that can be typed as it stands. */
  prefix: string;
}

export function isOverlong(line: string): boolean {
  return line.length > LIMITS.line && lengthOf(line) > LIMITS.line;
}

export const OVERLONG: Refusal = {
  ok: false,
  code: 'over_limit',
  reply: m('chat.limitCharactersChat', { most: LIMITS.line }),
};

/** Reads what follows `!peril`. A line starts with a command word or with a name, and one word may be both. */
export function parseCommand(
  rules: Rules,
  table: GameState,
  text: string,
  actor: Actor,
  { prefix, language }: { prefix: string; language: LanguageCode } = { prefix: '!peril', language: 'en' },
): Intent | Refusal {
  const speech = { rules, table, actor, prefix };
  const words = withoutAliases(wordsIn(tidy(text)), language, rules, table, !isViewer(actor));
  const [first, ...rest] = words;
  if (!first) return bare(speech);
  const [match] = nameMatcher(table.party)(words);
  const namesake = match?.whole ? match.characters[0] : undefined;
  const unmarked = first.key.slice(COMMAND_MARK.length);
  if (first.key.startsWith(COMMAND_MARK) && rules.anyCommands.has(unmarked) && !namesake)
    return asCommand(speech, [{ ...first, key: unmarked }, ...rest]);
  if (!rules.commands.has(first.key)) {
    // A viewer rolls for nobody, so for them a guess at a command comes before a name that it only begins.
    const guessed = match && (namesake || !isViewer(actor)) ? undefined : guessAt(first, rest);
    if (guessed || (!match && rules.anyCommands.has(first.key))) return asCommand(speech, guessed ?? words);
    return match || !isViewer(actor)
      ? asNames(speech, words)
      : refusal('unknown_command', m('chat.noSuchCommand', { tryHelp: tryHelp(speech) }));
  }
  const command = asCommand(speech, words);
  // "Long" only starts a phrase, and may be short for a name.
  if (match && !namesake && !command.ok && command.code === 'unknown_command') return asNames(speech, words);
  if (!namesake || !(actor.gm || actor.plays.includes(namesake.id))) return command;
  const names = asNames(speech, words);
  if (!names.ok || names.kind !== 'command') return command;
  const who = [names.command.args.who].flat() as CharacterId[];
  // "grant Grant" names nobody twice.
  if (new Set(who).size < who.length) return command;
  const alone = Object.keys(names.command.args).length === 1 && who.length === 1;
  if (alone || !command.ok || !namesake.namedAfterCommand || words[(match?.length ?? 1) - 1]?.closed) return names;
  const rolling = namesOf(who.map((id) => characterAt(table, id)));
  const listing = [namesake.name, textOf(words.slice(match?.length))].join(', ');
  return refusal(
    'ambiguous_name',
    m('chat.commandOrNames', { key: first.key, rolling, commandMark: COMMAND_MARK, text: textOf(words), listing }),
  );
}

function isViewer({ gm, plays }: Actor): boolean {
  return !gm && plays.length === 0;
}

function tryHelp({ prefix }: Speech): Text {
  return m('chat.tryHelp', { prefix });
}

/** What a newcomer types before they know Peril's words. None is a command word, so none takes a name away. */
const GUESSES = new Map([
  ['party', 'status'],
  ['stats', 'status'],
  ['commands', 'help'],
  ['info', 'help'],
  ['leaderboard', 'top'],
]);

function guessAt(first: Word, rest: Word[]): Word[] | undefined {
  if (/^\d*[dw](\d|%|f(ate)?\b)/.test(first.key)) return [{ ...first, key: 'roll' }, first, ...rest];
  const key = GUESSES.get(first.key);
  return key ? [{ ...first, key }, ...rest] : undefined;
}

function rollOf({ rules }: Speech): Verb | undefined {
  return rules.verbs.find(({ words }) => words?.includes(''));
}

/** A bare `!peril` is the roll that the GM called for, and otherwise harms nobody. */
function bare(speech: Speech): Intent {
  const { table, actor } = speech;
  const called = table.party.filter(({ id, asked }) => asked && actor.plays.includes(id)).map(({ id }) => id);
  const verb = rollOf(speech);
  if (!verb || called.length === 0) return { ok: true, kind: 'fun' };
  const who = verb.params.who?.kind === 'characters' ? called : called[0];
  return { ok: true, kind: 'command', command: { verb: verb.name, args: { who } } };
}

function asNames(speech: Speech, words: Word[]): Intent | Refusal {
  const [roll, onTable] = speech.rules.verbs.filter(({ words }) => words?.includes(''));
  // "Ana on fire" is no roll for Onyx and Firenze. But "on" may be a word of someone's name.
  const named = speech.table.party.some(({ name }) => wordsIn(name).some(({ key }) => key === 'on'));
  const leads = words.slice(1, -1).some(({ key }) => key === 'on');
  const verbs = leads ? (named ? [roll, onTable] : [onTable]) : [roll];
  return readAs(
    speech,
    verbs.flatMap((verb) => verb ?? []),
    words,
  );
}

function asCommand(speech: Speech, words: Word[]): Intent | Refusal {
  const { rules } = speech;
  const question = questionIn(rules, words);
  if (question) return question;
  const first = words[0]?.key ?? '';
  const starts = (rules.commands.get(first) ?? []).filter(
    ({ phrase, length }) => keyOf(words.slice(0, length)) === phrase,
  );
  if (starts.length === 0)
    return refusal(
      'unknown_command',
      m('chat.notInTheseRules', {
        typed: quoted(first, m('chat.suchThing')),
        name: rules.name,
        tryHelp: tryHelp(speech),
      }),
    );
  const longest = Math.max(...starts.map(({ length }) => length));
  const verbs = starts.filter(({ length }) => length === longest).map(({ verb }) => verb);
  const read = readAs(speech, verbs, words.slice(longest));
  return !read.ok && read.code === 'not_allowed' && rules.pollWords.includes(first)
    ? refusal(read.code, m('chat.voteInstead', { prefix: speech.prefix, first: chatWord(first) }))
    : read;
}

/** The first of the verbs that the actor may use, and whose arguments the words are. */
function readAs(speech: Speech, verbs: readonly Verb[], words: Word[]): Intent | Refusal {
  const { table, actor } = speech;
  const viewer = isViewer(actor);
  const allowed = verbs.filter((verb) => actor.gm || (viewer ? verb.name === 'roll' : openOf(verb, table)));
  if (allowed.length === 0) {
    const who = verbs.some((verb) => openOf(verb, table)) ? m('chat.gmOrOwnPlayer') : m('chat.gmAlone');
    return refusal('not_allowed', m('chat.onlyTheyCan', { who, tryHelp: tryHelp(speech) }));
  }
  return attempt((): Intent | Refusal => {
    const reader = new Reader(table.party, actor.gm ? table.foes : []);
    for (const verb of allowed) {
      const { spoken, rolled } = splitTableDice(verb, words);
      const own = verb.open === 'player' && actor.plays.length === 1 ? actor.plays[0] : undefined;
      const args = reader.read(verb.params, spoken, verb.example ?? verb.name, own);
      if (!args) continue;
      if (viewer && !rolled) return { ok: true, kind: 'fun', dice: String(args.dice ?? '') };
      return { ok: true, kind: 'command', command: { verb: verb.name, args, ...(rolled && { rolled }) } };
    }
    return reader.trouble;
  });
}

function splitTableDice(verb: Verb, words: Word[]): { spoken: Word[]; rolled?: TableFace[] } {
  const at = words.findIndex(({ key }) => key === 'rolled');
  // "She rolled down the stairs" is a note, not table dice.
  if (at < 0 || Object.values(verb.params).some((param) => param.kind === 'text' && !param.offChat && !param.phrase))
    return { spoken: words };
  const rolled = words.slice(at + 1).map(({ key, text }): TableFace => {
    if (/^[+-]?\d{1,6}$/.test(key)) return key === '00' ? 100 : Number(key);
    return (
      COIN_FACES.find((face) => face.startsWith(key)) ?? refuse('bad_dice', m('chat.notFace', { typed: quoted(text) }))
    );
  });
  return { spoken: words.slice(0, at), rolled };
}
