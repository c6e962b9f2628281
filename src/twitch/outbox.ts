// Says things in chat, each no sooner than its time, inside Twitch's limits.
import { fitReply } from '../chat/reply.ts';
import { TwitchError } from './app.ts';

export interface Saying {
  text: string;
  /** The earliest time to say it. */
  at: number;
  /** The message that it answers. */
  parent?: string | undefined;
  /** The log entry that it tells of. Each is told once. */
  entry?: number | undefined;
  /** An answer to a viewer, which is dropped rather than kept waiting. */
  minor?: boolean;
}

export interface Sent {
  is_sent: boolean;
  drop_reason?: { code: string; message: string } | null;
}

export interface Speaker {
  send(message: string, parent: string | undefined): Promise<Sent>;
  /** `fault` is null when something was said. */
  report(fault: unknown): void;
}

const WINDOW_MS = 30_000;
/** A broadcaster may send 100, but going past 20 can silence their account in other channels for an hour. */
const MOST_A_WINDOW = 20;
const MOST_MINOR_A_WINDOW = 8;
const STALE_MS = 45_000;
const MOST_WAITING = 50;
const MOST_TRIES = 3;

export class Outbox {
  #queue: Saying[] = [];
  #sent: { at: number; text: string }[] = [];
  #busy: boolean = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #quietUntil: number = 0;

  constructor(private readonly speaker: () => Speaker | undefined) {}

  get canSpeak(): boolean {
    return !!this.speaker();
  }

  add(saying: Saying): void {
    if (!this.canSpeak) return;
    if (saying.minor && this.#recent().length + this.#queue.length >= MOST_MINOR_A_WINDOW) return;
    if (saying.entry !== undefined) this.cancel(saying.entry);
    this.#queue = [...this.#queue, saying].sort((a, b) => a.at - b.at).slice(-MOST_WAITING);
    this.#schedule();
  }

  cancel(entry?: number): void {
    this.#queue = this.#queue.filter((saying) => entry !== undefined && saying.entry !== entry);
  }

  #recent(): { at: number; text: string }[] {
    this.#sent = this.#sent.filter(({ at }) => at > Date.now() - WINDOW_MS);
    return this.#sent;
  }

  #nextAt(): number | undefined {
    const [next] = this.#queue;
    const roomAt = (this.#recent().at(-MOST_A_WINDOW)?.at ?? 0) + WINDOW_MS;
    return next && Math.max(next.at, roomAt, this.#quietUntil);
  }

  #schedule(): void {
    const at = this.#nextAt();
    clearTimeout(this.#timer);
    if (at !== undefined && !this.#busy)
      this.#timer = setTimeout(() => void this.#sendNext(), Math.max(0, at - Date.now()));
  }

  async #sendNext(): Promise<void> {
    const saying = (this.#nextAt() ?? 0) <= Date.now() ? this.#queue.shift() : undefined;
    const speaker = this.speaker();
    if (!speaker) return this.cancel();
    this.#busy = true;
    try {
      if (saying && Date.now() - saying.at > STALE_MS)
        speaker.report(new TwitchError(429, 'Chat was too busy, so a late reply was dropped'));
      else if (saying) await this.#deliver(speaker, saying);
    } catch (error) {
      speaker.report(error);
    }
    this.#busy = false;
    this.#schedule();
  }

  async #deliver(speaker: Speaker, saying: Saying): Promise<void> {
    const text = fitReply(saying.text);
    let { parent } = saying;
    let repeats = this.#recent().filter((sent) => sent.text === text).length;
    for (let tries = 1; ; tries++) {
      const record = { at: Date.now(), text };
      this.#sent.push(record);
      try {
        // Twitch drops a message that repeats the one before it.
        const { is_sent, drop_reason } = await speaker.send(repeats > 0 ? `${text} (${repeats + 1})` : text, parent);
        // Twitch counts it from when it arrived, which is before now and after it was sent.
        record.at = Date.now();
        if (is_sent) return speaker.report(null);
        if (drop_reason?.code !== 'msg_duplicate' || tries === MOST_TRIES)
          throw new TwitchError(200, `Twitch held a reply back (${drop_reason?.message ?? 'no reason given'})`);
        repeats++;
      } catch (error) {
        const { status, retryAt } = error as TwitchError;
        if (status === 429) this.#quietUntil = Math.min(retryAt ?? Date.now() + 2000, Date.now() + WINDOW_MS);
        const mendable = status === 429 || status === 503 || (status === 400 && parent !== undefined);
        if (!mendable || tries > 1) throw error;
        // The message that it answers may have been deleted.
        if (status === 400) parent = undefined;
        await scheduler.wait(Math.max(0, this.#quietUntil - Date.now()));
      }
    }
  }
}
