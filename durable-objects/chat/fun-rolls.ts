import { accountOf, type Chatter, isListed } from '../../src/chat/roles.ts';
import type { Settings } from '../../src/protocol/settings.ts';
import type { Answer, Badge, News } from '../../src/protocol/wire.ts';
import { SECOND } from '../../src/rules/core/limits.ts';
import { attempt, refusal } from '../../src/rules/core/refusal.ts';
import type { Actor } from '../../src/rules/core/rule-set.ts';
import type { GameState } from '../../src/rules/core/state.ts';
import { spoken } from '../../src/rules/core/words.ts';
import { throwNotation } from '../../src/rules/mechanics/roll-verb.ts';
import { rulebook } from '../../src/rules/registry.ts';
import { RateLimiter } from '../access/rate-limiter.ts';
import { looseDice } from '../random.ts';
import { Recent } from '../recent.ts';
import type { Current } from '../storage/store.ts';
import type { Timers } from '../timers.ts';

const MOST_REMEMBERED = 20_000;
const CROWD_MS = 3000;

/** Rolls for fun. They touch nothing that is stored. */
export class FunRolls {
  readonly #lastRolled: Recent<number> = new Recent(MOST_REMEMBERED);
  readonly #limiter: RateLimiter = new RateLimiter();
  readonly #crowd: Map<string, { verdict: Badge; count: number }> = new Map();

  constructor(
    private readonly settings: Current<Settings>,
    private readonly timers: Timers,
    private readonly show: (news: News) => void,
  ) {}

  roll(
    table: GameState,
    notation: string | undefined,
    actor: Actor,
    chatter: Chatter | undefined,
    now: number,
  ): Answer {
    const settings = this.settings.value;
    const limited = actor.gm ? undefined : chatter;
    if (limited) {
      if (!settings.funRolls) return refusal('turned_off', 'Rolls for fun are turned off on this stream.');
      if (isListed(settings.muted, limited)) return refusal('muted', 'The GM has muted your rolls.');
      const wait = (this.#lastRolled.get(accountOf(limited)) ?? 0) + settings.chatterCooldownSeconds * SECOND - now;
      if (wait > 0) return refusal('cooldown', `Your dice are cooling. Roll again in ${spoken(wait)}.`);
    }
    const roll = looseDice();
    const thrown = attempt(() =>
      notation === undefined ? rulebook.rulesOf(table).rollForFun(table, roll) : throwNotation(notation, roll),
    );
    if ('ok' in thrown) return thrown;
    if (limited) this.#lastRolled.set(accountOf(limited), now);
    if (limited && !this.#limiter.take(settings.funRollsPerMinute, now)) {
      this.#joinCrowd(thrown.verdict);
      return refusal('cooldown', 'Chat is rolling fast, so your roll joins the crowd’s tally on the overlay.');
    }
    this.show({ type: 'fun', roll: { name: actor.name, ...thrown }, seed: roll(1_000_000) });
    const { label, detail } = thrown.verdict;
    const result =
      notation === undefined ? `${thrown.total ?? thrown.dice[0]?.face}: ${label}` : `${detail} = ${label}`;
    return { ok: true, reply: `For fun, ${actor.name} rolls ${result}.` };
  }

  #joinCrowd(verdict: Badge): void {
    if (this.#crowd.size === 0) this.timers.later(CROWD_MS, () => this.#showCrowd());
    this.#crowd.set(verdict.label, { verdict, count: (this.#crowd.get(verdict.label)?.count ?? 0) + 1 });
  }

  #showCrowd(): void {
    const tallies = [...this.#crowd.values()].sort((a, b) => b.count - a.count);
    this.#crowd.clear();
    const count = tallies.reduce((sum, tally) => sum + tally.count, 0);
    if (tallies[0]) this.show({ type: 'crowd', count, commonest: tallies[0].verdict });
  }
}
