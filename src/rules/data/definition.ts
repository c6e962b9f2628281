// A game as data. This schema is the published one, and docs/house-rules.md explains it.

import * as z from 'zod';
import { ICONS, TONES } from '../core/model/display.ts';
import { LIMITS } from '../core/model/limits.ts';
import { STATUSES } from '../core/model/state.ts';
import { tidy } from '../core/model/text.ts';

export const GAME_LIMITS = {
  /** Of its JSON, with no spaces between the fields. */
  characters: 32_000,
  switches: 8,
  counters: 16,
  flags: 4,
  moves: 24,
  dice: 3,
  /** The ways that a move's dice can fall. */
  outcomes: 400,
  formulas: 4,
  bands: 10,
  effects: 10,
  expression: 200,
  /** Moves and effects, for one character in one command. */
  steps: 60,
  /** Countdowns on the clock that start one another with no GM between. */
  countdowns: 10,
} as const;

/** What sets a move going. */
export const STARTS = ['owed', 'command', 'hit', 'change', 'saved', 'rest', 'revive', 'run'] as const;
export const COUNTDOWN_UNITS = ['rounds', 'minutes', 'hours'] as const;

const id = z.string().regex(/^[a-z][a-z\d_]{0,23}$/);
const words = (most: number): z.ZodString => z.string().overwrite(tidy).min(1).max(most);
const label = words(40);
const sentence = words(LIMITS.note).describe('A name in braces, such as {timer}, stands for its number.');
const whole = z.int().min(-LIMITS.count).max(LIMITS.count);
const expression = z.union([z.string().min(1).max(GAME_LIMITS.expression), whole]).meta({
  id: 'expression',
  description: 'Whole numbers and names, with + - * / < <= > >= == != && || ! ?: min() max().',
});
const yes = z.boolean().optional();

const named = z.strictObject({ id, label: words(80), about: sentence.optional() });

const counter = z.strictObject({
  id,
  label: words(LIMITS.label),
  start: expression.optional(),
  min: whole.optional(),
  max: expression.optional(),
  show: z.enum(['always', 'raised', 'score', 'never']),
  tone: z.enum(TONES).optional(),
  whileDying: yes.describe('It takes its start when they fall, and is 0 once they are no longer dying.'),
  full: yes.describe('The number that the GM first gives is its maximum too.'),
  ask: yes.describe('It is asked for when a character is added.'),
  quick: yes.describe('It has buttons under the party.'),
  token: yes.describe('One of it buys a reroll, and grant gives one.'),
  players: yes.describe('A player may change their own.'),
  secret: expression.optional().describe('While this holds, only the GM sees it.'),
  overflow: id.optional().describe('The move that is run when it would pass its maximum.'),
});

const guarded = { if: expression.optional() };
const grand = yes.describe('It holds the stage for longer, and is part of their story.');
const effect = z.discriminatedUnion('do', [
  z.strictObject({ do: z.enum(['set', 'add']), counter: id, value: expression, ...guarded }),
  z.strictObject({ do: z.literal('status'), status: z.enum(STATUSES), words: sentence.optional(), grand, ...guarded }),
  z.strictObject({
    do: z.literal('condition'),
    name: words(LIMITS.label),
    value: expression.optional(),
    off: yes,
    ...guarded,
  }),
  z.strictObject({ do: z.literal('injure'), name: words(LIMITS.rowName), words: sentence.optional(), ...guarded }),
  z.strictObject({
    do: z.literal('countdown'),
    value: expression,
    unit: z.enum(COUNTDOWN_UNITS),
    move: id,
    ...guarded,
  }),
  z.strictObject({ do: z.literal('table'), name: words(LIMITS.rowName), value: expression.optional(), ...guarded }),
  z.strictObject({ do: z.literal('run'), move: id, ...guarded }),
  z.strictObject({ do: z.literal('show'), name: label, words: sentence.optional(), grand, ...guarded }),
]);

const band = z.strictObject({
  when: expression.optional(),
  label: label.optional(),
  words: sentence.optional(),
  tone: z.enum(TONES).optional(),
  effects: z.array(effect).max(GAME_LIMITS.effects),
});

const die = z.strictObject({
  id,
  sides: z.int().min(2).max(100),
  label: words(12).optional(),
  colour: z
    .string()
    .regex(/^#[\da-f]{6}$/)
    .optional(),
});

const move = z.strictObject({
  id,
  label,
  on: z.enum(STARTS),
  when: expression.optional(),
  about: sentence.optional(),
  icon: z.enum(ICONS).optional(),
  waits: expression.optional().describe('While this holds, the game waits for one of the commands that say so.'),
  by: z.enum(['gm', 'player', 'party']).optional().describe('With party, the GM gives it to everyone at once.'),
  amount: z.strictObject({ label, max: expression }).optional(),
  secret: expression.optional().describe('While this holds, its dice are under a cup until they are no longer dying.'),
  dice: z.array(die).max(GAME_LIMITS.dice).optional(),
  formulas: z
    .array(z.strictObject({ id, value: expression }))
    .max(GAME_LIMITS.formulas)
    .optional(),
  bands: z.array(band).min(1).max(GAME_LIMITS.bands).describe('The first that holds is the one that happens.'),
});

export const definitionSchema = z
  .strictObject({
    $schema: z.string().max(300).optional(),
    format: z.literal(1),
    name: label,
    blurb: sentence.optional(),
    credit: words(300).optional(),
    words: z
      .strictObject({ dying: label.optional(), resting: label.optional(), choosing: label.optional() })
      .optional(),
    switches: z.array(named).max(GAME_LIMITS.switches).optional(),
    hit: z
      .strictObject({
        flags: z.array(named).max(GAME_LIMITS.flags).optional(),
        loss: expression.optional().describe('The hit points that a blow takes, if not its damage.'),
      })
      .optional(),
    counters: z.array(counter).max(GAME_LIMITS.counters),
    moves: z.array(move).max(GAME_LIMITS.moves),
  })
  .meta({ title: 'A game for Peril' });

export type Definition = z.infer<typeof definitionSchema>;
export type CounterRule = z.infer<typeof counter>;
export type MoveRule = z.infer<typeof move>;
export type Band = z.infer<typeof band>;
export type Effect = z.infer<typeof effect>;
export type Expression = z.infer<typeof expression>;

const WORDED = ['name', 'blurb', 'credit', 'label', 'about', 'words', 'dying', 'resting', 'choosing'];

/** The same game, with each of its words replaced. */
export function withWords(definition: Definition, replace: (words: string) => string): Definition {
  return JSON.parse(JSON.stringify(definition), (key, value) =>
    typeof value === 'string' && WORDED.includes(key) ? replace(value) : value,
  );
}

export function allWordsOf(definition: Definition): string[] {
  const found: string[] = [];
  withWords(definition, (words) => String(found.push(words)));
  return found;
}
