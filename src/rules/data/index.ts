// The one interpreter: it makes a rule set of a definition.

import { gameWord, m } from '../../messages/text.ts';
import { toggle } from '../core/model/fields.ts';
import type { BigMoment } from '../core/model/moments.ts';
import { refuse } from '../core/model/refusal.ts';
import type { RuleSet, Turn } from '../core/model/rule-set.ts';
import { idsOf, whyChoosing } from '../core/model/state.ts';
import { withCupsOf } from '../mechanics/cups.ts';
import { hitPointOptions, hitPointRules, inheritHitPoints } from '../mechanics/hit-points.ts';
import { cardOf, countersOf, fieldsOf } from './card.ts';
import { adviceOf, controlsOf } from './controls.ts';
import { type Definition, GAME_LIMITS } from './definition.ts';
import { DataGame, type DataTypes, type Hero } from './game.ts';
import { playing, reveal } from './play.ts';
import { agree, freshSheet, restart } from './sheet.ts';
import { cast, sampleFor, showpieceOf, stakesOf } from './throws.ts';
import { followSheet, setCounter, verbsOf, whyNotRoll, woundingOf } from './verbs.ts';

const MOMENTS: BigMoment[] = [
  { id: 'last-minute', label: m('coin.theirLastMinute') },
  { id: 'crisis', label: m('games.aChoiceWaits'), weight: 'tense', effect: 'sway', sound: 'omen' },
  { id: 'scar', label: m('games.aLastingScar'), fact: 'maimed', weight: 'solemn', effect: 'feathers', sound: 'brand' },
  {
    id: 'sacrifice',
    label: m('games.aGloriousDeath'),
    fact: 'died',
    weight: 'solemn',
    effect: 'embers',
    sound: 'requiem',
  },
];

function runTimer(game: DataGame, turn: Turn<DataTypes>, hero: Hero): void {
  const { timer } = hero.sheet;
  turn.become(hero, hero.status);
  turn.change(hero, { timer: null });
  turn.say(m('games.timeIsUp', { name: hero.name }));
  playing(game, turn, hero, (play) => play.run(game.move(timer?.move)), timer?.rounds === null ? timer.chained : 0);
}

/** It waits at 0:00 for real dice, or where countdowns keep starting one another. */
function timeUp(game: DataGame, turn: Turn<DataTypes>, hero: Hero): void {
  const { id: who, name, sheet, countdown } = hero;
  const move = game.move(sheet.timer?.move);
  if (move && ((turn.gmThrows && move.dice?.length) || (sheet.timer?.chained ?? 0) >= GAME_LIMITS.countdowns)) {
    turn.emit({ type: 'countdownSet', who, countdown: { deadline: null, lengthMs: countdown?.lengthMs ?? 0 } });
    turn.say(m('games.waitsForGm', { name, move: gameWord(move.label) }));
  } else runTimer(game, turn, hero);
}

function afterChange(game: DataGame, turn: Turn<DataTypes>): void {
  const { party, options } = turn.state;
  for (const event of [...turn.events]) {
    if (event.type === 'daysRested' && game.movesOn('rest').length > 0)
      playing(game, turn, turn.character(event.who), (play) => play.runAll('rest', new Map([['days', event.days]])));
    for (const hero of event.type === 'roundPassed' ? party.filter((one) => !whyChoosing(one)) : []) {
      const { timer } = hero.sheet;
      if (timer?.rounds === 1) runTimer(game, turn, hero);
      else if (timer?.rounds) turn.change(hero, { timer: { ...timer, rounds: timer.rounds - 1 } });
    }
  }
  for (const hero of party) {
    const { id: who, status, sheet, asked } = hero;
    const kept =
      status === 'dying' &&
      sheet.hidden.length > 0 &&
      game.definition.moves.some((move) => game.isSecret(move, { hero, options }));
    if (!kept) reveal(turn, hero);
    if (options.playersRoll && !asked && game.owedBy({ hero, options })) turn.emit({ type: 'asked', who, asked: true });
  }
}

export function ruleSetOf(id: string, definition: Definition): RuleSet<DataTypes> {
  const game = new DataGame(definition);
  const { name, blurb = '', switches = [], counters } = definition;
  const showpiece = showpieceOf(game);
  return {
    id,
    name: gameWord(name),
    blurb: gameWord(blurb),
    definition,
    options: {
      ...Object.fromEntries(
        switches.map(({ id, label, about }) => [id, toggle(gameWord(label), false, gameWord(about))]),
      ),
      playersRoll: toggle(m('games.playersRoll')),
      ...hitPointOptions,
    },
    verbs: verbsOf(game),
    sheet: {
      fresh: () => freshSheet(game),
      card: (hero, state, reader) => cardOf(game, hero, state, reader),
      fields: (hero, _now, state) => fieldsOf(game, hero, state),
      onAdd: { keys: ['maxHp', ...idsOf(counters.filter(({ ask, whileDying }) => ask && !whileDying))] },
    },
    apply({ party, options }, event) {
      if (event.type === 'joined') restart(game, (party.at(-1) as Hero).sheet);
      const who = 'who' in event ? event.who : 'character' in event ? event.character.id : undefined;
      for (const hero of party) if (hero.id === (who ?? hero.id)) agree(game, { hero, options });
    },
    inherit: inheritHitPoints,
    hitPoints: hitPointRules(woundingOf(game), (...news) => followSheet(game, ...news)),
    counters: {
      of: (hero, { options }) =>
        countersOf(game, { hero, options }).map(({ show, tone, tally, ...counter }) => counter),
      set: (...change) => setCounter(game, ...change),
    },
    dying: {
      fall: (turn, hero) => playing(game, turn, hero, (play) => play.become({ do: 'status', status: 'dying' })),
      revived: (turn, hero) => playing(game, turn, hero, (play) => play.runAll('revive')),
      timeUp: (turn, hero) => timeUp(game, turn, hero),
      lengthOf: () => null,
    },
    upkeep: { afterChange: (turn) => afterChange(game, turn), afterEpisode() {} },
    roll: {
      whyNot: (hero, state) => whyNotRoll(game, hero, state),
      fromOutside(hero, { options }, dice) {
        const kept = dice.filter(({ dropped }) => !dropped);
        const sidesOf = (some: { sides: number }[] = []): string => some.map(({ sides }) => sides).join();
        const fits = sidesOf(game.owedBy({ hero, options })?.dice) === sidesOf(kept);
        return fits ? { verb: 'owed', args: { who: [hero.id] }, rolled: kept.map(({ face }) => face) } : undefined;
      },
      forFun: ({ options }, roll) =>
        cast(game, showpiece, sampleFor(game, showpiece, options), (sides) => roll(sides)).thrown,
      stakes({ options }) {
        const outcomes = stakesOf(game, showpiece, sampleFor(game, showpiece, options)).map(({ outcome }) => outcome);
        return { title: gameWord(showpiece.label), ...(outcomes.length > 0 && { outcomes }) };
      },
    },
    controls: controlsOf(game),
    advice: adviceOf(game),
    secondChances: {
      token: counters.find(({ token }) => token)?.id,
      rollAgain(turn, hero, roll, given) {
        const move = game.move(roll) ?? refuse('not_now', m('games.moveGone'));
        const locals = new Map(Object.entries(given).map(([name, value]) => [name, Number(value)]));
        playing(game, turn, hero, (play) => play.roll(move, locals));
      },
      rewound: withCupsOf,
    },
    hidesDice: ({ sheet }) => sheet.hidden.length > 0,
    moments: MOMENTS,
  };
}
