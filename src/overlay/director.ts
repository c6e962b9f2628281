// Decides what is on screen. Timers move it on, never an animation, so a drawing fault cannot stall the queue.
import { momentMs, paceFor, revealMs, TIMING } from '../protocol/timing.ts';
import type { OverlayView, Staged } from '../protocol/wire.ts';
import { type LiveCard, liveCards } from '../ui/countdown.ts';

/** A message this late is history, and is shown without its animation. */
const STALE_MS = 5000;

export interface Shown {
  view: OverlayView;
  cards: LiveCard[];
}

export interface Playing {
  id: number;
  moment: Staged;
  startedAt: number;
  pace: number;
  /** How many of its results are showing. */
  revealed: number;
  closing: boolean;
  /** The dice chain after this roll. A replay has none. */
  chain: OverlayView['chain'] | undefined;
}

interface Cue {
  /** How things stand once its moments have played. */
  after?: Shown;
  moments: Staged[];
}

export class Director {
  shown: Shown | undefined;
  playing: Playing | undefined;
  /** Settings take effect at once, whatever is queued. */
  look: OverlayView['look'] | undefined;
  #cues: Cue[] = [];
  #timers: number[] = [];
  #count: number = 0;
  #offScreen: boolean = false;

  constructor(private readonly changed: () => void) {}

  update(view: OverlayView, moments: Staged[], ageMs: number): void {
    this.look = view.look;
    const after = { view, cards: liveCards(view, ageMs) };
    this.shown ??= after;
    this.#add({ after, moments: ageMs > STALE_MS ? [] : moments });
  }

  /** Moments that change nothing. */
  interject(moments: Staged[]): void {
    this.#add({ moments });
  }

  /** A source that is hidden builds up no backlog. */
  set offScreen(offScreen: boolean) {
    this.#offScreen = offScreen;
    this.#advance();
  }

  #add(cue: Cue): void {
    this.#cues.push({ ...cue, moments: [...cue.moments] });
    this.#advance();
  }

  #advance(): void {
    if (this.#offScreen || this.look?.hidden) {
      for (const timer of this.#timers) clearTimeout(timer);
      for (const cue of this.#cues) cue.moments = [];
      this.playing = undefined;
    }
    for (let cue = this.#cues[0]; cue && !this.playing; cue = this.#cues[0]) {
      const moment = cue.moments.shift();
      if (moment) this.#play(moment, cue);
      else this.shown = this.#cues.shift()?.after ?? this.shown;
    }
    this.changed();
  }

  #play(moment: Staged, cue: Cue): void {
    const pace = paceFor(this.#cues.slice(1).reduce((count, { moments }) => count + moments.length, 0));
    const chain = cue.after?.view.chain;
    const playing: Playing = {
      id: ++this.#count,
      moment,
      startedAt: performance.now(),
      pace,
      revealed: 0,
      closing: false,
      chain,
    };
    const at = (ms: number, step: () => void): number =>
      window.setTimeout(() => {
        step();
        this.#advance();
      }, ms / pace);
    const subjects = moment.kind === 'roll' ? moment.throws : [moment];
    this.playing = playing;
    this.#timers = [
      ...subjects.map(({ character }, i) =>
        at(revealMs(moment, i), () => {
          playing.revealed = i + 1;
          this.#reveal(character, cue);
        }),
      ),
      at(momentMs(moment) - TIMING.closing, () => {
        playing.closing = true;
      }),
      at(momentMs(moment), () => {
        this.playing = undefined;
      }),
    ];
  }

  /** A card changes only when the last die that concerns it has stopped. */
  #reveal(character: string | undefined, { after, moments }: Cue): void {
    if (!after || !this.shown) return;
    const pending = moments.flatMap((moment): { character?: string }[] =>
      moment.kind === 'roll' ? moment.throws : moment.kind === 'coin' ? [moment] : [],
    );
    const { moment, revealed = 0 } = this.playing ?? {};
    if (pending.length === 0 && (moment?.kind !== 'roll' || revealed === moment.throws.length)) {
      this.shown = after;
    } else if (!pending.some((later) => later.character === character)) {
      const fresh = after.cards.find(({ id }) => id === character);
      this.shown = { ...this.shown, cards: this.shown.cards.map((card) => (card.id === fresh?.id ? fresh : card)) };
    }
  }
}
