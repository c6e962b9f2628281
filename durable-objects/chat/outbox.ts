// What is to be said later. It is stored, and the alarm sends it.

import { fitReply } from '../../src/chat/reply.ts';
import type { Text } from '../../src/messages/text.ts';
import type { Answer } from '../../src/protocol/wire.ts';
import { undoneBy } from '../../src/rules/core/model/game.ts';
import type { Committed } from '../game/executor.ts';
import { earliest, type Scheduled } from '../platform/alarm.ts';
import type { Background } from '../platform/background.ts';
import type { Document } from '../storage/document.ts';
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
  store: Pick<Store, 'documents' | 'afterwards' | 'settings'>;
  background: Background;
  speaker(): Speaker | undefined;
  showNote(to: string, answer: Answer): void;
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
  readonly #stored: Document<StoredOutbox>;
  #tryingSince: number | null = null;

  constructor(private readonly parts: Parts) {
    this.#stored = parts.store.documents.outbox;
  }

  speaksOn(platform: string): boolean {
    return this.parts.speaker()?.platform === platform;
  }

  get wakeAt(): number | null {
    const { notes, replies } = this.#stored.value;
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
    const { replies } = this.#stored.value;
    // What is held for the table does not count: how much of it there is could tell a viewer of the dice.
    const busy = this.#recent(speaker, now).length + replies.filter(({ at, minor }) => minor || at <= now).length;
    if (reply.minor && busy >= MOST_MINOR_A_WINDOW) return;
    const others = replies.filter(({ entry }) => entry === undefined || entry !== reply.entry);
    if (others.length >= MOST_WAITING) {
      // An answer to a viewer goes first, and failing that the oldest.
      const firstMinor = others.findIndex(({ minor }) => minor);
      others.splice(Math.max(0, firstMinor), 1);
      speaker.dropped();
    }
    this.#stored.update({
      replies: inTurn(others, { ...reply, text: fitReply(reply.text, this.parts.store.settings.value) }),
    });
    this.parts.store.afterwards(() => this.settle(now));
  }

  /** Shows an answer that chat could not be given on the overlay. */
  note(to: string, answer: Answer, at: number, now: number): void {
    if (at <= now) this.parts.store.afterwards(() => this.parts.showNote(to, answer));
    else this.#stored.update({ notes: inTurn(this.#stored.value.notes, { to, answer, at }) });
  }

  /** Takes back whatever has yet to be said of an undone entry, and any note, which may speak of the game as it left it. */
  cancel(entry: number): void {
    const replies = this.#stored.value.replies.filter((reply) => reply.entry !== entry);
    if (replies.length < this.#stored.value.replies.length || this.#stored.value.notes.length > 0)
      this.#stored.update({ replies, notes: [] });
  }

  settle(now: number): void {
    const due = this.#stored.value.notes.filter(({ at }) => at <= now);
    if (due.length > 0) this.#stored.update({ notes: this.#stored.value.notes.slice(due.length) });
    for (const { to, answer } of due) this.parts.showNote(to, answer);
    if (this.#tryingSince === null && (this.#nextReplyAt ?? Number.POSITIVE_INFINITY) <= now) {
      this.#tryingSince = now;
      const sending = this.#sendDue().finally(() => {
        this.#tryingSince = null;
      });
      this.parts.background.after(sending);
    }
  }

  get #nextReplyAt(): number | null {
    const { replies, sent, quietUntil } = this.#stored.value;
    const { most = 1, windowMs = 0 } = this.parts.speaker()?.limit ?? {};
    return replies[0] ? Math.max(replies[0].at, (sent.at(-most)?.at ?? 0) + windowMs, quietUntil) : null;
  }

  #recent({ limit }: Speaker, now: number): StoredOutbox['sent'] {
    return this.#stored.value.sent.filter(({ at }) => at > now - limit.windowMs);
  }

  /** A reply stays stored until it has been tried, so a crash may repeat one but loses none. */
  async #sendDue(): Promise<void> {
    for (let [reply] = this.#stored.value.replies; reply; [reply] = this.#stored.value.replies) {
      const speaker = this.parts.speaker();
      const now = Date.now();
      if (!speaker) return this.#stored.update({ replies: [] });
      if ((this.#nextReplyAt ?? 0) > now) return;
      this.#tryingSince = now;
      const { text, at } = reply;
      const stale = now - at > STALE_MS;
      const repeats = this.#recent(speaker, now).filter((sent) => sent.text === text).length;
      const retry = stale ? void speaker.dropped() : await speaker.say({ repeats, ...reply });
      this.#stored.update({
        replies: this.#stored.value.replies.flatMap((one) => (one === reply ? (retry?.reply ?? []) : one)),
        // The chat counts it from when it arrived, which is before now and after it was sent.
        sent: [...this.#recent(speaker, Date.now()), ...(stale ? [] : [{ at: Date.now(), text }])],
        quietUntil: retry?.notBefore ?? 0,
      });
    }
  }
}

/** Has chat told of coins and deaths, and of nothing that is undone before it airs. */
export function announce(outbox: Outbox, { entry, moments, airsAt }: Committed, now: number): void {
  const undone = undoneBy(entry);
  if (undone !== undefined) outbox.cancel(undone);
  if (moments.some(({ kind }) => kind === 'coin') || entry.facts?.some(({ kind }) => kind === 'died'))
    outbox.say({ text: entry.text, at: airsAt, entry: entry.n }, now);
}
