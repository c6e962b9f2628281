// What a card shows of a game's counters, and what the GM can correct.

import { gameWord, m, type Text } from '../../messages/text.ts';
import { type GameCounter, isShownTo, type Reader } from '../core/model/counters.ts';
import { type Badge, type CardFace, FOR_GOOD, type Meter, type Tone } from '../core/model/display.ts';
import { type Field, field } from '../core/model/fields.ts';
import { LIMITS } from '../core/model/limits.ts';
import type { Param } from '../core/model/params.ts';
import { number } from '../core/model/params.ts';
import { refuseIf } from '../core/model/refusal.ts';
import { countOf, meterOf, nameOfCounter } from '../core/views/counters.ts';
import { healthOf, hitPointFields } from '../mechanics/hit-point-views.ts';
import type { CounterRule, MoveRule } from './definition.ts';
import type { DataGame, DataTypes, Hero, Subject, Table } from './game.ts';
import { given } from './sheet.ts';

/** More would not fit a card. */
const MOST_PIPS = 6;

type Shown = GameCounter & Pick<CounterRule, 'show'> & { tone: Tone; tally: boolean };

/** All but those that the game keeps for its own reckoning. */
export function countersOf(game: DataGame, subject: Subject): Shown[] {
  return game.definition.counters
    .filter(({ show }) => show !== 'never')
    .map((counter) => {
      const { id, label: name, min = 0, show, tone = 'plain' } = counter;
      const max = game.maximumOf(counter, subject);
      return {
        ...{ id, name, min, max, show, tone, value: game.value(id, subject) },
        ...{ quick: !!counter.quick, players: !!counter.players, tally: !!counter.whileDying },
        shown: game.isSecret(counter, subject) ? 'gm' : 'everyone',
        style: max && max <= MOST_PIPS && min === 0 ? 'pips' : 'number',
      };
    });
}

export function meterFor(counter: Shown): Meter {
  return { ...meterOf(counter), tone: counter.tone, minor: !counter.tally };
}

/** What counts their way to life or death. */
export function talliesOf(game: DataGame, subject: Subject, reader: Reader): Shown[] {
  const counting = subject.hero.status === 'dying' ? countersOf(game, subject) : [];
  return counting.filter((one) => one.tally && isShownTo(one, reader) && (one.show === 'always' || one.value !== 0));
}

export function choosingOf({ definition }: DataGame): Badge {
  return { icon: 'scales', tone: 'deadly', label: gameWord(definition.words?.choosing) ?? m('games.choosing') };
}

export function choiceOf({ label, icon = 'scales', about }: MoveRule): Badge {
  return { icon, tone: 'gold', label: gameWord(label), detail: gameWord(about) };
}

export function timerOf(game: DataGame, move: string, time: Text): Text {
  return m('games.timer', { move: gameWord(game.move(move)?.label) ?? '?', time });
}

function stateOf(game: DataGame, subject: Subject): Badge | undefined {
  const { dying, resting } = game.definition.words ?? {};
  const { status, countdown } = subject.hero;
  if (game.choicesOf(subject).length > 0) return choosingOf(game);
  if (status === 'dying') return { icon: 'pulse', tone: 'deadly', label: gameWord(dying) ?? m('core.dying') };
  if (status === 'resting') return { icon: 'moon', tone: 'plain', label: gameWord(resting) ?? m('games.unconscious') };
  const due = game.owedBy(subject) ?? (countdown ? game.move(subject.hero.sheet.timer?.move) : undefined);
  return due && { icon: countdown ? 'hourglass' : 'die', tone: 'gold', label: gameWord(due.label) };
}

export function cardOf(game: DataGame, hero: Hero, { options }: Pick<Table, 'options'>, reader: Reader): CardFace {
  const subject = { hero, options };
  const { maxHp, timer } = hero.sheet;
  const health = healthOf(hero, maxHp, options, reader);
  const counters = countersOf(game, subject).filter((one) => isShownTo(one, reader) && !one.tally);
  const state = stateOf(game, subject);
  const crisis = game.choicesOf(subject).length > 0;
  const label = timer?.rounds && timerOf(game, timer.move, m('counters.rounds', { rounds: timer.rounds }));
  return {
    ...health,
    ...(state && { state }),
    scores: counters
      .filter(({ show }) => show === 'score')
      .map((one) => ({ label: nameOfCounter(one), value: countOf(one) })),
    meters: [
      ...talliesOf(game, subject, reader),
      ...counters.filter(({ show, value }) => show === 'always' || (show === 'raised' && value !== 0)),
    ].map((one) => ({ ...meterFor(one), ...(hero.countdown && { minor: true }) })),
    badges: label ? [{ icon: 'hourglass', tone: 'gold', label, gravity: 2 * FOR_GOOD }] : [],
    styles: crisis ? ['crisis', 'alarmed'] : [],
    published: { ...health.published, crisis },
  };
}

export function numberFor({ label, min = 0 }: CounterRule): Param<number> {
  return number(gameWord(label), Math.min(0, min), LIMITS.count);
}

export function whyNotSet({ whileDying, label }: CounterRule, { name, status }: Hero): Text | false {
  return !!whileDying && status !== 'dying' && m('games.onlyWhileDying', { label: gameWord(label), name });
}

export function fieldsOf(game: DataGame, hero: Hero, { options }: Table): Field<DataTypes>[] {
  const subject = { hero, options };
  const counters = game.definition.counters.flatMap((counter) => {
    const { id, label } = counter;
    const own = hero.sheet.counts[`max${id}`];
    const value = field<DataTypes, number>(id, numberFor(counter), game.value(id, subject), (draft, value) => {
      refuseIf(whyNotSet(counter, draft));
      draft.sheet.counts = given(counter, draft.sheet, value);
    });
    const max = field<DataTypes, number>(
      `max${id}`,
      number(m('games.maximumOf', { label: gameWord(label) }), 0, LIMITS.count),
      own ?? 0,
      ({ sheet }, max) => {
        sheet.counts[`max${id}`] = max;
      },
    );
    value.firm = counter.full;
    return [value, ...(own === undefined ? [] : [max])].map((one) => ({
      ...one,
      secret: game.isSecret(counter, subject),
    }));
  });
  return [...hitPointFields(hero, options, true), ...counters];
}
