import type { Locale } from '../../src/messages/render.ts';
import { m } from '../../src/messages/text.ts';
import { type Leader, MOST_FALLEN } from '../../src/protocol/history.ts';
import type { RollsPage } from '../../src/protocol/proof.ts';
import { Problem } from '../../src/protocol/schemas.ts';
import { stateView, type ViewContext } from '../../src/protocol/views.ts';
import type { CharacterHistory, EpisodeView, LogPage, Staged, WatchView } from '../../src/protocol/wire.ts';
import { SECOND } from '../../src/rules/core/model/limits.ts';
import type { FreeDay } from '../access/free-day.ts';
import type { Episodes } from '../history/episodes.ts';
import type { LogQuery, LogReader } from '../history/log-reader.ts';
import type { Stories } from '../history/stories.ts';
import type { Background } from '../platform/background.ts';
import { encode, type Sockets, send } from '../platform/sockets.ts';
import type { Current } from '../storage/document.ts';
import type { Timeline } from '../timeline/timeline.ts';

/** Watchers are told after the overlay, a batch at a time, so that a crowd never holds up the table. */
const WAIT_MS = 100;
const A_BATCH = 50;
/** The latest lines travel with the view. Were each page to fetch them, a crowd would spend the day's requests. */
const RECENT_LINES = 6;
const MOST_MOMENTS = 6;

interface Parts {
  timeline: Pick<Timeline, 'released'>;
  log: LogReader;
  stories: Pick<Stories, 'gone' | 'character'>;
  episodes: Pick<Episodes, 'all'>;
  leaders: Current<Leader[]>;
  context: ViewContext;
  sockets: Sockets;
  background: Background;
  allowance: Pick<FreeDay, 'allowsWatchers'>;
}

/** All that can be seen with no key. It is given the released game, and never the live one. */
export class Watchers {
  readonly #tellSoon: () => void;
  #aired: Staged[] = [];
  #past: Pick<WatchView, 'entries' | 'fallen' | 'recent'> | undefined;
  /** The settings that it was worded under. */
  #pastIn: Locale | undefined;
  #telling: Promise<void> = Promise.resolve();

  constructor(private readonly parts: Parts) {
    this.#tellSoon = parts.background.batched(WAIT_MS, () => {
      this.#telling = this.#telling
        .then(() => this.#tell())
        .catch((error) => console.error('Watchers were not told', error));
    });
  }

  /** `aired` has just been released. */
  refresh(aired: Staged[]): void {
    this.#aired = [...this.#aired, ...aired].slice(-MOST_MOMENTS);
    this.#tellSoon();
  }

  admit(): void {
    if (!this.parts.context.settings.watchPage) throw new Problem(404, 'turned_off', m('server.noWatchPage'));
    if (!this.parts.allowance.allowsWatchers) throw new Problem(429, 'closed_today', m('server.thisWatchPageClosed'));
  }

  view(now: number): WatchView {
    const { timeline, stories, leaders, context } = this.parts;
    const { released } = timeline;
    const { game, faces } = released;
    const delayMs = game.show === 'off' ? 0 : context.settings.streamDelaySeconds * SECOND;
    if (this.#past?.entries !== game.entries || this.#pastIn !== context.settings)
      this.#past = {
        entries: game.entries,
        fallen: stories.gone(game.entries).fallen.slice(0, MOST_FALLEN),
        recent: this.log({ limit: RECENT_LINES }).lines,
      };
    this.#pastIn = context.settings;
    return {
      ...stateView(released, context, now - delayMs),
      ...context.presentation(),
      ...this.#past,
      faces,
      leaders: leaders.value,
    };
  }

  get episodes(): Pick<EpisodeView, 'number' | 'title'>[] {
    return this.parts.episodes.all
      .filter(({ first }) => first <= this.#upTo)
      .map(({ number, title }) => ({ number, title }));
  }

  character(who: string, before: number | undefined): CharacterHistory {
    return this.parts.stories.character(who, this.#upTo, before);
  }

  log(query: LogQuery): LogPage {
    return this.parts.log.page(this.#upTo, query);
  }

  rolls(from: number): RollsPage {
    const { chain, game } = this.parts.timeline.released;
    return this.parts.log.rolls(chain.rolls, game.entries, from);
  }

  get #upTo(): number {
    return this.parts.timeline.released.game.entries;
  }

  async #tell(): Promise<void> {
    const sockets = this.parts.sockets.tagged('watcher');
    const moments = this.#aired.splice(0);
    if (sockets.length === 0) return;
    const text = encode({ type: 'view', view: this.view(Date.now()), moments }, Date.now());
    for (let i = 0; i < sockets.length; i += A_BATCH) {
      if (i > 0) await scheduler.wait(1);
      for (const socket of sockets.slice(i, i + A_BATCH)) send(socket, text);
    }
  }
}
