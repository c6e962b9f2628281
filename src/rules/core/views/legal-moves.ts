// What an actor may do now. Pages draw their buttons from this, so no rule drifts into a page.

import { joined, m } from '../../../messages/text.ts';
import { readClock } from '../model/clock.ts';
import type { Actor, Command } from '../model/command.ts';
import type { Input, Move, Prompt } from '../model/display.ts';
import { type Game, isSame } from '../model/game.ts';
import type { Param } from '../model/params.ts';
import { whyForbidden } from '../model/rights.ts';
import type { RuleSet, Rules, Verb } from '../model/rule-set.ts';
import { type Character, type CharacterId, creaturesOf, type GameState, isFromTable } from '../model/state.ts';
import type { Library } from '../model/table.ts';
import { fateMoves, grantMoves, rerollMoves, withChances } from './chances.ts';
import { conditionMoves, NEXT_ROUND, type Stepper, steppersFor } from './counters.ts';
import { fightMoves, foeMoves } from './foes.ts';
import { injuryMoves, restMoves } from './injuries.ts';
import { tableMoves } from './tables.ts';

export interface LegalMove extends Omit<Move, 'inputs' | 'required' | 'choices'> {
  inputs?: Input[];
}

export interface LegalPrompt extends Omit<Prompt, 'moves' | 'since'> {
  moves: LegalMove[];
  waitedMs?: number;
}

export interface LegalMoves {
  prompts: LegalPrompt[];
  characters: Record<CharacterId, LegalMove[]>;
  table: LegalMove[];
  counters: Stepper[];
  /** For the foes as a whole. Each one's own are among the `characters`. */
  fight: LegalMove[];
}

function sharedMoves(rules: RuleSet, character: Character, state: GameState): Move[] {
  const { name, status, away, asked, player } = character;
  const moves: Move[] = [];
  if (!asked && !rules.roll.whyNot(character, state)) {
    moves.push({ verb: 'ask', label: m('core.letPlayerRoll'), icon: 'chat' });
  }
  moves.push(
    player
      ? { verb: 'unlink', label: m('core.forget', { login: player.login }) }
      : { verb: 'link', inputs: ['login', 'platform'], label: m('core.setChatName') },
    away ? { verb: 'back', label: m('core.bringBackIn'), main: true } : { verb: 'away', label: m('core.sitOut') },
  );
  moves.push(
    status === 'dead'
      ? { verb: 'revive', label: m('core.revive'), icon: 'sun', main: true, warning: m('core.comesBackAir', { name }) }
      : { verb: 'dead', inputs: ['how'], label: m('core.recordADeath'), icon: 'skull', tone: 'deadly' },
  );
  if (!rules.hidesDice?.(character)) {
    const warning = m('core.leavesParty', { name });
    moves.push({ verb: 'remove', label: m('core.remove'), tone: 'deadly', warning });
  }
  return moves;
}

/** Two injuries of one kind would give buttons that look alike. */
function toldApart(moves: Move[]): Move[] {
  return moves.map((move) => {
    const alike = moves.filter(({ label, hint }) => isSame(label, move.label) && isSame(hint, move.hint));
    const place = m('core.placeAmongAlike', { place: alike.indexOf(move) + 1, count: alike.length });
    return alike.length < 2 ? move : { ...move, hint: joined([move.hint ?? '', place], ' · ') };
  });
}

/** A roll that the GM has called for: the card's own roll button, unless one of `others` already has it. */
function calledPrompts(rules: RuleSet, state: GameState, gm: boolean, others: Prompt[]): Prompt[] {
  const roll = rules.verbs.find(({ words }) => words?.includes(''));
  return state.party
    .filter(
      ({ id, asked }) =>
        asked &&
        !others.some(({ character, moves }) => character === id && moves.some(({ verb }) => verb === roll?.name)),
    )
    .map((character) => ({
      icon: 'die',
      tone: 'gold',
      character: character.id,
      label: gm ? m('core.playerRolls', { name: character.name }) : m('core.rollYoursLabel'),
      moves: [
        ...rules.controls.moves(character, state, gm).filter(({ verb, inputs }) => verb === roll?.name && !inputs),
        { verb: 'withdraw', label: m('core.noRollAfter') },
      ],
    }));
}

