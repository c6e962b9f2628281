import { stateView } from '../../src/protocol/views.ts';
import type { WatchView } from '../../src/protocol/wire.ts';
import { fallenOf } from '../game/history.ts';
import type { Stream } from '../stream.ts';
import { encode, send } from './sockets.ts';

/** Watchers are told after the overlay, a batch at a time, so that a crowd never holds up the table. */
const WAIT_MS = 100;
const A_BATCH = 50;
/** The latest lines travel with the view. Were each page to fetch them, a crowd would spend the day's requests. */
const RECENT_LINES = 6;

/** What the watch page shows, and telling its crowd. */
export class Watchers {
  readonly refresh: () => void;
  #history: Pick<WatchView, 'entries' | 'fallen' | 'recent'> | undefined;
  #telling: Promise<void> = Promise.resolve();

  constructor(private readonly stream: Stream) {
    this.refresh = stream.batched(WAIT_MS, () => {
      this.#telling = this.#telling
        .then(() => this.#tell())
        .catch((error) => console.error('Watchers were not told', error));
    });
  }

  view(now: number): WatchView {
    const { stream } = this;
    const { publicPosition, delayMs } = stream.audience;
    const { game, faces } = publicPosition;
    const { entries } = game;
    if (this.#history?.entries !== entries) {
      this.#history = {
        entries,
        fallen: fallenOf(stream.store, game),
        recent: stream.ledger.page(entries + 1, RECENT_LINES, entries).lines,
      };
    }
    return { ...stateView(publicPosition, stream, now - delayMs), ...this.#history, faces };
  }

  async #tell(): Promise<void> {
    const sockets = this.stream.sockets.tagged('watcher');
    if (sockets.length === 0) return;
    const text = encode({ type: 'view', view: this.view(Date.now()), moments: [] }, Date.now());
    for (let i = 0; i < sockets.length; i += A_BATCH) {
      for (const socket of sockets.slice(i, i + A_BATCH)) send(socket, text);
      await scheduler.wait(1);
    }
  }
}
