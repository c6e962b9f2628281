import { teaserFor } from '../src/chat/answers.ts';
import { type Settings, settingsSchema } from '../src/protocol/settings.ts';
import type { Appearance, Milestone } from '../src/protocol/wire.ts';
import { nextDeadlineAt } from '../src/rules/core/clock.ts';
import type { Command } from '../src/rules/core/decide.ts';
import type { ClockEvent } from '../src/rules/core/events.ts';
import { isDeath } from '../src/rules/core/game.ts';
import { HOUR } from '../src/rules/core/limits.ts';
import type { Actor } from '../src/rules/core/rule-set.ts';
import type { CharacterId } from '../src/rules/core/state.ts';
import { Keys } from './access/keys.ts';
import { Alarm } from './alarm.ts';
import { ChatCommands } from './chat/commands.ts';
import { Health } from './chat/health.ts';
import { ChatIntake } from './chat/intake.ts';
import { TwitchLink } from './chat/twitch/account.ts';
import { IrcSource } from './chat/twitch/irc-source.ts';
import { Rewards } from './chat/twitch/rewards.ts';
import { Votes } from './chat/votes.ts';
import { Broadcaster } from './delivery/broadcaster.ts';
import { Sockets } from './delivery/sockets.ts';
import type { Env } from './env.ts';
import { lastTime } from './game/history.ts';
import { type Change, Ledger } from './game/ledger.ts';
import { Portraits } from './game/portraits.ts';
import { type Receipt, Store } from './storage/store.ts';

export interface Acted extends Receipt {
  /** From when chat may hear the answer. */
  airsAt: number;
  /** The log entry that it made. */
  entry?: number;
  /** The overlay shows it. */
  staged?: boolean;
}

const THE_BROADCAST: Actor = { name: 'The broadcast', gm: true, plays: [] };
const THE_SILENCE: Actor = { name: 'Four hours without a command', gm: true, plays: [] };
/** A show that nobody ended must not listen to chat, or run a clock, for ever. */
const LEASE_MS = 4 * HOUR;

/** One stream's parts, rebuilt from storage whenever its object wakes. */
export class Stream {
  readonly store: Store;
  readonly ledger: Ledger;
  readonly keys: Keys;
  readonly sockets: Sockets;
  readonly audience: Broadcaster;
  readonly hearing: ChatCommands;
  readonly likenesses: Portraits;
  readonly votes: Votes;
  readonly health: Health;
  readonly switchboard: ChatIntake;
  readonly reader: IrcSource;
  readonly twitch: TwitchLink;
  readonly rewards: Rewards;
  readonly alarm: Alarm;
  readonly id: string;
  #origin: string;
  #settings: Settings;
  #milestones: Milestone[];
  #closed: boolean = false;