/** Makes a move ready to send. One on a character's card, or in their prompt, is for them. */
function legal(
  rules: Rules,
  given: Move,
  who: CharacterId | undefined,
  may: (verb: Verb, args: Command['args']) => boolean,
): LegalMove[] {
  const { inputs, required, choices, ...move } = given;
  const verb = rules.verbs.find(({ name }) => name === move.verb);
  const whose = who && verb?.params.who;
  if (whose) move.args = { who: whose.kind === 'characters' ? [who] : who, ...move.args };
  if (!verb || !may(verb, move.args ?? {})) return [];
  const inputOf = ([key, param]: [string, Param]): Input => ({
    key,
    param: choices?.[key] ?? (required?.includes(key) ? { ...param, optional: undefined } : param),
    value: move.args?.[key],
  });
  const asked = Object.entries(verb.params).filter(([key]) => inputs?.includes(key));
  return [inputs ? { ...move, inputs: asked.map(inputOf) } : move];
}

export function legalMoves(
  rules: Rules,
  game: Pick<Game, 'table' | 'clock'>,
  actor: Actor,
  at: number,
  titles: Library['titles'] = [],
): LegalMoves {
  const { table: state } = game;
  const now = readClock(game.clock, at);
  const allowed = (moves: Move[], who?: CharacterId): LegalMove[] =>
    moves
      // A player acts for their own character alone.
      .map((move) => (actor.gm ? move : { ...move, inputs: move.inputs?.filter((key) => key !== 'several') }))
      .flatMap((move) => legal(rules, move, who, (verb, args) => !whyForbidden(verb, args, actor, state)));
  const own = withChances(rules, state, rules.controls.prompts(state, actor.gm, titles));
  const prompts = [...calledPrompts(rules, state, actor.gm, own), ...own]
    .map(({ since, moves, ...prompt }) => ({
      ...prompt,
      moves: allowed(moves, prompt.character),
      ...(since !== undefined && { waitedMs: now - since }),
    }))
    .filter(({ moves, character }) => moves.length > 0 || (character !== undefined && actor.plays.includes(character)));
  const inPlay = (one: Character): Move[] => [
    ...toldApart([...rules.controls.moves(one, state, actor.gm), ...injuryMoves(one)]),
    ...rerollMoves(rules, state, one),
    ...(one.status === 'dead' ? [] : [...conditionMoves(one, now), ...grantMoves(rules, one)]),
    ...tableMoves(one, titles),
  ];
  const movesOf = (one: Character): Move[] => [
    ...(one.chance?.fate ? fateMoves(one) : inPlay(one)),
    ...sharedMoves(rules, one, state),
  ];
  const characters = state.party
    .filter(({ id }) => actor.gm || actor.plays.includes(id))
    .map((one) => [one.id, allowed(movesOf(one), one.id)]);
  const flags = Object.keys(rules.hitPoints?.flags ?? {});
  const foes = (actor.gm ? state.foes : []).map((foe) => [foe.id, allowed(foeMoves(foe, flags, now), foe.id)]);
  const roll: Move = {
    verb: 'roll',
    inputs: actor.gm ? ['dice', 'who', 'private'] : ['dice'],
    label: m('core.rollAnyDice'),
    icon: 'die',
  };

  const forAll = [
    ...rules.controls.tableMoves(state),
    ...(creaturesOf(state).some(({ conditions }) => conditions.some(({ roundsLeft }) => roundsLeft))
      ? [NEXT_ROUND]
      : []),
    ...(state.party.some(({ injuries }) => injuries.some(isFromTable)) ? restMoves(state) : []),
  ];
  return {
    prompts,
    characters: Object.fromEntries([...characters, ...foes]),
    // The rule set may offer rest or rounds itself.
    table: allowed([...forAll.filter((move, i) => !forAll.slice(0, i).some((other) => isSame(other, move))), roll]),
    counters: steppersFor(rules, state, actor),
    fight: actor.gm ? allowed(fightMoves(state)) : [],
  };
}
