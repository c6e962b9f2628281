import { helpFor, statusOf } from '../../src/chat/answers.ts';
import { isOverlong, OVERLONG, parseCommand } from '../../src/chat/parse.ts';
import { withoutQuotes } from '../../src/chat/reply.ts';
import { type Chatter, type Rights, THE_GM } from '../../src/chat/roles.ts';
import type { Settings } from '../../src/protocol/settings.ts';
import type { Answer } from '../../src/protocol/wire.ts';
import { refusal } from '../../src/rules/core/refusal.ts';
import type { Actor } from '../../src/rules/core/rule-set.ts';
import { rulebook } from '../../src/rules/registry.ts';
import type { Executed, Executor } from '../game/executor.ts';
import type { Ledger } from '../game/ledger.ts';
import type { Receipts } from '../game/receipts.ts';
import type { Identity } from '../storage/records.ts';
import type { Current } from '../storage/store.ts';
import type { Timeline } from '../timeline/spoiler-delay.ts';
import type { Chatters } from './chatters.ts';
import type { FunRolls } from './fun-rolls.ts';
import type { Votes } from './votes.ts';

/** A command from any source, with its prefix taken off. */
export interface Line {
  text: string;
  /** The same id again gets the first answer. */
  id?: string | undefined;
  /** Left out when the GM speaks. */
  chatter?: Chatter | undefined;
  rights: Rights | 'rehearsal';
}

export interface Heard extends Executed {
  actor: Actor;
  /** Not worth a line of chat, where Peril has the choice. */
  quiet?: boolean;
  vote?: boolean;
  /** This line's id had been answered before. */
  repeated?: true;
}

interface Parts {
  ledger: Pick<Ledger, 'game'>;
  timeline: Pick<Timeline, 'released'>;
  executor: Executor;
  receipts: Receipts;
  chatters: Chatters;
  funRolls: FunRolls;
  votes: Votes;
  settings: Current<Settings>;
  identity: Current<Identity>;
}

/** Turns a chat line into its answer. */
export class ChatCommands {
  constructor(private readonly parts: Parts) {}

  actorOf({ chatter, rights }: Line): Actor {
    return chatter ? this.parts.chatters.actorOf(chatter, rights, this.parts.ledger.game.table) : THE_GM;
  }

  answer(line: Line, actor: Actor, now: number): Heard {
    const { ledger, timeline, executor, receipts, funRolls, votes, settings, identity } = this.parts;
    const { id, text, chatter } = line;
    const { table } = ledger.game;
    const seated = actor.gm || actor.plays.length > 0;
    const answered = (given: Answer, durably: boolean = false): Heard => {
      const answer = seated || given.ok ? given : { ...given, reply: withoutQuotes(given.reply) };
      receipts.remember(id, { answer }, durably);
      return { answer, actor, airsAt: now, quiet: ['cooldown', 'muted', 'turned_off'].includes(answer.code ?? '') };
    };
    const intent = isOverlong(text) ? OVERLONG : parseCommand(rulebook, table, text, actor);
    if (!intent.ok) return answered(intent, seated);
    switch (intent.kind) {
      case 'command':
        return seated
          ? { ...executor.execute({ command: intent.command, actor, id }, now), actor }
          : answered(refusal('not_allowed', 'Only the GM can enter table dice.'));
      case 'fun':
        return { ...answered(funRolls.roll(table, intent.dice, actor, chatter, now)), staged: true };
      case 'vote':
        return { ...answered(votes.cast(intent.word, intent.who, chatter)), quiet: true, vote: true };
      case 'help':
        return answered({ ok: true, reply: helpFor(rulebook, table, actor, settings.value.prefix) });
      case 'watch': {
        const { origin, id } = identity.value;
        return answered(
          settings.value.watchPage
            ? { ok: true, reply: `Follow the party and check the dice at ${origin}/watch?s=${id}` }
            : refusal('turned_off', 'This stream has no watch page.'),
        );
      }
      case 'status': {
        // The GM's own routes give the truth at once. Anything said in chat waits for the video.
        const { game } = line.rights === 'rehearsal' ? ledger : timeline.released;
        return answered({ ok: true, reply: statusOf(rulebook, game, intent.who, now) });
      }
    }
  }
}
