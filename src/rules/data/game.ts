// A definition that is ready to be asked what its names and expressions come to, for one character.

import type { ShownDie } from '../core/model/display.ts';
import { LIMITS } from '../core/model/limits.ts';
import type { Character, GameState, Status } from '../core/model/state.ts';
import type { HitPoints, HitPointTypes } from '../mechanics/hit-points.ts';
import type { Band, CounterRule, Definition, Expression, MoveRule } from './definition.ts';
import { clamp, type Parsed, parse } from './expressions.ts';

export interface Sheet extends HitPoints {
  /** By each counter's id. Under `max` and its id is a maximum of their own, unless it is 0. */
  counts: Record<string, number>;
  /** The status that the counters agree with, so that a change of it is noticed however it came. */
  status: Status;
  /** The move that a countdown ends in. With no `rounds`, it is the character's countdown on the clock. */
  timer: { move: string; rounds: number | null; chained: number } | null;
  /** Throws that are still under their cups. */
  hidden: { title: string; dice: ShownDie[]; tableDice: boolean }[];
}

export interface DataTypes {
  sheet: Sheet;
  scene: null;
  /** Each of the game's switches is one too. */
  options: HitPointTypes['options'] & { playersRoll: boolean; definition?: Definition } & Record<string, unknown>;
}

export type Hero = Character<DataTypes>;
export type Table = GameState<DataTypes>;

/** Whom an expression is about. */
export interface Subject {
  hero: Pick<Hero, 'status' | 'sheet' | 'countdown'>;
  options: DataTypes['options'];
}

/** The numbers that belong to one move: its dice, its formulas, and what set it going. */
export type Locals = ReadonlyMap<string, number>;
export const NO_LOCALS: Locals = new Map();

export const BUILT_IN: ReadonlyMap<string, (hero: Subject['hero']) => number | boolean> = new Map<
  string,
  (hero: Subject['hero']) => number | boolean
>([
  ['hp', ({ sheet }) => sheet.hp],
  ['maxhp', ({ sheet }) => sheet.maxHp],
  ['is_up', ({ status }) => status === 'active'],
  ['is_dying', ({ status }) => status === 'dying'],
  ['is_out', ({ status }) => status === 'resting'],
  ['timed', ({ sheet }) => sheet.timer !== null],
]);

export class DataGame {
  readonly #parsed: Map<Expression, Parsed | undefined> = new Map();
  readonly #maxima: Map<string, CounterRule>;
  /** How much expression has been worked out, by its length. */
  work: number = 0;

  constructor(readonly definition: Definition) {
    this.#maxima = new Map(definition.counters.map((counter) => [`max${counter.id}`, counter]));
  }

  movesOn(start: MoveRule['on']): MoveRule[] {
    return this.definition.moves.filter(({ on }) => on === start);
  }

  /** A countdown can outlive its move, if the game is edited. */
  move(id: string | undefined): MoveRule | undefined {
    return this.definition.moves.find((move) => move.id === id);
  }

  /** The counter that has this name, or whose maximum has. */
  counter(name: string): CounterRule | undefined {
    return this.#maxima.get(name) ?? this.#maxima.get(`max${name}`);
  }

  value(expression: Expression, subject: Subject, locals: Locals = NO_LOCALS): number {
    if (typeof expression === 'number') return expression + 0;

    this.work += expression.length;
    return this.#parse(expression)?.evaluate((name) => locals.get(name) ?? this.#read(name, subject)) ?? 0;
  }

  holds(expression: Expression | undefined, subject: Subject, locals?: Locals): boolean {
    return expression === undefined || this.value(expression, subject, locals) !== 0;
  }

  maximumOf({ id, min = 0, max }: CounterRule, subject: Subject): number | null {
    const most = subject.hero.sheet.counts[`max${id}`] || (max === undefined ? null : this.value(max, subject));
    return most === null ? null : clamp(most, min, LIMITS.count);
  }

  isSecret({ secret = 0 }: Pick<CounterRule, 'secret'>, subject: Subject): boolean {
    return this.holds(secret, subject);
  }

  hasSecrets(subject: Subject): boolean {
    return this.definition.counters.some((counter) => this.isSecret(counter, subject));
  }

  /** Whether this name stands for a number that is not for everyone. */
  isHidden(name: string, subject: Subject): boolean {
    return /^(max)?hp$/.test(name)
      ? subject.options.hpShown !== 'numbers'
      : this.isSecret(this.counter(name) ?? {}, subject);
  }

  /** Whether the odds of its bands would give such a number away. */
  turnsOnSecret({ bands, formulas = [] }: MoveRule, subject: Subject): boolean {
    const expressions = [...bands.map(({ when = 0 }) => when), ...formulas.map(({ value }) => value)];
    return expressions.some((one) => this.#parse(one)?.names.some((name) => this.isHidden(name, subject)));
  }

  /** Works out the move's formulas, and finds the first band that holds. */
  judge(move: MoveRule, subject: Subject, given: Locals): { band: Band | undefined; locals: Locals } {
    const locals = new Map(given);
    for (const { id, value } of move.formulas ?? []) locals.set(id, this.value(value, subject, locals));
    return { band: move.bands.find(({ when }) => this.holds(when, subject, locals)), locals };
  }

  /** The commands that they could give now. */
  commandsOf(subject: Subject): MoveRule[] {
    return subject.hero.status === 'dead'
      ? []
      : this.movesOn('command').filter(({ when }) => this.holds(when, subject));
  }

  /** The commands between which they must choose. */
  choicesOf(subject: Subject): MoveRule[] {
    return this.commandsOf(subject).filter(({ waits = 0 }) => this.holds(waits, subject));
  }

  /** What their name alone would roll. A countdown that waits at 0:00 comes first, and a choice before any other. */
  owedBy(subject: Subject): MoveRule | undefined {
    const { status, countdown, sheet } = subject.hero;
    if (countdown?.deadline === null) return this.move(sheet.timer?.move);
    const owed = this.movesOn('owed').find(({ when }) => status !== 'dead' && this.holds(when, subject));
    return owed && this.choicesOf(subject).length === 0 ? owed : undefined;
  }

  #parse(expression: Expression): Parsed | undefined {
    if (!this.#parsed.has(expression)) this.#parsed.set(expression, parse(expression));
    return this.#parsed.get(expression);
  }

  #read(name: string, subject: Subject): number {
    const { hero, options } = subject;
    const bounded = this.#maxima.get(name);
    if (bounded) return this.maximumOf(bounded, subject) ?? 0;
    return Number(BUILT_IN.get(name)?.(hero) ?? hero.sheet.counts[name] ?? options[name] ?? 0);
  }
}
