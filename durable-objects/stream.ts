import { teaserFor } from '../src/chat/answers.ts';
import { type Settings, settingsSchema } from '../src/protocol/settings.ts';
import type { Likeness, Milestone } from '../src/protocol/wire.ts';
import { nextDeadlineAt } from '../src/rules/core/clock.ts';
import type { Command } from '../src/rules/core/decide.ts';
import type { Actor } from '../src/rules/core/rule-set.ts';
import type { CharacterId } from '../src/rules/core/table.ts';
import { Alarm } from './alarm.ts';
import { Audience } from './audience.ts';
import type { Env } from './env.ts';
import { Hearing } from './hearing.ts';
import { Keyring } from './keyring.ts';
import { Ledger } from './ledger.ts';
import { Likenesses } from './likenesses.ts';
import { Sockets } from './sockets.ts';
import { type Outcome, Store } from './store/store.ts';

export interface Acted extends Outcome {
  /** From when chat may hear the answer. */
  airsAt: number;
  /** This command's id had been answered before. */
  repeated?: true;
}

const THE_BROADCAST: Actor = { name: 'The broadcast', gm: true, plays: [] };

/** One stream's parts, rebuilt from storage whenever its object wakes. */
export class Stream {
  readonly store: Store;
  readonly ledger: Ledger;
  readonly keys: Keyring;
  readonly sockets: Sockets;
  readonly audience: Audience;
  readonly hearing: Hearing;
  readonly likenesses: Likenesses;
  readonly alarm: Alarm;
  readonly id: string;
  #origin: string;
  #settings: Settings;
  #milestones: Milestone[];

  constructor(
    state: DurableObjectState,
    readonly env: Env,
  ) {
    this.store = new Store(state.storage);
    ({ id: this.id, origin: this.#origin } = this.store.require('identity'));
    this.#settings = settingsSchema.parse(this.store.require('settings'));
    this.#milestones = this.store.read('milestones') ?? [];
    this.ledger = new Ledger(this.store);
    this.keys = new Keyring(this.store);
    this.likenesses = new Likenesses(this.store, this.id);
    this.sockets = new Sockets(state);
    this.alarm = new Alarm(state.storage);
    this.audience = new Audience(this);
    this.hearing = new Hearing(this);
  }

  get settings(): Settings {
    return this.#settings;
  }

  get milestones(): Milestone[] {
    return this.#milestones;
  }

  reach(milestone: Milestone, now: number): void {
    if (this.#milestones.includes(milestone)) return;
    this.#milestones = [...this.#milestones, milestone];
    this.store.write('milestones', this.#milestones);
    this.audience.refreshGms(now);
  }

  likenessOf(id: CharacterId): Likeness {
    return this.likenesses.of(id);
  }

  get watchLink(): string {
    return `${this.#origin}/watch?s=${this.id}`;
  }

  /** Chat has no request to take an address from, so links use the one that the GM last opened. */
  reachedAt(origin: string): void {
    if (origin === this.#origin) return;
    this.store.write('identity', { ...this.store.require('identity'), origin });
    this.#origin = origin;
  }

  configure(settings: Settings, now: number): void {
    this.store.write('settings', settings);
    this.#settings = settings;
    this.hearing.keepGms(settings.gms);
    if (!settings.watchPage) this.sockets.dismiss('watcher');
    this.audience.refreshAll(now);
  }

  /** G3: settles every deadline that has passed. It runs before each command and read, so a late alarm is harmless. */
  settle(now: number): void {
    for (let due = this.ledger.nextDue(now); due; due = this.ledger.nextDue(now)) {
      this.audience.publish(this.ledger.commit(due), now);
      this.aimAlarm();
    }
  }

  /** Decides a command, stores it with its id, and only then tells anyone. */
  act(command: Command, actor: Actor, id: string | undefined, now: number): Acted {
    const { ledger, store } = this;
    const decision = ledger.decide(command, actor, now);
    const remember = (outcome: Outcome): void => {
      if (id !== undefined) store.answers.put(id, outcome);
    };
    if (!decision.ok) {
      remember({ answer: decision });
      return { answer: decision, airsAt: now };
    }
    const teaser = teaserFor(decision.moments);
    const outcome: Outcome = { answer: { ok: true, reply: decision.entry.text }, ...(teaser && { teaser }) };
    const change = ledger.commit(decision, () => remember(outcome));
    const airsAt = this.audience.publish(change, now);
    this.aimAlarm();
    if (decision.dice.length > 0) this.reach('test', now);
    return { ...outcome, airsAt };
  }

  /** G9: nobody dies off the air. */
  wentOffAir(now: number): void {
    if (this.#settings.pauseOffAir) this.act({ verb: 'pause', args: {} }, THE_BROADCAST, undefined, now);
  }

  aimAlarm(): void {
    const { table, clock } = this.ledger.game;
    this.alarm.aim([nextDeadlineAt(table, clock)]);
  }
}
