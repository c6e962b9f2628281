// G14: the episodes, numbered and kept for good.

import { ENGLISH, render, rendered } from '../../src/messages/render.ts';
import { m, type Text } from '../../src/messages/text.ts';
import { type EpisodeView, JUST_ENDED_MS } from '../../src/protocol/history.ts';
import { Problem } from '../../src/protocol/schemas.ts';
import type { Position } from '../../src/protocol/views.ts';
import { readClock } from '../../src/rules/core/model/clock.ts';
import type { ClockEvent } from '../../src/rules/core/model/events.ts';
import { undoneBy } from '../../src/rules/core/model/game.ts';
import { MINUTE } from '../../src/rules/core/model/limits.ts';
import { type Refusal, refusal } from '../../src/rules/core/model/refusal.ts';
import { findCharacter, idsOf } from '../../src/rules/core/model/state.ts';
import { cardOf, describeCard } from '../../src/rules/core/views/cards.ts';
import { rulesOf } from '../../src/rules/registry.ts';
import type { Episode, Shows, StoredEntry } from '../storage/records.ts';
import type { Store } from '../storage/store.ts';
import { AsOf } from './as-of.ts';

const A_PAGE = 100;
export const SHORTEST_KEPT_MS = 10 * MINUTE;

export function viewOf({ number, title, startedAt, ending }: Episode): EpisodeView {
  return { number, title, startedAt, endedAt: ending?.endedAt ?? null };
}

/** How each of the party stood at its end, without what a correction has since made untrue. */
export function partyAtEnd({ ending, doubts = [] }: Episode, asOf: AsOf): Text[] {
  return (ending?.party ?? []).flatMap((line, i) => {
    const doubt = doubts.findLast(({ who, by }) => who === ending?.cast[i] && asOf.stands(by));
    return (doubt ? (doubt.message ?? doubt.line) : (ending?.messages?.[i] ?? line)) || [];
  });
}

export function showSetBy({
  events,
}: Pick<StoredEntry, 'events'>): Extract<ClockEvent, { type: 'showSet' }> | undefined {
  return events.find((event) => event.type === 'showSet');
}

function partyOf(
  { table, clock }: Position['game'],
  at: number,
): { party: string[]; messages: Text[]; cast: string[] } {
  const messages = table.party.map((one) =>
    describeCard(cardOf(rulesOf(table), table, one, readClock(clock, at)), false),
  );
  return { party: rendered(messages, ENGLISH), messages, cast: idsOf(table.party) };
}

type Ended = Episode & { ending: NonNullable<Episode['ending']> };

export class Episodes {
  /** The last two, last first. */
  #latest: Episode[] = [];

  constructor(
    private readonly store: Pick<
      Store,
      'episodes' | 'log' | 'rolls' | 'undone' | 'facts' | 'transaction' | 'ifRolledBack'
    >,
  ) {
    this.#read();
  }

  get all(): Episode[] {
    return this.store.episodes.all();
  }

  /** The one that is on, or else the last. */
  get latest(): Episode | undefined {
    return this.#latest[0];
  }

  get lastEnded(): Episode | undefined {
    return this.#latest.find(({ ending }) => ending);
  }

  /** For the export. */
  get shows(): Shows {
    const showOf = ({ first, startedAt, rollsBefore }: Episode) => ({ first, startedAt, rollsBefore });
    const { latest, lastEnded } = this;
    return {
      ...(latest && !latest.ending && { current: showOf(latest) }),
      ...(lastEnded?.ending && { last: { ...showOf(lastEnded), ...lastEnded.ending } }),
    };
  }

  find(number: number): Episode | undefined {
    return Number.isSafeInteger(number) ? this.store.episodes.get(number) : undefined;
  }

  require(number: number): Episode {
    const episode = this.find(number);
    if (!episode) throw new Problem(404, 'not_found', m('history.noSuchEpisode'));
    return episode;
  }

  save(episode: Episode): void {
    this.store.episodes.put(episode.number, episode);
    this.#changed();
  }

  /** The log keeps its lines, which then belong to no episode. */
  remove(number: number): void {
    const episode = this.#requireLatest(number);
    if (!episode.ending) throw new Problem(400, 'not_now', m('history.episodeEnd'));
    this.#drop(episode);
  }

  /** Makes the latest episode part of the one before. */
  join(number: number): void {
    const latest = this.#requireLatest(number);
    const earlier = this.find(number - 1);
    if (!earlier) throw new Problem(400, 'not_now', m('history.noEpisodeBefore'));
    const { title, ending, doubts } = latest;
    const { lastTime, lastTimeOf } = latest.lastTime ? latest : earlier;
    this.store.transaction(() => {
      this.#drop(latest);
      this.save({ ...earlier, title: earlier.title || title, ending, doubts, lastTime, lastTimeOf });
    });
  }

