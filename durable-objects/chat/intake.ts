import { commandIn } from '../../src/chat/clean.ts';
import { isOverlong } from '../../src/chat/parse.ts';
import type { Chatter, Rights } from '../../src/chat/roles.ts';
import type { Settings } from '../../src/protocol/settings.ts';
import type { News } from '../../src/protocol/wire.ts';
import type { Actor } from '../../src/rules/core/rule-set.ts';
import type { Outbox } from '../../src/twitch/outbox.ts';
import type { Ledger } from '../game/ledger.ts';
import type { Receipts } from '../game/receipts.ts';
import type { Milestones } from '../milestones.ts';
import type { Current } from '../storage/store.ts';
import type { Timeline } from '../timeline/spoiler-delay.ts';
import type { Timers } from '../timers.ts';
import type { ChatCommands, Heard } from './commands.ts';
import { Duplicates } from './duplicates.ts';
import type { Health } from './health.ts';
import type { ChatMessage } from './source.ts';

export interface SourceLine {
  /** Its name on the GM page. */
  source: string;
  text: string;
  chatter: Chatter;
  messageId: string | undefined;
  rights: Rights;
}

interface Parts {
  commands: ChatCommands;
  receipts: Receipts;
  ledger: Pick<Ledger, 'game'>;
  timeline: Pick<Timeline, 'delayMs'>;
  health: Health;
  milestones: Milestones;
  outbox: Outbox;
  settings: Current<Settings>;
  timers: Timers;
  settle(now: number): void;
  tellOverlays(news: News): void;
}

function standingOf({ gm, plays }: Actor): 'gm' | 'player' | 'viewer' {
  return gm ? 'gm' : plays.length > 0 ? 'player' : 'viewer';
}

/** Where every source of real chat comes in. */
export class ChatIntake {
  readonly #duplicates: Duplicates = new Duplicates();
  readonly #answeredInChat: WeakSet<Heard> = new WeakSet();

  constructor(private readonly parts: Parts) {}

  hear({ source, text, chatter, messageId, rights }: SourceLine, now: number): Heard {
    const { commands, receipts, health, milestones } = this.parts;
    const id = messageId ? `${chatter.platform} ${messageId}` : undefined;
    const line = { text, chatter, id, rights };
    const actor = commands.actorOf(line);
    // A copy's id is kept for its own source alone: if the match was wrong, the line still acts when another brings it.
    const copyId = id && `${source} ${id}`;
    const known = receipts.recall(id) ?? receipts.recall(copyId);
    // A redelivery is no copy of a later line, but it may be this source's first sight of the line that it repeats.
    const original = isOverlong(text) ? undefined : this.#duplicates.originalOf(source, text, chatter, id, now, !known);
    const copied = original && !this.#outranks(actor, original.heard, text) ? original.heard : undefined;
    if (known && !original) return { ...known, actor, airsAt: now, repeated: true };
    const heard = copied ?? commands.answer(line, actor, now);
    if (copied && !known) receipts.remember(copyId, copied, copied.entry !== undefined);
    if (original) original.heard = heard;
    else if (!isOverlong(text)) this.#duplicates.add(text, { at: now, id, chatter, sources: new Set([source]), heard });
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
    milestones.reach('chat');
    return heard;
  }

  /** A line from a chat source, which may be mere chatter, and which nobody else will answer. */
  hearSource(source: string, { id, text: line, chatter }: ChatMessage, now: number): void {
    const { settings, settle, outbox, timers, timeline, tellOverlays } = this.parts;
    const text = commandIn(line, settings.value);
    if (text === null) return;
    settle(now);
    const heard = this.hear({ source, text, chatter, messageId: id, rights: 'gm' }, now);
    if (heard.repeated || this.#answeredInChat.has(heard)) return;
    this.#answeredInChat.add(heard);
    const { actor, answer, airsAt, entry, staged, quiet } = heard;
    const viewer = standingOf(actor) === 'viewer';
    if (outbox.canSpeak) {
      if (!quiet) outbox.add({ text: answer.reply, at: airsAt, parent: id, entry, minor: viewer });
    } else if (settings.value.overlayNotes && !viewer && !staged && !quiet) {
      timers.later(Math.max(0, airsAt - timeline.delayMs - now), () =>
        tellOverlays({ type: 'note', to: actor.name, answer }),
      );
    }
  }

  /** A bot that cannot vouch for a chatter may get there first. Its refusal must not swallow the real command. */
  #outranks(actor: Actor, first: Heard, text: string): boolean {
    const higher = (actor.gm && !first.actor.gm) || actor.plays.length > first.actor.plays.length;
    const called = this.parts.ledger.game.table.party.some(({ id, asked }) => asked && actor.plays.includes(id));
    return higher && first.entry === undefined && (!first.answer.ok || first.vote === true || (text === '' && called));
  }
}