  constructor(
    state: DurableObjectState,
    readonly env: Env,
  ) {
    this.store = new Store(state.storage);
    ({ id: this.id, origin: this.#origin } = this.store.require('identity'));
    this.#settings = settingsSchema.parse(this.store.require('settings'));
    this.#milestones = this.store.read('milestones') ?? [];
    this.ledger = new Ledger(this.store);
    this.keys = new Keys(this.store);
    this.likenesses = new Portraits(this.store, this.id);
    this.sockets = new Sockets(state);
    this.alarm = new Alarm(state.storage);
    this.audience = new Broadcaster(this);
    this.hearing = new ChatCommands(this);
    this.votes = new Votes(this);
    this.health = new Health(this);
    this.switchboard = new ChatIntake(this);
    this.reader = new IrcSource(this);
    this.twitch = new TwitchLink(this);
    this.rewards = new Rewards(this);
  }

  get settings(): Settings {
    return this.#settings;
  }

  get milestones(): Milestone[] {
    return this.#milestones;
  }

  get watchLink(): string {
    return `${this.#origin}/watch?s=${this.id}`;
  }

  appearanceOf(id: CharacterId): Appearance {
    return this.likenesses.of(id);
  }

  reach(milestone: Milestone, now: number): void {
    if (this.#milestones.includes(milestone)) return;
    this.#milestones = [...this.#milestones, milestone];
    this.store.write('milestones', this.#milestones);
    if (milestone === 'chat') this.audience.refreshAll(now);
    else this.audience.refreshGms(now);
  }

  /** Chat has no request to take an address from, so links use the one that the GM last opened. */
  reachedAt(origin: string): void {
    if (origin === this.#origin) return;
    this.store.write('identity', { ...this.store.require('identity'), origin });
    this.#origin = origin;
  }

  configure(settings: Settings, now: number): void {
    const was = this.#settings;
    this.store.write('settings', settings);
    this.#settings = settings;
    this.hearing.keepGms(settings.gms);
    if (!settings.watchPage) this.sockets.dismiss('watcher');
    if (settings.channel !== was.channel) this.reader.startTrial(now);
    if (settings.prefix !== was.prefix || JSON.stringify(settings.shortForms) !== JSON.stringify(was.shortForms))
      void this.twitch.check();
    this.settle(now);
    this.audience.refreshAll(now);
  }

  /** G3: settles everything that has come due. It runs before each command and read, so a late alarm is harmless. */
  settle(now: number): void {
    const lapse = this.#lapseAt ?? Number.POSITIVE_INFINITY;
    const until = Math.min(now, lapse);
    for (let due = this.ledger.nextDue(until); due; due = this.ledger.nextDue(until))
      this.#publish(this.ledger.commit(due), now);
    if (lapse <= now) this.act({ verb: 'end', args: {} }, THE_SILENCE, undefined, lapse);
    const { wakeAt } = this.reader;
    this.reader.tend(now);
    if (this.reader.wakeAt !== wakeAt) this.aimAlarm();
  }

  /** Decides a command, stores it with its id, and only then tells anyone. */
  act(command: Command, actor: Actor, id: string | undefined, now: number): Acted {
    const { ledger, hearing } = this;
    const decision = ledger.decide(command, actor, now);
    if (!decision.ok) {
      // "Ana is in a crisis" would give away a die that is still rolling.
      const airsAt = decision.code === 'not_now' ? Math.max(now, this.audience.diceAiredAt) : now;
      const outcome: Receipt = {
        answer: decision,
        teaser: airsAt > now ? 'That was not done. Wait for the dice to land, and look again.' : undefined,
      };
      hearing.remember(id, outcome, true);
      return { ...outcome, airsAt };
    }
    const { entry, moments, dice } = decision;
    const outcome: Receipt = { answer: { ok: true, reply: entry.text }, teaser: teaserFor(moments) };
    const airsAt = this.#publish(
      ledger.commit(decision, () => hearing.remember(id, outcome, true)),
      now,
    );
    if (dice.length > 0) this.reach('test', now);
    return { ...outcome, airsAt, entry: entry.n, staged: moments.length > 0 };
  }

  /** G9: nobody dies off the air. */
  wentOffAir(id: string | undefined, now: number): void {
    if (this.#settings.pauseOffAir && !this.hearing.recall(id))
      this.act({ verb: 'pause', args: {} }, THE_BROADCAST, id, now);
  }

  aimAlarm(): void {
    const { table, clock } = this.ledger.game;
    if (!this.#closed)
      this.alarm.aim([nextDeadlineAt(table, clock), this.#lapseAt, this.reader.wakeAt, this.twitch.wakeAt]);
  }

  later(ms: number, work: () => void): void {
    setTimeout(() => this.#closed || work(), ms);
  }

  /** Gives a function that has `work` done soon, once, however often it is called meanwhile. */
  batched(ms: number, work: () => void): () => void {
    let due = false;
    return () => {
      if (due) return;
      due = true;
      this.later(ms, () => {
        due = false;
        work();
      });
    };
  }

  /** The stream is being deleted, and nothing that is pending may write to it again. */
  close(): void {
    this.#closed = true;
    this.reader.close();
    this.sockets.dismiss();
  }

  get #lapseAt(): number | null {
    return this.ledger.game.show === 'off' ? null : this.ledger.commandedAt + LEASE_MS;
  }

  #publish(change: Change, now: number): number {
    const { entry, before, moments } = change;
    const { show } = this.ledger.game;
    const opening = before.game.show === 'off' && show === 'on' && this.#settings.lastTimeCard ? lastTime(this) : [];
    const airsAt = this.audience.publish({ ...change, moments: [...opening, ...this.votes.close(change)] }, now);
    if (moments.some(({ kind }) => kind === 'coin') || entry.highlights.some(isDeath)) {
      this.twitch.say({ text: entry.text, at: airsAt, entry: entry.n });
    }
    for (const event of entry.events as ClockEvent[]) if (event.type === 'undone') this.twitch.unsay(event.target);
    if (before.game.show !== show) this.reader.endTrial();
    this.reader.tend(Math.max(now, Date.now()));
    this.aimAlarm();
    return airsAt;
  }
}
