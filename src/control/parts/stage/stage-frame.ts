// The overlay, in a frame on a player's page or the watch page, and what it is given to play.
import { landingMs, lengthMs, paceFor } from '../../../protocol/timing.ts';
import {
  type Message,
  type OverlayView,
  PROTOCOL,
  type Presentation,
  type Stage,
  type Staged,
  type StateView,
} from '../../../protocol/wire.ts';
import { STAGE_EVENT, type StageEvent } from '../../../ui/stage-event.ts';

type View = StateView & Presentation;

/** A watcher who is further behind than this is shown the results alone. */
const MOST_BEHIND_MS = 30_000;

export class StageFrame {
  #frame: HTMLIFrameElement | null = null;
  #view: View | undefined;
  /** On this page's steady timer. */
  #turns: Stage['turns'] = [];
  #landsAt: number = 0;
  #audible: boolean = false;

  loaded(frame: HTMLIFrameElement): void {
    this.#frame = frame;
    this.#hand();
  }

  set audible(audible: boolean) {
    this.#audible = audible;
    this.#hand();
  }

  alert(): void {
    this.#send('alert');
  }

  /** A player is given turns, and a watcher moments. Gives how long until the last of those moments' dice has landed. */
  take(message: Message<View>, ageMs: number): number {
    const now = performance.now();
    if (message.type === 'turns')
      this.#turns = message.turns.map((turn) => ({ ...turn, startsAt: turn.startsAt + now - ageMs - message.now }));
    if (message.type === 'view') {
      this.#view = message.view;
      if (message.moments.length > 0 && this.#frame && !document.hidden) this.#queue(message.moments, now);
    }
    this.#hand();
    return this.#landsAt - now;
  }

  #queue(moments: Staged[], now: number): void {
    const endOf = ({ startsAt, moments, pace }: Stage['turns'][number]): number => startsAt + lengthMs(moments) / pace;
    const ahead = this.#turns.filter((turn) => endOf(turn) > now);
    const startsAt = Math.max(now, ...ahead.map(endOf));
    if (startsAt > now + MOST_BEHIND_MS) return;
    const pace = paceFor(ahead.flatMap(({ moments }) => moments).length);
    this.#turns = [...ahead, { id: startsAt, startsAt, pace, moments }];
    this.#landsAt = startsAt + landingMs(moments) / pace;
  }

  #hand(): void {
    if (!this.#view) return;
    const look: OverlayView['look'] = {
      ...this.#view.look,
      layout: 'stage',
      stage: 'lower',
      scale: 1,
      dim: false,
      hidden: false,
      volume: 70,
      muted: !this.#audible,
      reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
    };
    const view = { ...this.#view, look, prefix: '', hasChat: false, polls: [] };
    const stage = { view, turns: this.#turns };
    this.#send({ v: PROTOCOL, now: performance.now(), type: 'view', view, moments: [], stage });
  }

  #send(detail: StageEvent): void {
    this.#frame?.contentWindow?.dispatchEvent(new CustomEvent(STAGE_EVENT, { detail }));
  }
}
