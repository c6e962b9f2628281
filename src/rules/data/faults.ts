// A definition is untrusted. Each fault in it is named, with where it is.

import { closest } from 'fastest-levenshtein';
import type * as z from 'zod';
import { gameWord, headed, listed, m, quoted, type Text } from '../../messages/text.ts';
import { resolve } from '../core/engine/rulebook.ts';
import type { RuleSet } from '../core/model/rule-set.ts';
import { idsOf } from '../core/model/state.ts';
import { nameKey } from '../core/model/text.ts';
import {
  type Definition,
  definitionSchema,
  type Effect,
  type Expression,
  GAME_LIMITS,
  type MoveRule,
} from './definition.ts';
import { PLACEHOLDER, parse } from './expressions.ts';
import { BUILT_IN } from './game.ts';
import { ruleSetOf } from './index.ts';

export interface GameFault {
  /** Such as `moves.2.bands.0.when`. */
  path: string;
  text: Text;
}

const MOST_FAULTS = 20;
const BLOW = ['damage', 'lost', 'excess', 'dropped'];
/** Words of expressions, what sets a move going, the fields and options that every such game has, and what every object has. */
const RESERVED = [
  ...['min', 'max', 'and', 'or', 'not', 'true', 'false', 'null', 'this', ...BLOW, 'days', 'amount', ...BUILT_IN.keys()],
  ...['temp', 'name', 'status', 'who', 'definition', 'constructor', 'rolled', 'all', 'on', 'type', 'several', 'half'],
];

let shared: Set<string> | undefined;

/** The commands that every such game has already. */
function sharedWords(): Set<string> {
  const bare = (): RuleSet => ruleSetOf('', { format: 1, name: '', counters: [], moves: [] }) as unknown as RuleSet;
  shared ??= new Set(
    resolve([bare()]).flatMap(({ commands, verbs }) => [
      ...commands.keys(),
      ...verbs.map(({ name }) => name),
      'define',
    ]),
  );
  return shared;
}

/** What a counter's own expressions may name. A maximum is not among them, so none can turn on itself. */
function plainNames({ switches = [], counters }: Definition): string[] {
  return [...BUILT_IN.keys(), ...idsOf(switches), ...idsOf(counters)];
}

/** What a move's `when` may name. Its bands may also name its dice and formulas. */
export function namesFor(definition: Definition, { on, amount }: Pick<MoveRule, 'on' | 'amount'>): string[] {
  const given = on === 'hit' ? [...BLOW, ...idsOf(definition.hit?.flags ?? [])] : on === 'rest' ? ['days'] : [];
  return [
    ...plainNames(definition),
    ...definition.counters.map(({ id }) => `max${id}`),
    ...given,
    ...(amount ? ['amount'] : []),
  ];
}

function worded(issue: z.core.$ZodIssue): Text {
  if (issue.code === 'unrecognized_keys') return m('games.strayField', { typed: quoted(issue.keys[0] ?? '') });
  if (issue.code === 'too_big' || issue.code === 'too_small') {
    const [most, limit] = issue.code === 'too_big' ? [true, issue.maximum] : [false, issue.minimum];
    if (issue.origin === 'string' && !most) return m('games.isEmpty');
    return m('games.outOfBounds', { most, kind: issue.origin, limit: Number(limit) });
  }
  if (issue.code === 'invalid_format' && issue.path.at(-1) !== 'colour') return m('games.badId');
  if (issue.code === 'invalid_value')
    return m('games.oneOf', { list: listed(issue.values.slice(0, 40).map(String), 'or') });
  return m('games.wrongKind');
}

class Examiner {
  readonly faults: GameFault[] = [];

  constructor(private readonly definition: Definition) {
    const { switches = [], counters, moves, hit = {} } = definition;
    const taken = [...RESERVED, ...counters.map(({ id }) => `max${id}`)];
    this.#claim('switches', switches, taken);
    this.#claim('counters', counters, taken);
    this.#claim('hit.flags', hit.flags, taken);
    this.#claim('moves', moves, [...sharedWords(), 'all', 'rolled'], (id) => id.replaceAll('_', ''));
    this.#expression('hit.loss', hit.loss, [...plainNames(definition), 'damage', ...idsOf(hit.flags ?? [])]);
    counters.forEach((counter, i) => {
      for (const key of ['start', 'max', 'secret'] as const)
        this.#expression(`counters.${i}.${key}`, counter[key], plainNames(definition));
      this.#target(`counters.${i}.overflow`, counter.overflow);
      if (
        counters.some(
          ({ id, label }, other) =>
            (other !== i && id === nameKey(counter.label)) || (other < i && nameKey(label) === nameKey(counter.label)),
        )
      )
        this.#taken(`counters.${i}.label`, counter.label);
    });
    for (const [i, move] of moves.entries()) this.#move(`moves.${i}`, move, [...taken]);
  }