  whyNotReopen(entries: number): Refusal | undefined {
    const { latest, lastEnded } = this;
    if (latest && !latest.ending && (!lastEnded || this.#holds(latest, entries, 'a change')))
      return refusal('not_now', m('history.episodeNoneCarry'));
    return lastEnded ? undefined : refusal('not_now', m('history.noEpisodeEndedNone'));
  }

  /** This entry ends an episode that has nothing in it to keep. */
  endsEmpty(entry: Pick<StoredEntry, 'n' | 'at' | 'events'>): boolean {
    const { latest } = this;
    if (showSetBy(entry)?.show !== 'off' || !latest || latest.ending) return false;
    const { title, startedAt } = latest;
    return !title && entry.at - startedAt < SHORTEST_KEPT_MS && !this.#holds(latest, entry.n, 'a change or a roll');
  }

  /** What to add to the answer, if this entry began an episode when the GM may have meant to carry on. */
  adviceOn({ n, at }: StoredEntry): Text {
    const { number, ending } = this.lastEnded ?? {};
    const soon = this.latest?.first === n && ending && at - ending.endedAt < JUST_ENDED_MS;
    return soon ? m('history.useReopenCarry', { number: number ?? 0 }) : '';
  }

  /** `thrown` is the chain's last record. `position` is as the entry left it, which an old log cannot say. */
  file(entry: StoredEntry, thrown: number, position?: Position): void {
    const event = showSetBy(entry);
    if (!event) return;
    const { latest, lastEnded } = this;
    const current = latest?.ending ? undefined : latest;
    const { n, at } = entry;
    if (event.reopened && lastEnded) {
      if (current) this.join(current.number);
      else this.save({ ...lastEnded, ending: undefined, doubts: undefined });
    } else if (event.show !== 'off' && !current) {
      this.save({ number: (latest?.number ?? 0) + 1, title: '', first: n, startedAt: at, rollsBefore: thrown });
    } else if (event.show === 'off' && current && !this.endsEmpty(entry)) {
      const { rolls, head } = position?.chain ?? {
        rolls: thrown,
        head: this.store.rolls.slice(thrown, thrown + 1)[0]?.hash ?? '',
      };
      const party = position ? partyOf(position.game, at) : { party: [], cast: [] };
      this.save({ ...current, ending: { final: n, endedAt: at, rolls, head, thrown, ...party } });
    } else if (event.show === 'off' && current) {
      this.#drop(current);
    }
  }

  /** The entry `n` has been undone, and with it all that came after. So at each ending since, the party was as it is now. */
  undone(n: number, game: Position['game'], at: number): void {
    for (const episode of this.#endedSince(n))
      this.save({ ...episode, ending: { ...episode.ending, ...partyOf(game, at) } });
  }

  /** The entry `by` has corrected away what befell `who` at `n`, so how they stood at each ending since is in doubt. */
  corrected(n: number, who: string, by: StoredEntry, game: Position['game']): void {
    const { messages, cast } = partyOf(game, by.at);
    const name = findCharacter(game.table, who)?.name ?? '';
    for (const episode of this.#endedSince(n)) {
      // Today's sheet speaks only for the last ending, and only if nothing has befallen them since.
      const since = this.store.facts.of(who, by.n - 1, A_PAGE).filter(({ n }) => n > episode.ending.final);
      const current = episode.number === this.latest?.number && since.every(({ facts }) => facts.length === 0);
      const message = (current && messages[cast.indexOf(who)]) || '';
      this.save({
        ...episode,
        doubts: [...(episode.doubts ?? []), { who, by: by.n, name, line: render(message, ENGLISH), message }],
      });
    }
  }

  /** Last first. */
  #endedSince(n: number): Ended[] {
    const ended: Ended[] = [];
    for (let one = this.lastEnded; one?.ending && one.ending.final >= n; one = this.find(one.number - 1))
      ended.push({ ...one, ending: one.ending });
    return ended;
  }

  #requireLatest(number: number): Episode {
    const episode = this.require(number);
    if (episode.number !== this.latest?.number) throw new Problem(400, 'not_now', m('history.onlyLatestEpisode'));
    return episode;
  }

  /** A change that was undone does not count, but a roll stays in the log. */
  #holds({ first }: Episode, upTo: number, what: 'a change' | 'a change or a roll'): boolean {
    const asOf = new AsOf(this.store, upTo);
    const counts = (entry: StoredEntry): boolean =>
      (what !== 'a change' && entry.roll !== null) ||
      (entry.undoable && asOf.stands(entry.n)) ||
      (undoneBy(entry) ?? first) < first;
    for (let from = first; from <= upTo; from += A_PAGE)
      if (this.store.log.slice(from, Math.min(upTo + 1, from + A_PAGE)).some(counts)) return true;
    return false;
  }

  #drop({ number }: Episode): void {
    this.store.episodes.delete(number);
    this.#changed();
  }

  #changed(): void {
    this.store.ifRolledBack(() => this.#read());
    this.#read();
  }

  #read(): void {
    this.#latest = this.store.episodes.latest(1, Number.MAX_SAFE_INTEGER, 2);
  }
}
