// What the editor is told of a definition that is not yet played.

import { joined, m, quoted, type Text } from '../../messages/text.ts';
import { OpenTurn } from '../core/engine/turn.ts';
import type { Dice } from '../core/model/dice.ts';
import { newCharacter, newGame } from '../core/model/fresh.ts';
import { attempt, type Refusal, refusal } from '../core/model/refusal.ts';
import type { Rulebook, Turn } from '../core/model/rule-set.ts';
import { HOUSE_RULES } from './define.ts';
import type { Definition, MoveRule } from './definition.ts';
import { DataGame, type DataTypes, type Subject } from './game.ts';
import { percent, prospectsOf, rowsOf } from './odds.ts';
import { playing } from './play.ts';
import { sampleFor } from './throws.ts';

/** The counters and switches that a roll is tried with. */
export type Suppose = Record<string, number>;

export interface MoveOdds {
  /** What its counters are supposed to be. */
  values: Suppose;
  /** For each band, its percentage, and its faces if there is one die. */
  bands: { percent: number; faces: string }[];
  /** The percentage that no band covers, and that kills. */
  uncovered: number;
  fatal: number;
}

function sampleOf(game: DataGame, move: MoveRule, suppose: Suppose): Subject {
  const switches = (game.definition.switches ?? []).map(({ id }) => [id, !!suppose[id]]);
  return sampleFor(game, move, { hpShown: 'numbers', ...Object.fromEntries(switches) }, suppose);
}

/** Null for a move with no dice, or with too much to work out. */
export function oddsOf(definition: Definition, suppose: Suppose): (MoveOdds | null)[] {
  const game = new DataGame(definition);
  return definition.moves.map((move) => {
    const subject = sampleOf(game, move, suppose);
    const prospects = move.dice?.length ? prospectsOf(game, move, subject) : [];
    if (prospects.length === 0) return null;
    const rows =
      move.dice?.length === 1
        ? rowsOf(
            move,
            prospects.map((one) => ({ ...one, kills: false })),
          )
        : [];
    return {
      values: subject.hero.sheet.counts,
      bands: move.bands.map((band) => ({
        percent: percent(prospects, (one) => one.band === band),
        faces: rows
          .filter((row) => row.prospects[0]?.band === band)
          .map(({ outcome }) => outcome.faces)
          .join(', '),
      })),
      uncovered: percent(prospects, ({ band }) => !band),
      fatal: percent(prospects, ({ kills }) => kills),
    };
  });
}

/** Plays one move for somebody who is in no party, in a game that is then thrown away. */
export function tryMove(
  book: Rulebook,
  definition: Definition,
  id: string,
  suppose: Suppose,
  dice: Dice,
): Text | Refusal {
  const game = new DataGame(definition);
  const move = game.move(id);
  if (!move) return refusal('unknown_command', m('core.notInTheseRules', { typed: quoted(id) }));
  const { hero, options } = sampleOf(game, move, suppose);
  const table = {
    ruleset: HOUSE_RULES,
    scene: null,
    counters: [],
    party: [],
    foes: [],
    options: { ...options, definition },
  };
  const rules = book.rulesOf(table);
  const party = [{ ...newCharacter(rules, '0-0', 'Ana'), ...hero }];
  const actor = { name: '', gm: true, plays: [] };
  const turn = new OpenTurn({
    book,
    game: { ...newGame(rules, 0), table: { ...table, party } },
    actor,
    at: 0,
    now: 0,
    dice,
  });
  const typed = turn as unknown as Turn<DataTypes>;
  return attempt(() => {
    playing(game, typed, typed.character('0-0'), (play) => play.run({ ...move, when: undefined }));
    return joined([...turn.sentences, ...turn.whispers]) || m('games.nothingHappens');
  });
}
