// Plays the server's timeline. What is on screen follows from the time alone, so every source agrees, and neither a
// drawing fault nor a stalled timer can leave one behind.
import { lastWaveOf, lengthMs, momentMs, revealMs, TIMING, waveMs } from '../protocol/timing.ts';
import type { Message, OverlayView, Staged, Turn } from '../protocol/wire.ts';
import { type LiveCard, liveCards } from '../ui/countdown.ts';

export interface Shown {
  view: OverlayView;
  cards: LiveCard[];
}

export interface Playing {
  id: string;
  moment: Staged;
  startedAt: number;
  pace: number;
  /** How many of its results are showing. */
  revealed: number;
  /** The latest wave of its dice to have been thrown. */
  wave: number;
  closing: boolean;
  /** The dice chain after this roll. A replay has none. */
  chain: OverlayView['chain'] | undefined;
}

/** A turn, with its start on this page's steady timer. */
interface Cue extends Turn {
  moments: Staged[];
  /** How things stand once its dice have landed. */
  after: Shown | undefined;
  /** The source was hidden while it waited or played, so only its cards change. */
  missed?: boolean;
}

/** When each of a moment's results shows, and whose it is. */
function resultsOf(moment: Staged, from: number, pace: number): { character: string | undefined; at: number }[] {
  const subjects = moment.kind === 'roll' ? moment.throws : [moment];
  return subjects.map(({ character }, i) => ({ character, at: from + revealMs(moment, i) / pace }));
}

export class Director {
  shown: Shown | undefined;
  playing: Playing | undefined;
  /** Settings take effect at once, whatever is queued. */
  look: OverlayView['look'] | undefined;
  /** How things stand before the cues. */
  #before: Shown | undefined;
  #cues: Cue[] = [];
  #timer: number | undefined;
  #offScreen: boolean = false;

  constructor(private readonly changed: () => void) {}

  take(message: Message<OverlayView> & { type: 'view' | 'replay' }, ageMs: number): void {
    const offset = performance.now() - ageMs - message.now;
    const shownAs = (view: OverlayView): Shown => ({ view, cards: liveCards(view, ageMs) });
    const cueOf = (turn: Turn, moments: Staged[], view?: OverlayView): Cue => {
      const known = this.#cues.find(({ id }) => id === turn.id);
      // One that is under way keeps its start to the millisecond, or its dice would be thrown afresh.
      const startsAt = known && known.startsAt <= performance.now() ? known.startsAt : turn.startsAt + offset;
      return { id: turn.id, pace: turn.pace, startsAt, moments, after: view && shownAs(view), missed: known?.missed };
    };
    const view = message.type === 'view' ? message.view : undefined;
    this.look = view?.look ?? this.look;
    if (message.type === 'view' && message.stage) {
      this.#cues = message.stage.turns.map((turn) => cueOf(turn, turn.moments, turn.view));
      this.#before = shownAs(message.stage.view);
    } else if (message.turn) {
      const cue = cueOf(message.turn, message.moments, view);
      this.#cues = [...this.#cues.filter(({ id }) => id !== cue.id), cue];
    } else if (view) {
      // A change with nothing to play shows as soon as the dice before it have landed.
      const last = this.#cues.filter(({ after }) => after).pop();
      if (last) last.after = shownAs(view);
      else this.#before = shownAs(view);
    }
    this.#advance();
  }

  /** A source that is hidden builds up no backlog. */
  set offScreen(offScreen: boolean) {
    this.#offScreen = offScreen;
    this.#advance();
  }

  #advance(): void {
    const now = performance.now();
    if (this.#offScreen || this.look?.hidden) for (const cue of this.#cues) cue.missed = true;
    for (let cue = this.#cues[0]; cue && cue.startsAt + lengthMs(cue.moments) / cue.pace <= now; cue = this.#cues[0])
      this.#before = this.#cues.shift()?.after ?? this.#before;
    const [cue] = this.#cues;
    this.shown = this.#before;
    this.playing = undefined;
    const next = Math.min(...(cue ? this.#play(cue, now) : []).filter((at) => at > now));
    clearTimeout(this.#timer);
    if (cue) this.#timer = window.setTimeout(() => this.#advance(), Math.ceil(next - now));
    this.changed();
  }

  /** Sets what is on screen at this point of the cue, and gives every time at which that changes. */
  #play({ id, startsAt, pace, moments, after, missed }: Cue, now: number): number[] {
    const times: number[] = [];
    const dice: ReturnType<typeof resultsOf> = [];
    for (const [i, moment] of moments.entries()) {
      const [startedAt, endsAt] = [i, i + 1].map((n) => startsAt + lengthMs(moments.slice(0, n)) / pace) as [
        number,
        number,
      ];
      const closesAt = startedAt + (momentMs(moment) - TIMING.closing) / pace;
      const results = resultsOf(moment, startedAt, pace);
      const waves = Array.from(
        { length: moment.kind === 'roll' ? lastWaveOf(moment) : 0 },
        (_, n) => startedAt + (waveMs(n + 1) - TIMING.again) / pace,
      );
      times.push(startedAt, closesAt, endsAt, ...waves, ...results.map(({ at }) => at));
      if (moment.kind !== 'banner') dice.push(...results);
      if (missed || now < startedAt || now >= endsAt) continue;
      const revealed = results.filter(({ at }) => at <= now).length;
      this.playing = {
        id: `${id} ${i}`,
        moment,
        startedAt,
        pace,
        revealed,
        wave: waves.filter((at) => at <= now).length,
        closing: now >= closesAt,
        chain: after?.view.chain,
      };
    }
    if (!after || !this.shown || now < startsAt) return times;
    // A card changes only when the last die that concerns it has stopped.
    const isSettled = (id: string): boolean => {
      const own = dice.filter(({ character }) => character === id);
      return own.length > 0 && own.every(({ at }) => at <= now);
    };
    const cards = this.shown.cards.map(
      (card) => (isSettled(card.id) && after.cards.find(({ id }) => id === card.id)) || card,
    );
    this.shown = dice.every(({ at }) => at <= now) ? after : { ...this.shown, cards };
    return times;
  }
}
