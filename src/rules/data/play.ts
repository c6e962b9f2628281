// A character's moves as they really happen: in a turn, on the stage and in their story.

import {
  aside,
  chatWord,
  gameWord,
  headed,
  listed,
  lowered,
  m,
  spoken,
  stopped,
  type Text,
} from '../../messages/text.ts';
import type { Badge, Icon, Outcome, Throw, Tone } from '../core/model/display.ts';
import { HOUR, LIMITS, MINUTE } from '../core/model/limits.ts';
import { refuseIf } from '../core/model/refusal.ts';
import type { Turn } from '../core/model/rule-set.ts';
import { idsOf } from '../core/model/state.ts';
import { nameKey } from '../core/model/text.ts';
import { endConditions, giveCondition } from '../core/verbs/conditions.ts';
import { saidOf, tellOf } from '../core/verbs/counters.ts';
import { deathOf, kill } from '../core/verbs/party.ts';
import { rollOn, sendTo } from '../core/verbs/table-rolls.ts';
import { isCalled } from '../core/views/counters.ts';
import { whyNoMoreInjuries } from '../core/views/injuries.ts';
import { hitPointsOf, tell } from '../mechanics/hit-points.ts';
import { choiceOf, choosingOf, countersOf, meterFor, talliesOf, timerOf } from './card.ts';
import type { Effect, MoveRule } from './definition.ts';
import { clamp, PLACEHOLDER } from './expressions.ts';
import type { DataGame, DataTypes, Hero, Locals, Sheet } from './game.ts';
import type { OuterEffect, StatusEffect } from './interpreter.ts';
import { Interpreter } from './interpreter.ts';
import { cast, workingOf } from './throws.ts';

const UNIT_MS = { minutes: MINUTE, hours: HOUR };
const MOST_ROUNDS = 999;
/** Only a GM who keeps correcting can get more. */
const MOST_HIDDEN = 12;

export class Play extends Interpreter {
  readonly #before: Pick<Sheet, 'hp' | 'counts'>;
  readonly #chose: boolean;
  /** The numbers of throws that were secret. */
  readonly #underCup: Set<Locals> = new Set();

  /** `chained` counts the countdowns on the clock that have led to this. */
  constructor(
    game: DataGame,
    private readonly turn: Turn<DataTypes>,
    private readonly hero: Hero,
    private readonly chained: number = 0,
  ) {
    super(game, { hero, options: turn.state.options });
    this.#before = { hp: hero.sheet.hp, counts: { ...hero.sheet.counts } };
    this.#chose = game.choicesOf(this.subject).length > 0;
  }

  /** Draws the dice now. What follows from them waits until all the rollers' are on stage. */
  throw(
    move: MoveRule,
    given?: Locals,
  ): { thrown: Throw; outcomes: Outcome[] | undefined; secret: boolean; follow(): void } {
    const { game, turn, hero, subject } = this;
    const { id: character, name } = hero;
    turn.stake(hero, { roll: move.id, given: Object.fromEntries(given ?? []) });
    const draw = (sides: number, label?: string): number =>
      turn[turn.actor.tool ? 'rollLast' : 'roll'](sides, label ? aside(name, gameWord(label)) : name);
    const { judged, outcomes, odds, badly, thrown: shown } = cast(game, move, subject, draw, given);
    const { dice } = shown;
    const secret = game.isSecret(move, subject);
    const said = m('games.rolls', {
      name,
      working: workingOf(dice),
      move: gameWord(move.label),
      judged: !!judged.band?.label,
      band: gameWord(judged.band?.label ?? ''),
    });
    const verdict: Badge = {
      icon: 'mask',
      label: m('deathSaves.secret'),
      tone: 'plain',
      detail: m('deathSaves.onlyGmKnowsLabel'),
    };
    const before = talliesOf(game, subject, 'anyone');
    const thrown: Throw = { character, name, ...(secret ? { dice: [], verdict } : shown) };
    const follow = (): void => {
      if (secret) {
        this.change({
          hidden: [...hero.sheet.hidden, { title: move.label, dice, tableDice: turn.tableDice }].slice(-MOST_HIDDEN),
        });
        turn.whisper(said);
        this.#underCup.add(judged.locals);
      } else if (odds) turn.risks.push({ who: character, odds, badly });
      turn.tell('saved', hero, secret ? m('games.rollsInSecret', { name, move: gameWord(move.label) }) : said);
      const words = !secret && this.#worded(judged.band?.words, judged.locals);
      if (words) thrown.verdict = { ...thrown.verdict, [judged.band?.label ? 'detail' : 'label']: words };
      this.follow(move, judged);
      // Those who have pulled through keep no count.
      const counts = hero.status === 'dying' || hero.status === 'dead' ? hero.sheet.counts : {};
      if (before.length > 0 && !secret)
        thrown.meters = before.map((one) => ({ ...meterFor(one), after: counts[one.id] ?? one.value }));
    };
    return { thrown, outcomes: secret ? undefined : outcomes, secret, follow };
  }

