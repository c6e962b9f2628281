import { commandIn } from '../../src/chat/clean.ts';
import { isOverlong } from '../../src/chat/parse.ts';
import type { Chatter, Rights } from '../../src/chat/roles.ts';
import type { Actor } from '../../src/rules/core/rule-set.ts';
import type { ChatMessage } from '../../src/twitch/message.ts';
import type { Stream } from '../stream.ts';
import type { Heard } from './commands.ts';
import { Duplicates } from './duplicates.ts';

export interface SourceLine {
  /** Its name on the GM page. */
  source: string;
  text: string;
  chatter: Chatter;
  messageId: string | undefined;
  rights: Rights;
}

function standingOf({ gm, plays }: Actor): 'gm' | 'player' | 'viewer' {
  return gm ? 'gm' : plays.length > 0 ? 'player' : 'viewer';
}

/** Where every source of real chat comes in. */
export class ChatIntake {
  readonly #copies: Duplicates = new Duplicates();
  readonly #answeredInChat: WeakSet<Heard> = new WeakSet();

  constructor(private readonly stream: Stream) {}

  hear({ source, text, chatter, messageId, rights }: SourceLine, now: number): Heard {
    const { hearing, health } = this.stream;
    const id = messageId ? `${chatter.platform} ${messageId}` : undefined;
    const line = { text, chatter, id, rights };
    const actor = hearing.actorOf(line);
    // A copy's id is kept for its own source alone: if the match was wrong, the line still acts when another brings it.
    const copyId = id && `${source} ${id}`;
    const known = hearing.recall(id) ?? hearing.recall(copyId);
    // A redelivery is no copy of a later line, but it may be this source's first sight of the line that it repeats.
    const original = isOverlong(text) ? undefined : this.#copies.originalOf(source, text, chatter, id, now, !known);
    const copied = original && !this.#outranks(actor, original.heard, text) ? original.heard : undefined;
    if (known && !original) return { ...known, actor, airsAt: now, repeated: true };
    const heard = copied ?? hearing.answer(line, actor, now);
    if (copied && !known) hearing.remember(copyId, copied, copied.entry !== undefined);
    if (original) original.heard = heard;
    else if (!isOverlong(text)) this.#copies.add(text, { at: now, id, chatter, sources: new Set([source]), heard });
    const { ok, code, reply } = heard.answer;
    health.heard({
      at: now,
      source,
      name: actor.name,
      role: standingOf(actor),
      text,
      ok,
      code,
      reply: copied ? 'Another source heard it first.' : reply,
    });
    this.stream.reach('chat', now);
    return heard;
  }

  /** A line from Twitch itself, which may be mere chatter, and which nobody else will answer. */
  hearTwitch(source: string, { id, text: line, chatter }: ChatMessage, now: number): void {
    const { stream } = this;
    const text = commandIn(line, stream.settings);
    if (text === null) return;
    stream.settle(now);
    const heard = this.hear({ source, text, chatter, messageId: id, rights: 'gm' }, now);
    if (heard.repeated || this.#answeredInChat.has(heard)) return;
    this.#answeredInChat.add(heard);
    const { actor, answer, airsAt, entry, staged, quiet } = heard;
    const viewer = standingOf(actor) === 'viewer';
    if (stream.twitch.canSpeak) {
      if (!quiet) stream.twitch.say({ text: answer.reply, at: airsAt, parent: id, entry, minor: viewer });
    } else if (stream.settings.overlayNotes && !viewer && !staged && !quiet) {
      stream.later(Math.max(0, airsAt - stream.audience.delayMs - now), () =>
        stream.audience.tellOverlays({ type: 'note', to: actor.name, answer }, Date.now()),
      );
    }
  }

  /** A bot that cannot vouch for a chatter may get there first. Its refusal must not swallow the real command. */
  #outranks(actor: Actor, first: Heard, text: string): boolean {
    const higher = (actor.gm && !first.actor.gm) || actor.plays.length > first.actor.plays.length;
    const called = this.stream.ledger.game.table.party.some(({ id, asked }) => asked && actor.plays.includes(id));
    return higher && first.entry === undefined && (!first.answer.ok || first.vote === true || (text === '' && called));
  }
}
