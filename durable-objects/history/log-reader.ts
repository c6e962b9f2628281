import { THE_GM } from '../../src/chat/roles.ts';
import { ENGLISH, type Locale, render, rendered } from '../../src/messages/render.ts';
import { m } from '../../src/messages/text.ts';
import { plainOf } from '../../src/protocol/answers.ts';
import type { Marker } from '../../src/protocol/markers.ts';
import { naturalD20Of } from '../../src/protocol/naturals.ts';
import type { RollsPage } from '../../src/protocol/proof.ts';
import type { LogLine, LogPage, Result } from '../../src/protocol/wire.ts';
import type { Episode, StoredEntry } from '../storage/records.ts';
import type { Store } from '../storage/store.ts';
import { AsOf } from './as-of.ts';
import type { Episodes } from './episodes.ts';

const MOST_RESULTS = 6;
const ROLLS_A_PAGE = 1000;
/** A page of one character's lines looks this far, and then says where it stopped. */
const MOST_SEARCHED = 2000;
const SEARCHED_AT_ONCE = 200;
/** How many of an episode's entries are looked at for its markers. */
const MOST_MARKED = 10_000;

export interface LogQuery {
  limit: number;
  before?: number | undefined;
  episode?: number | undefined;
  character?: string | undefined;
}

function lineOf(
  { n, at, by, cause, text, whisper, tableDice, roll, messages, staged }: StoredEntry,
  locale: Locale,
  reader?: 'gm',
): Omit<LogLine, 'undone'> {
  const told = messages ?? { by, said: text, whisper };
  const said = reader && told.whisper ? m('history.onlyYouSee', { said: told.said, whisper: told.whisper }) : told.said;
  const words = render(said, locale);
  return {
    n,
    at,
    by: render(told.by, locale),
    cause,
    tableDice,
    roll,
    text: words,
    ...plainOf(said, words, locale),
    ...(reader && staged && { replayable: true }),
  };
}

/** Reads the log and the dice chain, as they stood at a given entry. */
export class LogReader {
  constructor(
    private readonly store: Pick<Store, 'log' | 'rolls' | 'undone' | 'facts' | 'settings'>,
    private readonly episodes: Pick<Episodes, 'require'>,
  ) {}

  /** The newest entries below `before`, newest first. */
  page(upTo: number, { limit, before = upTo + 1, episode, character }: LogQuery, reader?: 'gm'): LogPage {
    const { first = 1, ending } = episode ? this.episodes.require(episode) : {};
    const to = Math.min(before, upTo + 1, (ending?.final ?? upTo) + 1);
    const { entries, from } = character ? this.#search(character, first, to, limit) : this.#last(first, to, limit);
    const asOf = new AsOf(this.store, upTo);
    const lines = entries.map((entry) => ({
      ...lineOf(entry, this.store.settings.value, reader),
      undone: !asOf.stands(entry.n),
    }));
    return { lines, older: from > first ? from : null };
  }

  results(upTo: number): Result[] {
    return this.page(upTo, { limit: MOST_RESULTS }, 'gm').lines.map((line) => ({
      ...line,
      own: line.by === render(THE_GM.name, this.store.settings.value),
      dice: line.roll === null ? [] : (this.store.rolls.slice(line.roll, line.roll + 1)[0]?.dice ?? []),
    }));
  }

  /** What an episode has had on stage, and any other roll or big moment, oldest first. */
  markers({ first, startedAt, ending }: Episode, upTo: number): Marker[] {
    const asOf = new AsOf(this.store, upTo);
    const to = Math.min(ending?.final ?? upTo, first + MOST_MARKED) + 1;
    return this.store.log
      .slice(first, to)
      .filter(
        ({ n, staged, roll, whisper, highlights }) =>
          (staged || (roll !== null && !whisper) || highlights.length > 0) && asOf.stands(n),
      )
      .map((entry) => {
        const { plain, text } = lineOf(entry, this.store.settings.value);
        const big =
          entry.highlights.length > 0 ||
          entry.staged?.some((one) => one.kind === 'roll' && rendered(one.throws, ENGLISH).some(naturalD20Of));
        return {
          ms: entry.at - startedAt,
          text: plain ?? text,
          kind: big ? 'big' : entry.roll === null ? 'news' : 'roll',
        };
      });
  }

  textOf(n: number): string {
    const [line] = this.store.log.slice(n, n + 1).map((entry) => lineOf(entry, this.store.settings.value));
    return line?.plain ?? line?.text ?? '';
  }

  /** The chain's records from `from`, as far as the roll `upTo`. */
  rolls(upTo: number, entries: number, from: number): RollsPage {
    const to = Math.min(upTo + 1, from + ROLLS_A_PAGE);
    const rolls = this.store.rolls.slice(from, to);
    const asOf = new AsOf(this.store, entries);
    const undone = rolls.map(({ entry }) => entry).filter((entry) => !asOf.stands(entry));
    return { rolls, undone, next: to <= upTo ? to : null };
  }

  #last(first: number, to: number, count: number): { entries: StoredEntry[]; from: number } {
    const from = Math.max(first, to - count);
    return { entries: this.store.log.slice(from, to).reverse(), from };
  }

  /** An entry concerns a character whose id is among its events. */
  #search(character: string, first: number, to: number, limit: number): { entries: StoredEntry[]; from: number } {
    const concerns = ({ events }: StoredEntry): boolean => JSON.stringify(events).includes(`"${character}"`);
    const found: StoredEntry[] = [];
    let from = to;
    while (found.length < limit && from > Math.max(first, to - MOST_SEARCHED)) {
      const next = this.#last(first, from, SEARCHED_AT_ONCE);
      found.push(...next.entries.filter(concerns));
      from = next.from;
    }
    return { entries: found.slice(0, limit), from: found[limit] ? (found[limit - 1]?.n ?? from) : from };
  }
}
