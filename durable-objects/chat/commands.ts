import { helpFor, statusOf } from '../../src/chat/answers.ts';
import { isOverlong, OVERLONG, parseCommand } from '../../src/chat/parse.ts';
import { withoutQuotes } from '../../src/chat/reply.ts';
import { actorOf, type Chatter, type Pins, type Rights, THE_GM } from '../../src/chat/roles.ts';
import type { Answer } from '../../src/protocol/wire.ts';
import { refusal } from '../../src/rules/core/refusal.ts';
import type { Actor } from '../../src/rules/core/rule-set.ts';
import { rulebook } from '../../src/rules/registry.ts';
import { Recent } from '../access/rate-limiter.ts';
import type { Receipt } from '../storage/store.ts';
import type { Acted, Stream } from '../stream.ts';
import { FunRolls } from './fun-rolls.ts';

const MOST_REMEMBERED = 10_000;

/** A command from any source, with its prefix taken off. */
export interface Line {
  text: string;
  /** The same id again gets the first answer. */
  id?: string | undefined;
  /** Left out when the GM speaks. */
  chatter?: Chatter | undefined;
  rights: Rights | 'rehearsal';
}

export interface Heard extends Acted {
  actor: Actor;
  /** Not worth a line of chat, where Peril has the choice. */
  quiet?: boolean;
  vote?: boolean;
  /** This line's id had been answered before. */
  repeated?: true;
}

/** Turns a chat line into its answer. */
export class ChatCommands {
  /** Answers that changed nothing and are not worth a stored row. */
  readonly #answered: Recent<Receipt> = new Recent(MOST_REMEMBERED);
  readonly #fun: FunRolls;
  #pins: Pins;

  constructor(private readonly stream: Stream) {
    this.#fun = new FunRolls(stream);
    this.#pins = stream.store.read('pins') ?? {};
  }

  recall(id: string | undefined): Receipt | undefined {
    return id === undefined ? undefined : (this.#answered.get(id) ?? this.stream.store.answers.get(id));
  }

  remember(id: string | undefined, { answer, teaser }: Receipt, durably: boolean): void {
    if (id !== undefined && durably) this.stream.store.answers.put(id, { answer, teaser });
    else if (id !== undefined) this.#answered.set(id, { answer, teaser });
  }

  actorOf({ chatter, rights }: Line): Actor {
    if (!chatter) return THE_GM;
    const { ledger, settings, store } = this.stream;
    const { actor, pinned } = actorOf(chatter, ledger.game.table, settings, this.#pins, rights);
    if (Object.keys(pinned).length > 0) {
      store.write('pins', { ...this.#pins, ...pinned });
      this.#pins = { ...this.#pins, ...pinned };
    }
    return actor;
  }

  answer(line: Line, actor: Actor, now: number): Heard {
    const { stream } = this;
    const { id, text, chatter } = line;
    const { table } = stream.ledger.game;
    const seated = actor.gm || actor.plays.length > 0;
    const answered = (given: Answer, durably: boolean = false): Heard => {
      const answer = seated || given.ok ? given : { ...given, reply: withoutQuotes(given.reply) };
      this.remember(id, { answer }, durably);
      return { answer, actor, airsAt: now, quiet: ['cooldown', 'muted', 'turned_off'].includes(answer.code ?? '') };
    };
    const intent = isOverlong(text) ? OVERLONG : parseCommand(rulebook, table, text, actor);
    if (!intent.ok) return answered(intent, seated);
    switch (intent.kind) {
      case 'command':
        return seated
          ? { ...stream.act(intent.command, actor, id, now), actor }
          : answered(refusal('not_allowed', 'Only the GM can enter table dice.'));
      case 'fun':
        return { ...answered(this.#fun.roll(intent.dice, actor, chatter, now)), staged: true };
      case 'vote':
        return { ...answered(stream.votes.cast(intent.word, intent.who, chatter)), quiet: true, vote: true };
      case 'help':
        return answered({ ok: true, reply: helpFor(rulebook, table, actor, stream.settings.prefix) });
      case 'watch':
        return answered(
          stream.settings.watchPage
            ? { ok: true, reply: `Follow the party and check the dice at ${stream.watchLink}` }
            : refusal('turned_off', 'This stream has no watch page.'),
        );
      case 'status': {
        // The GM's own routes give the truth at once. Anything said in chat waits for the video.
        const { game } = line.rights === 'rehearsal' ? stream.ledger.position : stream.audience.publicPosition;
        return answered({ ok: true, reply: statusOf(rulebook, game, intent.who, now) });
      }
    }
  }

  /** A GM who is struck off and named again may be another account by then. */
  keepGms(gms: readonly string[]): void {
    const kept = Object.entries(this.#pins).filter(
      ([pin]) => !pin.startsWith('gm ') || gms.includes(pin.slice('gm '.length)),
    );
    if (kept.length === Object.keys(this.#pins).length) return;
    this.#pins = Object.fromEntries(kept);
    this.stream.store.write('pins', this.#pins);
  }
}
