// What is worth remembering of a stream: its fallen, and the story of its last show.
import { type Recap, recapOf } from '../../src/protocol/recap.ts';
import type { Fallen, Staged } from '../../src/protocol/wire.ts';
import type { Badge, Banner } from '../../src/rules/core/display.ts';
import type { Game } from '../../src/rules/core/game.ts';
import { findCharacter } from '../../src/rules/core/state.ts';
import type { Store, StoredHighlights } from '../storage/store.ts';
import type { Stream } from '../stream.ts';

const MOST_FALLEN = 100;
const MOST_MOMENTS = 300;
const MOST_ON_CARD = 4;

const LOOKS: Partial<Record<Banner, Pick<Badge, 'icon' | 'tone'>>> = {
  sacrifice: { icon: 'candle', tone: 'gold' },
  death: { icon: 'skull', tone: 'deadly' },
  mark: { icon: 'raven', tone: 'gold' },
  news: { icon: 'wound', tone: 'hurt' },
  stabilized: { icon: 'heal', tone: 'good' },
  dying: { icon: 'pulse', tone: 'deadly' },
};

/** Leaves out what had been undone by the time of the log entry `upTo`. */
function standing(store: Store, entries: StoredHighlights[], upTo: number): StoredHighlights[] {
  return entries.filter(({ n }) => (store.undone.get(n) ?? Number.POSITIVE_INFINITY) > upTo);
}

/** Newest first. One whom a correction has raised is not among them. */
export function fallenOf(store: Store, { table, entries }: Game): Fallen[] {
  const deaths = standing(store, store.deaths.latest(1, entries, MOST_FALLEN), entries).flatMap(({ at, highlights }) =>
    highlights.map((death) => ({ ...death, at })),
  );
  return deaths
    .filter(
      ({ character }, i) =>
        deaths.findIndex((death) => death.character === character) === i &&
        (findCharacter(table, character)?.status ?? 'dead') === 'dead',
    )
    .map(({ name, text, at }) => ({ name, how: text, at }));
}

function momentsOf({ store, ledger }: Stream): (StoredHighlights['highlights'][number] & { at: number })[] {
  const { last } = ledger.shows;
  const entries = last
    ? standing(store, store.highlights.latest(last.first, last.final, MOST_MOMENTS), ledger.game.entries)
    : [];
  return entries.reverse().flatMap(({ at, highlights }) => highlights.map((highlight) => ({ ...highlight, at })));
}

export function recap(stream: Stream): Recap | undefined {
  const { last } = stream.ledger.shows;
  return last && recapOf(stream.settings.name, last, momentsOf(stream));
}

/** The card that opens a show: the weightiest thing that befell each character last time. */
export function lastTime(stream: Stream): Staged[] {
  const weight = Object.keys(LOOKS);
  const moments = momentsOf(stream)
    .reverse()
    .sort((a, b) => weight.indexOf(a.motif) - weight.indexOf(b.motif));
  const lines = moments
    .filter(({ character }, i) => moments.findIndex((moment) => moment.character === character) === i)
    .slice(0, MOST_ON_CARD)
    .map(({ motif, text }): Badge => ({ icon: 'die', tone: 'plain', ...LOOKS[motif], label: text }));
  const verdict: Badge = { icon: 'book', label: 'Last time', tone: 'gold' };
  return lines.length > 0
    ? [{ kind: 'banner', motif: 'recap', name: stream.settings.name, verdict, lines, seed: 0 }]
    : [];
}
