// The buttons of a game that is data, and what waits for a decision.

import { gameWord, joined, m, sentences } from '../../messages/text.ts';
import { type DeckButton, DYING, type Whoever } from '../core/model/command.ts';
import type { Move, Poll, Prompt } from '../core/model/display.ts';
import { amount, type Param } from '../core/model/params.ts';
import type { RuleSet } from '../core/model/rule-set.ts';
import { idsOf, present } from '../core/model/state.ts';
import { forParty } from '../core/views/buttons.ts';
import { countOf, NEXT_ROUND, nameOfCounter } from '../core/views/counters.ts';
import { restMoves } from '../core/views/injuries.ts';
import { extendMoves } from '../mechanics/dying.ts';
import { healthMoves, hitAndHeal, potionOf, setHitPointMoves, setMove } from '../mechanics/hit-point-views.ts';
import { choiceOf, numberFor, talliesOf } from './card.ts';
import type { MoveRule } from './definition.ts';
import type { DataGame, DataTypes, Hero, Table } from './game.ts';
import { isGood, percent, prospectsOf } from './odds.ts';
import { mostFor } from './verbs.ts';

/** With the shared ones, as many as a Stream Deck has keys for. */
const MOST_BUTTONS = 6;

function buttonOf(
  game: DataGame,
  move: MoveRule,
  hero: Hero,
  { options }: Table,
  gm: boolean,
  verb: string = move.id,
): Move {
  const subject = { hero, options };
  const { amount: asked, dice = [], icon = dice.length > 0 ? 'die' : 'star' } = move;
  const [label, about] = [gameWord(move.label), gameWord(move.about)];
  if (asked)
    return {
      verb,
      label,
      icon,
      hint: about,
      inputs: ['amount'],
      choices: { amount: amount(gameWord(asked.label), mostFor(game, move, subject), 1) },
    };
  const known = gm || !game.hasSecrets(subject);
  const prospects = (gm || !game.turnsOnSecret(move, subject) ? prospectsOf(game, move, subject) : []).map((one) => ({
    ...one,
    kills: one.kills && known,
  }));
  const [good, fatal] = [percent(prospects, isGood), percent(prospects, ({ kills }) => kills)];
  const odds = joined(
    [good > 0 ? m('games.oddsGood', { good }) : '', fatal > 0 ? m('games.oddsFatal', { fatal }) : ''],
    ', ',
  );
  return {
    ...{ verb, label, icon, hint: (dice.length > 0 && odds) || about },
    ...((fatal > 0 || verb !== move.id) && { tone: 'deadly' }),
    ...(fatal === 100 && { warning: m('games.willDie', { name: hero.name }) }),
  };
}

function blowMoves({ definition }: DataGame, hero: Hero): { hit: Move; heal: Move } {
  return hitAndHeal(hero, idsOf(definition.hit?.flags ?? []));
}

function commandMoves(game: DataGame, hero: Hero, state: Table, gm: boolean, but: MoveRule[] = []): Move[] {
  return game
    .commandsOf({ hero, options: state.options })
    .filter((move) => move.by !== 'party' && !but.includes(move))
    .map((move) => buttonOf(game, move, hero, state, gm));
}

function promptOf(game: DataGame, hero: Hero, state: Table, gm: boolean): Prompt[] {
  const { id: character, name, status, asked, countdown, sheet } = hero;
  const subject = { hero, options: state.options };
  const [choices, owed] = [game.choicesOf(subject), game.owedBy(subject)];
  if (status !== 'dying' && !owed && choices.length === 0) return [];
  const { hit, heal } = blowMoves(game, hero);
  const roll = owed && buttonOf(game, owed, hero, state, gm, 'owed');
  const stabilize: Move = { verb: 'stabilize', label: m('coin.stabilize'), icon: 'heal' };
  const call: Move = asked
    ? { verb: 'withdraw', label: m('core.noRollAfter') }
    : { verb: 'ask', label: m('core.letPlayerRoll') };
  const tallies = talliesOf(game, subject, gm ? 'gm' : 'player').map((one) =>
    joined([nameOfCounter(one), countOf(one)]),
  );
  const atZero = countdown && m('games.atZero', { move: gameWord(game.move(sheet.timer?.move)?.label) ?? '?' });
  const label =
    choices.length > 0
      ? m('games.choicePrompt', { name })
      : status === 'dying'
        ? m('coin.prompt', { name })
        : m('games.rollPrompt', { name });
  return [
    {
      ...{ icon: choices.length > 0 ? 'scales' : 'pulse', tone: 'deadly', character, label },
      detail: sentences([
        joined(tallies, ', '),
        atZero ?? '',
        roll?.hint ?? '',
        asked ? m('deathSaves.rollPlayer') : '',
      ]),
      moves: [
        ...choices.map((move) => buttonOf(game, move, hero, state, gm)),
        ...(roll ? [roll] : []),
        ...(status === 'dying' ? [stabilize, heal, hit, ...commandMoves(game, hero, state, gm, choices)] : []),
        ...(owed && !state.options.playersRoll ? [call] : []),
      ],
    },
  ];
}