  /** Has `finish` say how this counter stands, changed or not. */
  mention(id: string): void {
    this.#before.counts[id] = Number.NaN;
  }

  /** Runs what watches for a change, says what has changed, and puts any choice that now waits. */
  finish(): void {
    this.settle();
    const { game, turn, hero, subject } = this;
    const { name, sheet } = hero;
    if (hero.status === 'dead') return;
    const moved = countersOf(game, subject).filter(
      ({ id, value, tally }) => value !== this.#before.counts[id] && (!tally || hero.status === 'dying'),
    );
    for (const counter of moved) tellOf(turn, counter, saidOf(name, counter));
    if (sheet.hp !== this.#before.hp && sheet.hp > 0)
      tell(turn, m('hitPoints.hasHitPoints', { name, hitPoints: hitPointsOf(sheet, sheet.maxHp) }), '');
    const choices = game.choicesOf(subject);
    if (this.#chose || choices.length === 0) return;
    turn.say(
      m('games.mustChoose', {
        name,
        list: listed(
          choices.map(({ label }) => gameWord(label)),
          'or',
        ),
        words: listed(idsOf(choices).map(chatWord), 'or'),
      }),
    );
    turn.showBanner('crisis', hero, choosingOf(game), choices.slice(0, 4).map(choiceOf));
  }

  protected change(changes: Partial<Sheet>): void {
    this.turn.change(this.hero, changes);
  }

  roll(move: MoveRule, locals: Locals): void {
    const { thrown, outcomes, secret, follow } = this.throw(move, locals);
    this.turn.showRoll(gameWord(move.label), [thrown], outcomes, secret ? 'secret' : 'roll');
    follow();
  }

  protected enter({ status, words, grand }: StatusEffect, locals: Locals): void {
    const { turn, hero } = this;
    const { name, status: was } = hero;
    const detail = this.#worded(words, locals);
    reveal(turn, hero);
    if (status === 'dead') {
      kill(turn, hero, detail || m('core.storyEndsHere'), deathOf(name, detail), grand ? 'sacrifice' : 'death');
      return;
    }
    turn.become(hero, status);
    const announce = (motif: string, icon: Icon, tone: Tone, label: Text, sentence: Text): void =>
      turn.announce(motif, hero, { icon, tone, label, detail }, sentence);
    if (status === 'dying')
      announce('dying', 'pulse', 'deadly', m('deathSaves.isDying'), m('deathSaves.falls', { name }));
    else if (status === 'active')
      announce('stabilized', 'heart', 'good', m('deathSaves.isBackUp'), m('deathSaves.rises', { name }));
    else if (was === 'dying')
      announce('stabilized', 'heal', 'good', m('games.willLive'), m('games.noLongerDying', { name }));
    else announce('news', 'moon', 'hurt', m('games.isKnockedOut'), m('games.knockedOut', { name }));
  }

  protected perform(effect: OuterEffect, locals: Locals): void {
    const { game, turn, hero } = this;
    const { id: who, name } = hero;
    const value =
      'value' in effect && effect.value !== undefined ? game.value(effect.value, this.subject, locals) : undefined;
    const words = 'words' in effect ? this.#worded(effect.words, locals) : '';
    if (effect.do === 'countdown') this.#countDown(effect, value ?? 1);
    else if (effect.do === 'table') this.#consult(effect.name, value);
    else if (effect.do === 'condition') {
      if (effect.off)
        endConditions(
          turn,
          hero,
          hero.conditions.filter((one) => isCalled(one, effect.name)),
        );
      else giveCondition(turn, hero, effect.name, value === undefined ? value : clamp(value, 1, MOST_ROUNDS));
    } else if (effect.do === 'injure') {
      const kind = turn.book.translated(effect.name);
      const injury = {
        id: turn.newId(),
        kind,
        effect: this.#filled(turn.book.translated(effect.words ?? ''), locals),
        note: '',
        restDaysLeft: null,
      };
      refuseIf(whyNoMoreInjuries(hero));
      turn.emit({ type: 'injured', who, injury });
      turn.tell('hurt', hero, stopped(headed(name, kind)), injury.id);
    } else {
      const label = this.#worded(effect.name, locals);
      const verdict: Badge = {
        icon: effect.grand ? 'scar' : 'wound',
        tone: effect.grand ? 'gold' : 'deadly',
        label,
        detail: words,
      };
      turn.announce(effect.grand ? 'scar' : 'news', hero, verdict, stopped(headed(name, lowered(label))));
    }
  }

  #countDown({ unit, move }: Extract<Effect, { do: 'countdown' }>, count: number): void {
    const { turn, hero } = this;
    const rounds = unit === 'rounds' ? clamp(count, 1, MOST_ROUNDS) : null;
    const lengthMs = unit === 'rounds' ? undefined : clamp(count * UNIT_MS[unit], MINUTE, LIMITS.longestMs);
    turn.become(hero, hero.status, lengthMs);
    this.change({ timer: { move, rounds, chained: this.chained + 1 } });
    const time = lengthMs ? spoken(lengthMs) : m('counters.rounds', { rounds: rounds ?? 0 });
    turn.say(stopped(headed(hero.name, timerOf(this.game, move, time))));
  }

  /** A game may name a table that this campaign does not have. */
  #consult(title: string, row: number | undefined): void {
    const { turn, hero } = this;
    const found = turn.library.titles.find((one) =>
      [title, turn.book.translated(title)].map(nameKey).includes(nameKey(one.title)),
    );
    const table = found && turn.library.table(found.id);
    if (table && row === undefined) rollOn(turn as unknown as Turn, [hero], found.id);
    else if (table) sendTo(turn as unknown as Turn, [hero], table, 0, row);
    else turn.whisper(m('games.noSuchTable', { title: gameWord(title), name: hero.name }));
  }

