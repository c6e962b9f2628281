// The true odds of a move, found by playing every way that its dice can fall on a copy of the sheet.

import { gameWord, m } from '../../messages/text.ts';
import { spanText } from '../core/dice/injury-table.ts';
import type { Badge, Icon, Outcome, Tone } from '../core/model/display.ts';
import { attempt } from '../core/model/refusal.ts';
import type { Band, MoveRule } from './definition.ts';
import { clamp } from './expressions.ts';
import { type DataGame, type Locals, NO_LOCALS, type Sheet, type Subject } from './game.ts';
import type { StatusEffect } from './interpreter.ts';
import { Interpreter } from './interpreter.ts';
import { agree } from './sheet.ts';

/** For all of one character's buttons together, in characters of expression. Past its share, a move's odds are left unsaid. */
const MOST_WORK = 400_000;
/** What a change costs for each counter, by the same measure. */
const A_CHANGE = 8;

class DryRun extends Interpreter {
  protected change(changes: Partial<Sheet>): void {
    this.game.work += A_CHANGE * (1 + this.game.definition.counters.length);
    Object.assign(this.subject.hero.sheet, changes);
    agree(this.game, this.subject);
  }

  protected enter({ status }: StatusEffect): void {
    this.subject.hero.status = status;
    agree(this.game, this.subject);
  }

  protected perform(): void {
    this.game.work += A_CHANGE;
  }

  /** A later roll has odds of its own. */
  protected roll(): void {}
}

/** Notes whether any of them was read. */
class WatchedLocals extends Map<string, number> {
  read: boolean = false;

  override get(name: string): number | undefined {
    this.read ||= this.has(name);
    return super.get(name);
  }
}

export interface Prospect {
  faces: number[];
  band: Band | undefined;
  kills: boolean;
}

export function facesAsLocals({ dice = [] }: MoveRule, faces: number[], given: Locals = NO_LOCALS): Locals {
  return new Map([...given, ...dice.map(({ id }, i): [string, number] => [id, faces[i] ?? 0])]);
}

/** One for each way that its dice can fall, or none if that would take too long. */
export function prospectsOf(game: DataGame, move: MoveRule, { hero, options }: Subject, given?: Locals): Prospect[] {
  const until = game.work + MOST_WORK / (1 + game.movesOn('command').length);
  const ways = (move.dice ?? []).reduce<number[][]>(
    (all, { sides }) => all.flatMap((faces) => Array.from({ length: sides }, (_, i) => [...faces, i + 1])),
    [[]],
  );
  const prospects: Prospect[] = [];
  /** Whether each band kills, where that does not turn on the faces. */
  const known = new Map<Band | undefined, boolean>();
  for (const faces of ways) {
    const { status, countdown, sheet } = hero;
    const copied = { hero: { status, countdown, sheet: { ...sheet, counts: { ...sheet.counts } } }, options };
    const { band, locals } = game.judge(move, copied, facesAsLocals(move, faces, given));
    game.work += A_CHANGE * game.definition.moves.length;
    if (!known.has(band)) {
      const [run, watched] = [new DryRun(game, copied), new WatchedLocals(locals)];
      const refused = attempt(() => {
        run.follow(move, { band, locals: watched });
        run.settle();
      });
      if (refused) return [];
      if (!watched.read) known.set(band, copied.hero.status === 'dead');
    }
    if (game.work > until) return [];
    prospects.push({ faces, band, kills: known.get(band) ?? copied.hero.status === 'dead' });
  }
  return prospects;
}

/** It is 0 or 100 only where that is certain. */
export function percent(prospects: Prospect[], is: (prospect: Prospect) => boolean): number {
  const share = prospects.filter(is).length / (prospects.length || 1);
  return share % 1 === 0 ? 100 * share : clamp(Math.round(100 * share), 1, 99);
}

export function isGood({ band, kills }: Prospect): boolean {
  return !kills && (band?.tone === 'good' || band?.tone === 'gold');
}

const ICON_BY_TONE: Record<Tone, Icon> = {
  plain: 'hourglass',
  good: 'check',
  hurt: 'cross',
  deadly: 'skull',
  gold: 'star',
};

export function lookOf(band: Band | undefined): Badge {
  const { tone = 'plain', label } = band ?? {};
  return { icon: ICON_BY_TONE[tone], tone, label: gameWord(label) ?? m('games.nothingHappens') };
}

/** The rows that the dice are thrown against: runs of one die's faces, or else each band with its odds. */
export function rowsOf({ bands }: MoveRule, prospects: Prospect[]): { outcome: Outcome; prospects: Prospect[] }[] {
  const rows: Prospect[][] = [];
  const placeOf = (prospect?: Prospect): number => bands.indexOf(prospect?.band as Band);
  const single = prospects[0]?.faces.length === 1;
  for (const prospect of prospects) {
    const alike = ([first]: Prospect[]): boolean => first?.band === prospect.band && first?.kills === prospect.kills;
    const row = (single ? rows.slice(-1) : rows).find(alike);
    if (row) row.push(prospect);
    else rows.push([prospect]);
  }
  if (!single) rows.sort(([a], [b]) => placeOf(a) - placeOf(b));
  return rows.map((row) => {
    const span = { from: row[0]?.faces[0] ?? 0, to: row.at(-1)?.faces[0] ?? 0 };
    const faces = single ? spanText(span) : `${percent(prospects, (one) => row.includes(one))}%`;
    return { outcome: { ...lookOf(row[0]?.band), faces }, prospects: row };
  });
}
