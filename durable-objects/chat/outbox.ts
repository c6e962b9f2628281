// What is to be said later. It is stored, and the alarm sends it.

import { fitReply } from '../../src/chat/reply.ts';
import type { Text } from '../../src/messages/text.ts';
import type { Answer } from '../../src/protocol/wire.ts';
import { earliest, type Scheduled } from '../platform/alarm.ts';
import type { ChatReply, StoredOutbox } from '../storage/documents.ts';
import type { Store } from '../storage/store.ts';

/** A way of speaking in a chat. */
export interface Speaker {
  readonly platform: string;
  /** The chat takes `most` messages in any `windowMs`. */
  readonly limit: { most: number; windowMs: number };
  /** Tries once, and reports its own health. Gives what to try next, and from when, if another try may mend it. */
  say(reply: ChatReply): Promise<{ reply: ChatReply; notBefore: number } | undefined>;
  /** A reply waited so long that it was not worth sending. */
  dropped(): void;
}

interface Parts {
  store: Store;
  speaker(): Speaker | undefined;
  showNote(to: string, answer: Answer): void;
  /** Its next time has changed, outside any request. */
  changed(): void;
}

const MOST_MINOR_A_WINDOW = 8;
const STALE_MS = 45_000;
const MOST_WAITING = 100;
/** If the object dies while it waits for the chat's answer, the alarm takes up the rest. */
const LONGEST_TRY_MS = 30_000;

function inTurn<Item extends { at: number }>(queue: readonly Item[], item: Item): Item[] {
  return [...queue, item].sort((a, b) => a.at - b.at).slice(-MOST_WAITING);
}

export class Outbox implements Scheduled {
  #state: StoredOutbox;
  #tryingSince: number | null = null;

  constructor(private readonly parts: Parts) {
    this.#state = parts.store.read('outbox') ?? { replies: [], notes: [], sent: [], quietUntil: 0 };
  }

  speaksOn(platform: string): boolean {
    return this.parts.speaker()?.platform === platform;
  }

  get wakeAt(): number | null {
    const { notes, replies } = this.#state;
    const takeUpAt = (since: number): number | null =>
      replies.some(({ minor }) => !minor) ? since + LONGEST_TRY_MS : null;
    return earliest([
      notes[0]?.at ?? null,
      this.#tryingSince === null ? this.#nextReplyAt : takeUpAt(this.#tryingSince),
    ]);
  }

  /** Says it in chat, if there is a way to, no sooner than its time. */
  say(reply: Omit<ChatReply, 'text'> & { text: Text }, now: number): void {
    const speaker = this.parts.speaker();
    if (!speaker) return;
    const { replies } = this.#state;
    // What is held for the table does not count: how much of it there is could tell a viewer of the dice.
    const busy = this.#recent(speaker, now).length + replies.filter(({ at, minor }) => minor || at <= now).length;
    if (reply.minor && busy >= MOST_MINOR_A_WINDOW) return;
    const others = replies.filter(({ entry }) => entry === undefined || entry !== reply.entry);
    if (others.length >= MOST_WAITING) {
      // An answer to a viewer goes first, and failing that the oldest.
      others.splice(
        Math.max(
          0,
          others.findIndex(({ minor }) => minor),
        ),
        1,
      );
      speaker.dropped();
    }
    this.#state = { ...this.#state, replies: inTurn(others, { ...reply, text: fitReply(reply.text) }) };
    if (!reply.minor || reply.at > now) this.#save();
    this.settle(now);
    this.parts.changed();
  }

  /** Shows an answer that chat could not be given on the overlay. */
  note(to: string, answer: Answer, at: number, now: number): void {
    if (at <= now) this.parts.showNote(to, answer);
    else this.#save({ notes: inTurn(this.#state.notes, { to, answer, at }) });
    this.parts.changed();
  }

  /** Takes back whatever has yet to be said of an undone entry, and any note, which may speak of the game as it left it. */
  cancel(entry: number): void {
    const replies = this.#state.replies.filter((reply) => reply.entry !== entry);
    if (replies.length < this.#state.replies.length || this.#state.notes.length > 0) this.#save({ replies, notes: [] });
  }

  settle(now: number): void {
    const due = this.#state.notes.filter(({ at }) => at <= now);
    if (due.length > 0) this.#save({ notes: this.#state.notes.slice(due.length) });
    for (const { to, answer } of due) this.parts.showNote(to, answer);
    if (this.#tryingSince === null && (this.#nextReplyAt ?? Number.POSITIVE_INFINITY) <= now) {
      this.#tryingSince = now;
      // Not awaited: a slow chat must not hold up the next alarm, which may be a coin.
      void this.#sendDue()
        .catch((error) => console.error('The outbox failed', error))
        .finally(() => {
          this.#tryingSince = null;
          this.parts.changed();
        });
    }
  }

  get #nextReplyAt(): number | null {
    const { replies, sent, quietUntil } = this.#state;
    const { most = 1, windowMs = 0 } = this.parts.speaker()?.limit ?? {};
    return replies[0] ? Math.max(replies[0].at, (sent.at(-most)?.at ?? 0) + windowMs, quietUntil) : null;
  }

  #recent({ limit }: Speaker, now: number): StoredOutbox['sent'] {
    return this.#state.sent.filter(({ at }) => at > now - limit.windowMs);
  }

  /** A reply stays stored until it has been tried, so a crash may repeat one but loses none. */
  async #sendDue(): Promise<void> {
    for (let [reply] = this.#state.replies; reply; [reply] = this.#state.replies) {
      const speaker = this.parts.speaker();
      const now = Date.now();
      if (!speaker) return this.#save({ replies: [] });
      if ((this.#nextReplyAt ?? 0) > now) return;
      this.#tryingSince = now;
      const { text, at } = reply;
      const stale = now - at > STALE_MS;
      const repeats = this.#recent(speaker, now).filter((sent) => sent.text === text).length;
      const retry = stale ? void speaker.dropped() : await speaker.say({ repeats, ...reply });
      this.#save({
        replies: this.#state.replies.flatMap((one) => (one === reply ? (retry?.reply ?? []) : one)),
        // The chat counts it from when it arrived, which is before now and after it was sent.
        sent: [...this.#recent(speaker, Date.now()), ...(stale ? [] : [{ at: Date.now(), text }])],
        quietUntil: retry?.notBefore ?? 0,
      });
    }
  }

  #save(changes: Partial<StoredOutbox> = {}): void {
    this.#state = { ...this.#state, ...changes };
    this.parts.store.write('outbox', this.#state);
  }
}
