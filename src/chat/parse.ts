import type { Command } from '../rules/core/decide.ts';
import { COIN_FACES, type TableFace } from '../rules/core/dice.ts';
import { LIMITS } from '../rules/core/limits.ts';
import { attempt, type Refusal, refuse } from '../rules/core/refusal.ts';
import type { Actor, Rulebook, Verb } from '../rules/core/rule-set.ts';
import { wordsOf } from '../rules/core/rulebook.ts';
import type { GameState } from '../rules/core/state.ts';
import { lengthOf, tidy } from '../rules/core/text.ts';
import { quoted } from '../rules/core/words.ts';
import { type Question, questionIn } from './questions.ts';
import { Reader } from './reader.ts';
import { keyOf, type Word, wordsIn } from './words.ts';

export type Intent =
  | { ok: true; kind: 'command'; command: Command }
  /** A roll for fun: on the rule set's own table, or of the given dice. */
  | { ok: true; kind: 'fun'; dice?: string }
  | Question;

const ONLY_THE_GM = 'Only the GM can do that. Anyone can use status, help and roll.';

export function isOverlong(line: string): boolean {
  return line.length > LIMITS.line && lengthOf(line) > LIMITS.line;
}

export const OVERLONG: Refusal = {
  ok: false,
  code: 'over_limit',
  reply: `The limit is ${LIMITS.line} characters in a chat line. Shorten it.`,
};

/** Reads what follows `!peril`. */
export function parseCommand(book: Rulebook, table: GameState, text: string, actor: Actor): Intent | Refusal {
  return attempt((): Intent | Refusal => {
    const words = wordsIn(tidy(text));
    const [first] = words;
    const verbs = book.verbsOf(table);
    const reader = new Reader(table.party);
    if (!first) return bare(verbs, table, actor);
    const question = questionIn(book, table, words);
    if (question) return question;
    const viewer = !actor.gm && actor.plays.length === 0;
    const started = startedBy(verbs, words);
    if (!started.some(({ length }) => length > 0) && first.key !== 'all' && book.commandWords.has(first.key)) {
      refuse('unknown_command', `There is no ${quoted(first.key)} in ${book.rulesOf(table).name}. Try help.`);
    }
    const allowed = started.filter(({ verb }) => actor.gm || (viewer ? verb.open === 'party' : verb.open));
    if (allowed.length === 0)
      refuse(
        'not_allowed',
        started.some(({ verb }) => verb.open)
          ? `Only the GM or a character’s own player can do that. Anyone can use status, help and roll.`
          : ONLY_THE_GM,
      );
    for (const { verb, length } of allowed) {
      const { spoken, rolled } = splitTableDice(verb, words.slice(length));
      const own = verb.open === 'player' && actor.plays.length === 1 ? actor.plays[0] : undefined;
      const args = reader.read(verb.params, spoken, verb.example, own);
      if (!args) continue;
      if (viewer && !rolled) return { ok: true, kind: 'fun', dice: String(args.dice) };
      return { ok: true, kind: 'command', command: { verb: verb.name, args, ...(rolled && { rolled }) } };
    }
    return reader.trouble;
  });
}

/** A bare `!peril` is the roll that the GM called for, and otherwise harms nobody. */
function bare(verbs: readonly Verb[], table: GameState, actor: Actor): Intent {
  const called = table.party.filter(({ id, asked }) => asked && actor.plays.includes(id)).map(({ id }) => id);
  const verb = verbs.find(({ words }) => words?.includes(''));
  if (!verb || called.length === 0) return { ok: true, kind: 'fun' };
  const who = verb.params.who?.kind === 'characters' ? called : called[0];
  return { ok: true, kind: 'command', command: { verb: verb.name, args: { who } } };
}

/** The verbs whose word starts the line, or else the roll that bare names make. */
function startedBy(verbs: readonly Verb[], words: Word[]): { verb: Verb; length: number }[] {
  const starts = verbs.flatMap((verb) =>
    wordsOf(verb).flatMap((word) => {
      if (word !== '' && !word.startsWith(words[0]?.key ?? '')) return [];
      const length = word === '' ? 0 : word.split(' ').length;
      return keyOf(words.slice(0, length)) === word ? [{ verb, length }] : [];
    }),
  );
  const longest = Math.max(...starts.map(({ length }) => length));
  return starts.filter(({ length }) => length === longest);
}

function splitTableDice(verb: Verb, words: Word[]): { spoken: Word[]; rolled?: TableFace[] } {
  const at = words.findIndex(({ key }) => key === 'rolled');
  // "She rolled down the stairs" is a note, not table dice.
  if (at < 0 || Object.values(verb.params).some(({ kind, offChat }) => kind === 'text' && !offChat))
    return { spoken: words };
  const rolled = words.slice(at + 1).map(({ key, text }): TableFace => {
    if (/^\d{1,6}$/.test(key)) return key === '00' ? 100 : Number(key);
    return (
      COIN_FACES.find((face) => face.startsWith(key)) ??
      refuse('bad_dice', `${quoted(text)} is not a face. After “rolled” come numbers, heads or tails.`)
    );
  });
  return { spoken: words.slice(0, at), rolled };
}
