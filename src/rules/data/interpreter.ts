// Carrying out moves for one character. What reaches past their sheet is left to a subclass.

import { gameWord, m } from '../../messages/text.ts';
import { LIMITS } from '../core/model/limits.ts';
import { refuse } from '../core/model/refusal.ts';
import { type Effect, GAME_LIMITS, type MoveRule } from './definition.ts';
import { clamp } from './expressions.ts';
import { type DataGame, type Locals, NO_LOCALS, type Sheet, type Subject } from './game.ts';

type Of<Kind> = Extract<Effect, { do: Kind }>;
export type StatusEffect = Of<'status'>;
export type OuterEffect = Of<'condition' | 'injure' | 'countdown' | 'table' | 'show'>;

export abstract class Interpreter {
  #steps: number = 0;

  constructor(
    protected readonly game: DataGame,
    protected readonly subject: Subject,
  ) {}

  protected abstract change(changes: Partial<Sheet>): void;
  protected abstract enter(effect: StatusEffect, locals: Locals): void;
  protected abstract perform(effect: OuterEffect, locals: Locals): void;
  /** Throws the move's dice, and follows the band that they fall in. */
  protected abstract roll(move: MoveRule, locals: Locals): void;

  run(move: MoveRule | undefined, given: Locals = NO_LOCALS): void {
    if (!move || this.#isDead || !this.game.holds(move.when, this.subject, given)) return;
    if (move.dice?.length) this.roll(move, given);
    else this.follow(move, this.game.judge(move, this.subject, given));
  }

  runAll(start: MoveRule['on'], given?: Locals): void {
    for (const move of this.game.movesOn(start)) this.run(move, given);
  }

  follow(move: MoveRule, { band, locals }: ReturnType<DataGame['judge']>): void {
    this.#step(move);
    for (const effect of band?.effects ?? []) {
      if (this.#isDead || !this.game.holds(effect.if, this.subject, locals)) continue;
      this.#step(move);
      if (effect.do === 'status') this.become(effect, locals);
      else if (effect.do === 'run') this.run(this.game.move(effect.move));
      else if ('counter' in effect) {
        const had = effect.do === 'add' ? this.game.value(effect.counter, this.subject) : 0;
        this.set(effect.counter, had + this.game.value(effect.value, this.subject, locals));
      } else this.perform(effect, locals);
    }
  }

  become(effect: StatusEffect, locals: Locals = NO_LOCALS): void {
    const was = this.subject.hero.status;
    if (was === effect.status) return;
    this.enter(effect, locals);
    if (was === 'dying') this.runAll('saved');
  }

  /** `name` is hp, a counter, or a counter's maximum. */
  set(name: string, value: number): void {
    const { sheet } = this.subject.hero;
    const counter = this.game.counter(name);
    const wanted = clamp(value, name === counter?.id ? -LIMITS.count : 0, LIMITS.count);
    this.change(counter ? { counts: { ...sheet.counts, [name]: wanted } } : { hp: wanted });
    if (name === counter?.id && wanted > (this.game.maximumOf(counter, this.subject) ?? wanted))
      this.run(this.game.move(counter.overflow));
  }

  /** Runs each move that watches for a change. One runs again only if it has ceased to hold in between. */
  settle(): void {
    const watching = this.game.movesOn('change');
    for (let done: MoveRule[] = []; !this.#isDead; ) {
      const holding = watching.filter(({ when }) => this.game.holds(when, this.subject));
      const next = holding.find((move) => !done.includes(move));
      if (!next) return;
      done = [...done.filter((move) => holding.includes(move)), next];
      this.run(next);
    }
  }

  get #isDead(): boolean {
    return this.subject.hero.status === 'dead';
  }

  #step({ label }: MoveRule): void {
    if (++this.#steps > GAME_LIMITS.steps)
      refuse('over_limit', m('games.tooManySteps', { label: gameWord(label), most: GAME_LIMITS.steps }));
  }
}
