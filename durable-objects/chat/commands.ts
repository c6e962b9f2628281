import { type Intent, isOverlong, OVERLONG, parseCommand } from '../../src/chat/parse.ts';
import { type Chatter, type Rights, THE_GM } from '../../src/chat/roles.ts';
import { answerOf, type Reply } from '../../src/protocol/answers.ts';
import { briefsOf, type ViewContext } from '../../src/protocol/views.ts';
import type { Actor } from '../../src/rules/core/model/command.ts';
import type { Refusal } from '../../src/rules/core/model/refusal.ts';
import { rulesOf } from '../../src/rules/registry.ts';
import type { FunRolls } from '../audience/fun-rolls.ts';
import type { Executed, Executor } from '../game/executor.ts';
import type { Ledger } from '../game/ledger.ts';
import type { Receipts } from '../game/receipts.ts';
import { type Basis, leadOf } from '../timeline/disclosure.ts';
import type { Timeline } from '../timeline/timeline.ts';
import type { Chatters } from './chatters.ts';
import type { PublicAnswers } from './public-answers.ts';

/** A command from any source, with its prefix taken off. */
export interface Line {
  text: string;
  /** The same id again gets the first answer. */
  id?: string | undefined;
  /** Left out when the GM speaks. */
  chatter?: Chatter | undefined;
  /** In a rehearsal only the GM gets the answer, so it is the truth at once. */
  rights: Rights | 'rehearsal';
  /** A vote is only being tried out. */
  uncounted?: boolean;
}

export interface Heard extends Executed {
  actor: Actor;
  vote?: boolean;
  /** This line's id had been answered before. */
  repeated?: true;
}

interface Parts {
  ledger: Pick<Ledger, 'position'>;
  timeline: Pick<Timeline, 'released' | 'pending'>;
  executor: Pick<Executor, 'execute'>;
  receipts: Receipts;
  chatters: Chatters;
  funRolls: FunRolls;
  publicAnswers: PublicAnswers;
  context: Pick<ViewContext, 'appearanceOf' | 'settings'>;
}

/** Turns a chat line into its answer. A command acts on the live game; all else is answered from the released one. */
export class ChatCommands {
  constructor(private readonly parts: Parts) {}

  actorOf({ chatter, rights }: Line): Actor {
    return chatter ? this.parts.chatters.actorOf(chatter, rights, this.parts.ledger.position.game.table) : THE_GM;
  }

  /** Whether it matters who said this. Anyone may vote or ask. */
  needsRights(text: string, chatter: Chatter, rights: Rights): boolean {
    const { table } = this.parts.ledger.position.game;
    const actor = this.parts.chatters.wouldBe(chatter, rights, table);
    if (!actor.gm && actor.plays.length === 0) return false;
    const intent = isOverlong(text)
      ? OVERLONG
      : parseCommand(rulesOf(table), table, text, actor, this.parts.context.settings);
    return !intent.ok || !['vote', 'watch', 'status', 'top', 'score', 'boons'].includes(intent.kind);
  }

  /** A line from the table that full names make no sense of may use the brief ones, which are on every screen. */
  #read(text: string, actor: Actor): Intent | Refusal {
    const { ledger, context } = this.parts;
    const { table } = ledger.position.game;
    const intent = parseCommand(rulesOf(table), table, text, actor, context.settings);
    if (intent.ok || intent.code !== 'unknown_name' || !(actor.gm || actor.plays.length > 0)) return intent;
    const briefs = briefsOf(table, context);
    const party = table.party.map((one, i) => ({ ...one, name: briefs[i]?.replace('…', '') ?? one.name }));
    const again = parseCommand(rulesOf(table), { ...table, party }, text, actor, context.settings);
    return again.ok && again.kind === 'command' ? again : intent;
  }

  answer({ id, text, chatter, rights, uncounted }: Line, actor: Actor, now: number): Heard {
    const { ledger, timeline, executor, receipts, chatters, funRolls, publicAnswers } = this.parts;
    const intent = isOverlong(text) ? OVERLONG : this.#read(text, actor);
    if (intent.ok && intent.kind === 'command')
      return { ...executor.execute({ command: intent.command, actor, id }, now), actor };

    const answered = (given: Reply, to: Actor, basis: Basis): Heard => {
      const answer = answerOf(
        given,
        this.parts.context.settings,
        given.ok || to.gm || to.plays.length > 0 ? undefined : { for: 'viewer' },
      );
      const heard = { ...leadOf(timeline.pending, basis, now), answer, actor };
      receipts.remember(id, heard, !intent.ok && actor.gm);
      return heard;
    };
    if (!intent.ok) return answered(intent, actor, 'cast');

    const vote = intent.kind === 'vote';
    const seen = rights === 'rehearsal' && !vote ? ledger.position : timeline.released;
    if (intent.kind === 'fun') {
      // A player's bare line is a real roll if the GM has called for one, and a held die can bear on that.
      const basis = intent.dice === undefined && actor.plays.length > 0 ? 'live' : 'cast';
      const reply = funRolls.roll(seen.game.table, intent.dice, actor, chatter, now);
      return { ...answered(reply, actor, basis), staged: true };
    }
    const asker = chatter ? chatters.actorOf(chatter, rights, seen.game.table) : actor;
    const reply = publicAnswers.to(intent, seen, asker, uncounted && vote ? null : chatter, now);
    return { ...answered(reply, asker, 'released'), vote };
  }
}
