import type { RollsPage } from '../../src/protocol/proof.ts';
import { type Ended, type Recap, recapOf } from '../../src/protocol/recap.ts';
import type { Fallen, LogPage, Result, Staged } from '../../src/protocol/wire.ts';
import type { Badge, Banner } from '../../src/rules/core/display.ts';
import type { Game, Highlight } from '../../src/rules/core/game.ts';
import { findCharacter } from '../../src/rules/core/state.ts';
import type { StoredHighlights } from '../storage/records.ts';
import type { Store } from '../storage/store.ts';

const MOST_FALLEN = 100;
const MOST_MOMENTS = 300;
const MOST_ON_CARD = 4;
const MOST_RESULTS = 6;
const ROLLS_A_PAGE = 1000;

const LOOKS: Partial<Record<Banner, Pick<Badge, 'icon' | 'tone'>>> = {
  sacrifice: { icon: 'candle', tone: 'gold' },
  death: { icon: 'skull', tone: 'deadly' },
  mark: { icon: 'raven', tone: 'gold' },
  news: { icon: 'wound', tone: 'hurt' },
  stabilized: { icon: 'heal', tone: 'good' },
  dying: { icon: 'pulse', tone: 'deadly' },
};

/** Reads the past: the log, the fallen and the story of a show. Each answer is as things stood at a given entry. */
export class History {
  constructor(private readonly store: Pick<Store, 'log' | 'rolls' | 'undone' | 'deaths' | 'highlights'>) {}

  /** The newest entries below `before`, newest first. */
  page(upTo: number, limit: number, before: number = upTo + 1): LogPage {
    const to = Math.min(before, upTo + 1);
    const from = Math.max(1, to - limit);
    const lines = this.store.log.slice(from, to).map(({ n, at, by, cause, text, tableDice, roll }) => ({
      n,
      at,
      by,
      cause,
      text,
      tableDice,
      roll,
      undone: this.#wasUndone(n, upTo),
    }));
    return { lines: lines.reverse(), older: from > 1 ? from : null };
  }

  results(upTo: number): Result[] {
    return this.page(upTo, MOST_RESULTS).lines.map((line) => ({
      ...line,
      dice: line.roll === null ? [] : (this.store.rolls.slice(line.roll, line.roll + 1)[0]?.dice ?? []),
    }));
  }

  textOf(entry: number): string {
    return this.store.log.slice(entry, entry + 1)[0]?.text ?? '';
  }

  /** The chain's records from `from`, as far as the roll `upTo`. */
  rolls(upTo: number, entries: number, from: number): RollsPage {
    const to = Math.min(upTo + 1, from + ROLLS_A_PAGE);
    const rolls = this.store.rolls.slice(from, to);
    const undone = rolls.map(({ entry }) => entry).filter((entry) => this.#wasUndone(entry, entries));
    return { rolls, undone, next: to <= upTo ? to : null };
  }

  /** Newest first. One whom a correction has raised is not among them. */
  fallen({ table, entries }: Pick<Game, 'table' | 'entries'>): Fallen[] {
    const deaths = this.#standing(this.store.deaths.latest(1, entries, MOST_FALLEN), entries);
    return deaths
      .filter(
        ({ character }, i) =>
          deaths.findIndex((death) => death.character === character) === i &&
          (findCharacter(table, character)?.status ?? 'dead') === 'dead',
      )
      .map(({ name, text, at }) => ({ name, how: text, at }));
  }

  recap(name: string, show: Ended, upTo: number): Recap {
    return recapOf(name, show, this.#momentsOf(show, upTo));
  }

  /** The card that opens a show: the weightiest thing that befell each character last time. */
  lastTime(name: string, show: Ended | undefined, upTo: number): Staged[] {
    const weight = Object.keys(LOOKS);
    const moments = (show ? this.#momentsOf(show, upTo) : [])
      .reverse()
      .sort((a, b) => weight.indexOf(a.motif) - weight.indexOf(b.motif));
    const lines = moments
      .filter(({ character }, i) => moments.findIndex((moment) => moment.character === character) === i)
      .slice(0, MOST_ON_CARD)
      .map(({ motif, text }): Badge => ({ icon: 'die', tone: 'plain', ...LOOKS[motif], label: text }));
    const verdict: Badge = { icon: 'book', label: 'Last time', tone: 'gold' };
    return lines.length > 0 ? [{ kind: 'banner', motif: 'recap', name, verdict, lines, seed: 0 }] : [];
  }

  #momentsOf({ first, final }: Ended, upTo: number): (Highlight & { at: number })[] {
    return this.#standing(this.store.highlights.latest(first, final, MOST_MOMENTS).reverse(), upTo);
  }

  #standing(entries: StoredHighlights[], upTo: number): (Highlight & { at: number })[] {
    return entries
      .filter(({ n }) => !this.#wasUndone(n, upTo))
      .flatMap(({ at, highlights }) => highlights.map((highlight) => ({ ...highlight, at })));
  }

  #wasUndone(n: number, upTo: number): boolean {
    return (this.store.undone.get(n) ?? Number.POSITIVE_INFINITY) <= upTo;
  }
}