  #add(path: string, text: Text): void {
    this.faults.push({ path, text });
  }

  #taken(path: string, id: string): void {
    this.#add(path, m('games.nameTaken', { typed: quoted(id) }));
  }

  #claim(
    path: string,
    named: { id: string }[] = [],
    taken: string[],
    keyOf: (id: string) => string = (id) => id,
  ): void {
    for (const [i, { id }] of named.entries()) {
      if (taken.includes(keyOf(id))) this.#taken(`${path}.${i}.id`, id);
      taken.push(keyOf(id));
    }
  }

  #names(path: string, used: string[], names: string[]): void {
    const stray = used.find((name) => !names.includes(name));
    if (stray) this.#add(path, m('games.unknownName', { typed: quoted(stray), nearest: closest(stray, names) }));
  }

  #expression(path: string, expression: Expression | undefined, names: string[]): void {
    const parsed = parse(expression ?? 0);
    if (parsed) this.#names(path, parsed.names, names);
    else this.#add(path, m('games.unreadable', { typed: quoted(String(expression)) }));
  }

  #words(path: string, words: string = '', names: string[]): void {
    this.#names(
      path,
      [...words.matchAll(PLACEHOLDER)].map(([, name = '']) => name),
      names,
    );
  }

  #target(path: string, id: string | undefined): void {
    if (id && !this.definition.moves.some((move) => move.id === id && move.on === 'run'))
      this.#add(path, m('games.unknownMove', { typed: quoted(id) }));
  }

  /** The moves that it runs at once, and those that they run. */
  #reach(from: string): Set<string> {
    const reached = new Set([from]);
    for (const id of reached)
      for (const { effects } of this.definition.moves.find((move) => move.id === id)?.bands ?? [])
        for (const effect of effects) if (effect.do === 'run') reached.add(effect.move);
    return reached;
  }

  #move(path: string, move: MoveRule, taken: string[]): void {
    const { on, dice = [], formulas = [], amount } = move;
    const names = namesFor(this.definition, move);
    const before = namesFor(this.definition, { on });
    for (const key of ['when', 'waits'] as const) this.#expression(`${path}.${key}`, move[key], before);
    this.#expression(`${path}.secret`, move.secret, plainNames(this.definition));
    this.#expression(`${path}.amount.max`, amount?.max, before);
    for (const key of (['waits', 'by', 'amount'] as const).filter((key) => key in move && on !== 'command'))
      this.#add(`${path}.${key}`, m('games.onlyCommands'));
    if (on === 'command' && sharedWords().has(move.id.split('_')[0] ?? '') && move.id.includes('_'))
      this.#taken(`${path}.id`, move.id.split('_')[0] ?? '');
    if (on === 'owed' && dice.length === 0) this.#add(`${path}.dice`, m('games.owedNeedsDice'));
    if (dice.reduce((ways, { sides }) => ways * sides, 1) > GAME_LIMITS.outcomes)
      this.#add(`${path}.dice`, m('games.tooManyWays', { most: GAME_LIMITS.outcomes }));
    this.#claim(`${path}.dice`, dice, taken);
    this.#claim(`${path}.formulas`, formulas, taken);
    names.push(...idsOf(dice));
    for (const [i, { id, value }] of formulas.entries()) {
      this.#expression(`${path}.formulas.${i}.value`, value, names);
      names.push(id);
    }
    for (const [i, { when, words, effects }] of move.bands.entries()) {
      this.#expression(`${path}.bands.${i}.when`, when, names);
      this.#words(`${path}.bands.${i}.words`, words, names);
      const counting = effects.findIndex((effect) => effect.do === 'countdown');
      if (counting >= 0 && effects.slice(counting).some((effect) => effect.do === 'status' && effect.if === undefined))
        this.#add(`${path}.bands.${i}.effects.${counting}`, m('games.countdownLast'));
      for (const [j, effect] of effects.entries()) this.#effect(`${path}.bands.${i}.effects.${j}`, effect, move, names);
    }
  }

  #effect(path: string, effect: Effect, { id, label }: MoveRule, names: string[]): void {
    this.#expression(`${path}.if`, effect.if, names);
    if ('value' in effect) this.#expression(`${path}.value`, effect.value, names);
    if ('words' in effect) this.#words(`${path}.words`, effect.words, names);
    if (effect.do === 'show') this.#words(`${path}.name`, effect.name, names);
    if ('move' in effect) this.#target(`${path}.move`, effect.move);
    if ('counter' in effect)
      this.#names(
        `${path}.counter`,
        [effect.counter],
        ['hp', ...this.definition.counters.flatMap(({ id }) => [id, `max${id}`])],
      );
    if (effect.do === 'run' && this.#reach(effect.move).has(id))
      this.#add(`${path}.move`, m('games.runsItself', { label: gameWord(label) }));
  }
}

/** Faults that leave a definition's shape whole, so that the editor can open it. */
const IN_A_VALUE = ['too_big', 'too_small', 'invalid_format'];

/** The definition is as it will be kept, and is given only if it has no fault. */
export function examine(given: unknown): { definition?: Definition; faults: GameFault[]; shapeless?: boolean } {
  const read = definitionSchema.safeParse(given);
  if (!read.success)
    return {
      shapeless: read.error.issues.some(({ code }) => !IN_A_VALUE.includes(code)),
      faults: read.error.issues
        .slice(0, MOST_FAULTS)
        .map((issue) => ({ path: issue.path.join('.'), text: worded(issue) })),
    };
  const { $schema, ...definition } = read.data;
  const most = GAME_LIMITS.characters;
  if (JSON.stringify(definition).length > most) return { faults: [{ path: '', text: m('games.tooLong', { most }) }] };
  const faults = new Examiner(definition).faults.slice(0, MOST_FAULTS);
  return faults.length > 0 ? { faults } : { definition, faults };
}

export function toldOf({ path, text }: GameFault): Text {
  return path ? headed(path, text) : text;
}