function movesOf(game: DataGame, hero: Hero, state: Table, gm: boolean): Move[] {
  if (hero.status === 'dead') return [];
  const subject = { hero, options: state.options };
  const owed = game.owedBy(subject);
  const scores = game.definition.counters.filter(
    ({ show, quick, whileDying }) => gm && show !== 'never' && !quick && !whileDying,
  );
  return [
    ...healthMoves(hero, blowMoves(game, hero)),
    ...(owed ? [buttonOf(game, owed, hero, state, gm, 'owed')] : []),
    ...commandMoves(game, hero, state, gm),
    ...extendMoves(hero),
    ...setHitPointMoves(hero),
    ...scores.map((one) =>
      setMove(
        one.id,
        { ...numberFor(one), min: one.min ?? 0 } as Param,
        game.value(one.id, subject),
        m('games.setCounter', { label: gameWord(one.label) }),
        'book',
      ),
    ),
  ];
}

function tableMovesOf(game: DataGame, state: Table): Move[] {
  const { party, options } = state;
  const forAll = game.movesOn('command').filter(({ by, amount }) => by === 'party' && !amount);
  return [
    ...(party.some(({ sheet }) => sheet.timer?.rounds) ? [NEXT_ROUND] : []),
    ...forAll.flatMap(({ id: verb, label, icon = 'moon', when }) =>
      forParty(
        present(state).filter((hero) => game.holds(when, { hero, options })),
        { verb, label: gameWord(label), icon },
      ),
    ),
    ...(game.movesOn('rest').length > 0 ? restMoves(state) : []),
  ];
}

function deckOf(game: DataGame): DeckButton<DataTypes>[] {
  const owing: Whoever<DataTypes> = {
    words: m('games.owesRoll'),
    is: (hero, { options }) => !!game.owedBy({ hero, options }),
  };
  const commands = game
    .movesOn('command')
    .filter(({ amount }) => !amount)
    .slice(0, MOST_BUTTONS);
  return [
    ...(game.movesOn('owed').length > 0
      ? [{ id: 'owed', label: m('games.makeTheRoll'), verb: 'owed', whoever: owing, listed: true as const }]
      : []),
    { id: 'stabilize', label: m('coin.stabilize'), verb: 'stabilize', whoever: DYING },
    { id: 'heal', label: m('hitPoints.heal'), verb: 'heal', whoever: DYING },
    { id: 'round', label: NEXT_ROUND.label, verb: 'round' },
    ...commands.map((move): DeckButton<DataTypes> => {
      const is = (hero: Hero, { options }: Table): boolean => game.commandsOf({ hero, options }).includes(move);
      return {
        id: `move ${move.id}`,
        label: gameWord(move.label),
        verb: move.id,
        ...(move.by !== 'party' && { whoever: { words: m('games.canDoIt'), is } }),
      };
    }),
  ];
}

export function controlsOf(game: DataGame): RuleSet<DataTypes>['controls'] {
  return {
    prompts: (state, gm) => state.party.flatMap((hero) => promptOf(game, hero, state, gm)),
    moves: (hero, state, gm) => movesOf(game, hero, state, gm),
    tableMoves: (state) => tableMovesOf(game, state),
    buttons: deckOf(game),
    boons: [potionOf('1d4')],
  };
}

/** Chat may advise on any choice that waits. */
export function adviceOf(game: DataGame): RuleSet<DataTypes>['advice'] {
  const words = idsOf(game.movesOn('command').filter(({ waits }) => waits !== undefined));
  const polls = ({ party, options }: Table): Poll[] =>
    party.flatMap((hero) => {
      const choices = game
        .choicesOf({ hero, options })
        .map((move) => ({ ...choiceOf(move), detail: undefined, word: move.id }));
      const { id: character, name } = hero;
      return choices.length > 1
        ? { id: `choice ${character} ${choices.map(({ word }) => word)}`, kind: 'advice', character, name, choices }
        : [];
    });
  return words.length > 1 ? { label: m('games.chatAdvises'), words, polls } : undefined;
}
