import { m } from '../../../src/messages/text.ts';
import type { Settings } from '../../../src/protocol/settings.ts';
import { MINUTE } from '../../../src/rules/core/model/limits.ts';
import { IRC_URL, IrcReader } from '../../../src/twitch/irc.ts';
import type { Current, Document } from '../../storage/document.ts';
import { type ChatListener, type ChatSource, LOOK_IN_EVERY_MS, NO_ALLOWANCE } from '../source.ts';

const SOURCE = 'Twitch chat';

const TRIAL_MS = 15 * MINUTE;

interface Parts {
  url: string | undefined;
  listener: ChatListener;
  settings: Current<Settings>;
  /** Until when it listens with no show on, so that the GM can try chat out. */
  trialUntil: Document<number>;
  inShow(): boolean;
}

/** Holds the IRC socket while a show is on. An open socket keeps the object awake, which is billed. */
export class IrcSource implements ChatSource {
  #reader: IrcReader | undefined;
  #checkAt: number = 0;

  constructor(private readonly parts: Parts) {}

  get wakeAt(): number | null {
    return this.#reader ? this.#checkAt : null;
  }

  hears(): boolean {
    return !!this.#reader?.joined;
  }

  settle(now: number): void {
    const { settings, listener, trialUntil, inShow } = this.parts;
    const { channel } = settings.value;
    const { allowsChat } = listener.allowance;
    const wanted = allowsChat && (inShow() || now < trialUntil.value) ? channel : '';
    if (this.#reader?.channel !== wanted) this.#close();
    if (!channel) listener.health.forget(SOURCE);
    else if (!wanted) listener.health.set(SOURCE, 'idle', allowsChat ? m('twitch.listensWhileEpisode') : NO_ALLOWANCE);
    if (!wanted || (this.#reader && now < this.#checkAt)) return;
    this.#reader ??= this.#open(wanted);
    this.#reader.check();
    this.#checkAt = now + LOOK_IN_EVERY_MS;
  }

  async check(now: number): Promise<void> {
    this.#startTrial(now);
  }

  settingsChanged(was: Settings, now: number): void {
    if (this.parts.settings.value.channel !== was.channel) this.#startTrial(now);
  }

  allowanceChanged(now: number): void {
    this.settle(now);
  }

  showChanged(now: number): void {
    if (this.parts.trialUntil.value !== 0) this.parts.trialUntil.set(0);
    this.settle(now);
  }

  async disconnect(): Promise<void> {
    this.#close();
  }

  #startTrial(now: number): void {
    if (this.parts.settings.value.channel) this.parts.trialUntil.set(now + TRIAL_MS);
    this.#checkAt = now;
    this.settle(now);
  }

  #close(): void {
    this.#reader?.close();
    this.#reader = undefined;
  }

  #open(channel: string): IrcReader {
    const { listener, url } = this.parts;
    listener.health.set(SOURCE, 'idle', m('twitch.joining', { channel }));
    return new IrcReader(url || IRC_URL, channel, {
      received: () => listener.allowance.spend(1, Date.now()),
      // An exception would close the socket, and lose the lines after this one.
      heard: (message) => listener.background.run(() => listener.heard(SOURCE, message, Date.now())),
      gifted: (gift) => listener.background.run(() => listener.gifted(SOURCE, gift, Date.now())),
      changed: (fault) =>
        listener.health.set(SOURCE, fault ? 'failed' : 'ok', fault ?? m('twitch.listeningTo', { channel })),
    });
  }
}