  /** A number that is not for everyone is left out. */
  #number(name: string, locals: Locals): string {
    const { game, subject } = this;
    const hidden = locals.has(name) ? this.#underCup.has(locals) : game.isHidden(name, subject);
    return hidden ? '?' : String(game.value(name, subject, locals));
  }

  #filled(words: string, locals: Locals): string {
    return words.replace(PLACEHOLDER, (_, name: string) => this.#number(name, locals));
  }

  #worded(words: string = '', locals: Locals): Text {
    const names = [...words.matchAll(PLACEHOLDER)].map(([, name = '']) => name);
    return gameWord(words, Object.fromEntries(names.map((name) => [name, this.#number(name, locals)])));
  }
}

/** Lifts their cups. */
export function reveal(turn: Turn<DataTypes>, hero: Hero): void {
  const { id: character, name, sheet } = hero;
  const { hidden } = sheet;
  if (!hidden[0]) return;
  turn.change(hero, { hidden: [] });
  const throws = hidden.map(
    ({ title, dice }): Throw => ({
      character,
      name,
      dice: dice.map((die) => ({ ...die, held: true })),
      verdict: { icon: 'mask', tone: 'plain', label: gameWord(title) },
    }),
  );
  const title = m('games.revealTitle', { name });
  turn.show({ kind: 'roll', motif: 'reveal', title, throws, tableDice: hidden.some(({ tableDice }) => tableDice) });
  const list = listed(hidden.map(({ title, dice }) => aside(workingOf(dice), gameWord(title))));
  turn.tell('saved', hero, m('games.revealed', { name, list }));
}

/** Does something to a character under these rules, and all that follows from it. */
export function playing(
  game: DataGame,
  turn: Turn<DataTypes>,
  hero: Hero,
  work: (play: Play) => void,
  chained?: number,
): void {
  const play = new Play(game, turn, hero, chained);
  work(play);
  play.finish();
}
