import { HEARD } from '../../src/chat/answers.ts';
import { commandIn, withoutMark } from '../../src/chat/clean.ts';
import { isOverlong } from '../../src/chat/parse.ts';
import type { Chatter, Rights } from '../../src/chat/roles.ts';
import { render } from '../../src/messages/render.ts';
import { m } from '../../src/messages/text.ts';
import type { Settings } from '../../src/protocol/settings.ts';
import type { Milestone } from '../../src/protocol/wire.ts';
import type { Actor } from '../../src/rules/core/model/command.ts';
import type { Ledger } from '../game/ledger.ts';
import { reach } from '../game/milestones.ts';
import type { Receipts } from '../game/receipts.ts';
import { Signal } from '../platform/signal.ts';
import type { Current, Document } from '../storage/document.ts';
import type { Store } from '../storage/store.ts';
import { disclosed, leadOf } from '../timeline/disclosure.ts';
import type { Timeline } from '../timeline/timeline.ts';
import type { ChatCommands, Heard } from './commands.ts';
import { Duplicates } from './duplicates.ts';
import type { Health } from './health.ts';
import type { Outbox } from './outbox.ts';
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
  timeline: Pick<Timeline, 'pending' | 'shownAt'>;
  health: Health;
  milestones: Document<Milestone[]>;
  outbox: Outbox;
  settings: Current<Settings>;
  store: Pick<Store, 'transaction' | 'afterwards'>;
}

/** Refusals that are not worth a line of chat, where Peril has the choice. */
const UNSPOKEN = ['cooldown', 'muted', 'turned_off', 'slow_down'];

function roleOf({ gm, plays }: Actor): 'gm' | 'player' | 'viewer' {
  return gm ? 'gm' : plays.length > 0 ? 'player' : 'viewer';
}

/** Where every source of real chat comes in. */
export class ChatIntake {
  readonly #duplicates: Duplicates = new Duplicates();
  readonly #answered: WeakSet<Heard> = new WeakSet();

  /** A line is about to be read, so whatever is due must be settled. */
  readonly arriving: Signal<[now: number]> = new Signal();

  constructor(private readonly parts: Parts) {}

  /** A bot must have its reply at once, so it gets one that is the same whatever the held dice are. */
  fromBot(line: SourceLine, now: number): string {
    const heard = this.#hear(line, now);
    const { timeline, outbox } = this.parts;
    const answer = disclosed(timeline.pending, 'audience', heard, this.parts.settings.value);
    if (answer) return answer.reply;
    // Where Peril speaks, its own copy of the line gets the answer.
    if (!outbox.speaksOn(line.chatter.platform)) this.#answerLater(heard, line, now);
    return render(HEARD, this.parts.settings.value);
  }

  /** A line from a chat source, which may be mere chatter, and which nobody else will answer. */
  fromSource(source: string, { id, text: typed, chatter }: ChatMessage, now: number): void {
    const text = commandIn(typed, this.parts.settings.value);
    if (text === null) return;
    this.arriving.emit(now);
    const line = { source, text, chatter, messageId: id, rights: 'gm' } as const;
    // Stored together, so that the reply takes the place of the announcement, and no crash comes between the two.
    this.parts.store.transaction(() => this.#answerLater(this.#hear(line, now), line, now));
  }

  /** Answers once, when it can spoil nothing: in chat if Peril can speak, and otherwise on the overlay. */
  #answerLater(heard: Heard, { chatter, messageId: parent }: SourceLine, now: number): void {
    const { outbox, settings, timeline } = this.parts;
    const { actor, answer, airsAt, entry, staged, vote, repeated } = heard;
    if (repeated || vote || UNSPOKEN.includes(answer.code ?? '') || this.#answered.has(heard)) return;
    this.#answered.add(heard);
    const viewer = roleOf(actor) === 'viewer';
    if (outbox.speaksOn(chatter.platform))
      outbox.say({ text: answer.reply, at: airsAt, parent, entry, minor: viewer }, now);
    else if (settings.value.overlayNotes && !viewer && !staged)
      outbox.note(render(actor.name, this.parts.settings.value), answer, airsAt > now ? timeline.shownAt : now, now);
  }

  #hear({ source, text, chatter, messageId, rights }: SourceLine, now: number): Heard {
    const { store, commands, receipts, health, milestones } = this.parts;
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
    else if (!isOverlong(text))
      store.afterwards(() => this.#duplicates.add(text, { at: now, id, chatter, sources: new Set([source]), heard }));
    const { ok, code, reply } = heard.answer;
    health.heard({
      at: now,
      source,
      name: render(actor.name, this.parts.settings.value),
      role: roleOf(actor),
      text: withoutMark(text),
      ok,
      code,
      reply: copied ? render(m('chat.anotherSourceHeard'), this.parts.settings.value) : reply,
    });
    reach(milestones, 'chat');
    return heard;
  }

  /** A bot that cannot vouch for a chatter may get there first. Its refusal must not swallow the real command. */
  #outranks(actor: Actor, first: Heard, text: string): boolean {
    const higher = (actor.gm && !first.actor.gm) || actor.plays.length > first.actor.plays.length;
    const { ledger, timeline } = this.parts;
    const called =
      leadOf(timeline.pending, 'live', 0).spoils ||
      ledger.game.table.party.some(({ id, asked }) => asked && actor.plays.includes(id));
    return higher && first.entry === undefined && (!first.answer.ok || first.vote === true || (text === '' && called));
  }
}
