import { type Chatter, isListed } from '../../src/chat/roles.ts';
import { rendered } from '../../src/messages/render.ts';
import { headed, m, sentences, spoken } from '../../src/messages/text.ts';
import type { Reply } from '../../src/protocol/answers.ts';
import type { Settings } from '../../src/protocol/settings.ts';
import type { Badge, OverlayNews } from '../../src/protocol/wire.ts';
import type { Actor } from '../../src/rules/core/model/command.ts';
import { attempt, refusal } from '../../src/rules/core/model/refusal.ts';
import type { GameState } from '../../src/rules/core/model/state.ts';
import { throwNotation } from '../../src/rules/core/verbs/roll.ts';
import { rulesOf } from '../../src/rules/registry.ts';
import { RateLimiter } from '../access/rate-limiter.ts';
import type { Background } from '../platform/background.ts';
import { looseDice } from '../platform/random.ts';
import type { Current } from '../storage/document.ts';
import { type Crowd, shortIdOf } from './crowd.ts';

const CROWD_MS = 3000;

/** Rolls for fun. They touch nothing in the game. */
export class FunRolls {
  readonly #limiter: RateLimiter = new RateLimiter();
  readonly #overflow: Map<string, { verdict: Badge; count: number }> = new Map();

  constructor(
    private readonly crowd: Crowd,
    private readonly settings: Current<Settings>,
    private readonly background: Background,
    private readonly show: (news: OverlayNews) => void,
  ) {}

  roll(table: GameState, notation: string | undefined, actor: Actor, chatter: Chatter | undefined, now: number): Reply {
    const settings = this.settings.value;
    const limited = actor.gm ? undefined : chatter;
    const viewer = limited && shortIdOf(limited);
    if (limited && viewer) {
      if (!settings.funRolls) return refusal('turned_off', m('chat.funRollsOff'));
      if (isListed(settings.muted, limited)) return refusal('muted', m('chat.rollsMuted'));
      const wait = this.crowd.waitFor(viewer, now);
      if (wait > 0) return refusal('cooldown', m('chat.cooling', { time: spoken(wait) }));
    }
    const roll = looseDice();
    // N5: a viewer's label is not shown.
    const made = attempt(() => {
      if (notation !== undefined) return throwNotation(notation, roll);
      const rules = rulesOf(table);
      const thrown = rules.roll.forFun(table, roll);
      const about = m('chat.funRollAbout', { title: rules.roll.stakes(table).title });
      return {
        thrown,
        working: headed(String(thrown.total ?? thrown.dice[0]?.face), sentences([thrown.verdict.label, about])),
      };
    });
    if ('ok' in made) return made;
    const { thrown, working } = made;
    if (viewer) this.crowd.rolledAt.set(viewer, now);
    if (viewer && settings.chatterCooldownSeconds > 0) this.crowd.saveLater();
    // The players are few, and whether theirs was a roll for fun must not show in what viewers are told.
    if (viewer && actor.plays.length === 0 && !this.#limiter.take(settings.funRollsPerMinute, now)) {
      this.#joinCrowd(rendered(thrown.verdict, this.settings.value));
      return refusal('cooldown', m('chat.joinsCrowd'));
    }
    this.show({
      type: 'fun',
      roll: rendered({ name: actor.name, ...thrown }, this.settings.value),
      seed: roll(1_000_000),
    });
    return { ok: true, reply: m('chat.forFunRolls', { name: actor.name, working }) };
  }

  #joinCrowd(verdict: Badge): void {
    if (this.#overflow.size === 0) this.background.later(CROWD_MS, () => this.#showCrowd());
    this.#overflow.set(verdict.label, { verdict, count: (this.#overflow.get(verdict.label)?.count ?? 0) + 1 });
  }

  #showCrowd(): void {
    const tallies = [...this.#overflow.values()].sort((a, b) => b.count - a.count);
    this.#overflow.clear();
    const count = tallies.reduce((sum, tally) => sum + tally.count, 0);
    if (tallies[0]) this.show({ type: 'crowd', count, commonest: tallies[0].verdict });
  }
}
