import { MINUTE } from '../../../src/rules/core/limits.ts';
import { IRC_URL, IrcReader } from '../../../src/twitch/irc.ts';
import type { Stream } from '../../stream.ts';

const SOURCE = 'Twitch chat';
/** Evictions and deploys close the socket without a word, so the alarm looks in this often. */
const CHECK_EVERY_MS = 30_000;
const TRIAL_MS = 15 * MINUTE;

/** Holds the IRC socket while a show is on. An open socket keeps the object awake, which is billed. */
export class IrcSource {
  #reader: IrcReader | undefined;
  #trialUntil: number;
  #checkAt: number = 0;

  constructor(private readonly stream: Stream) {
    this.#trialUntil = stream.store.read('trialUntil') ?? 0;
  }

  get wakeAt(): number | null {
    return this.#reader ? this.#checkAt : null;
  }

  /** Listens for a while with no show on, so that the GM can try chat out. */
  startTrial(now: number): void {
    if (!this.stream.settings.channel) return;
    this.#trialUntil = now + TRIAL_MS;
    this.#checkAt = now;
    this.stream.store.write('trialUntil', this.#trialUntil);
  }

  endTrial(): void {
    if (this.#trialUntil === 0) return;
    this.#trialUntil = 0;
    this.stream.store.write('trialUntil', 0);
  }

  tend(now: number): void {
    const { settings, ledger, health } = this.stream;
    const wanted = ledger.game.show !== 'off' || now < this.#trialUntil ? settings.channel : '';
    if (this.#reader?.channel !== wanted) this.close();
    if (!settings.channel) health.forget(SOURCE);
    else if (!wanted) health.set(SOURCE, 'idle', 'Listens while a show is on.');
    if (!wanted || (this.#reader && now < this.#checkAt)) return;
    this.#reader ??= this.#open(wanted);
    this.#reader.check();
    this.#checkAt = now + CHECK_EVERY_MS;
  }

  close(): void {
    this.#reader?.close();
    this.#reader = undefined;
  }

  #open(channel: string): IrcReader {
    const { health, switchboard, env } = this.stream;
    health.set(SOURCE, 'idle', `Joining ${channel}…`);
    return new IrcReader(env.TWITCH_IRC_URL || IRC_URL, channel, {
      heard(message) {
        try {
          switchboard.hearTwitch(SOURCE, message, Date.now());
        } catch (error) {
          // An exception would close the socket, and lose the lines after this one.
          console.error('A chat line failed', error);
        }
      },
      changed: (fault) => health.set(SOURCE, fault ? 'failed' : 'ok', fault ?? `Listening to ${channel}.`),
    });
  }
}
