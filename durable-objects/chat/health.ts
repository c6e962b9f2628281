// What each source of chat is doing, and the last lines heard.

import { type Locale, rendered } from '../../src/messages/render.ts';
import { gameWord, m, type Text } from '../../src/messages/text.ts';
import type { HeardLine, SourceHealth } from '../../src/protocol/wire.ts';
import { isSame } from '../../src/rules/core/model/game.ts';
import type { Background } from '../platform/background.ts';
import { Signal } from '../platform/signal.ts';
import type { Current, Document } from '../storage/document.ts';
import type { StoredHealth } from '../storage/documents.ts';

const MOST_LINES = 12;
const MOST_LETTERS = 200;
const SHOW_AFTER_MS = 700;
const SAVE_AFTER_MS = 8000;
/** Anyone can type a refused command or have a bot call, so those are saved only now and then. */
const STRANGERS_EVERY_MS = 5 * 60_000;

export class Health {
  readonly changed: Signal = new Signal();
  readonly #state: StoredHealth;
  readonly #show: () => void;
  readonly #save: () => void;

  constructor(
    stored: Document<StoredHealth>,
    private readonly settings: Current<Locale>,
    background: Background,
  ) {
    this.#state = stored.value;
    this.#show = background.batched(SHOW_AFTER_MS, () => this.changed.emit());
    this.#save = background.batched(SAVE_AFTER_MS, () =>
      stored.set(Object.assign(this.#state, { savedAt: Date.now() })),
    );
  }

  get sources(): SourceHealth[] {
    return rendered(
      Object.values(this.#state.sources).map((source) => ({ ...source, label: gameWord(source.name) })),
      this.settings.value,
    );
  }

  get lines(): HeardLine[] {
    return this.#state.lines;
  }

  set(name: string, state: SourceHealth['state'], detail: Text, byStranger: boolean = false): void {
    const { heardAt = null, ...was } = this.#state.sources[name] ?? {};
    if (isSame(was, { name, state, detail })) return;
    this.#state.sources[name] = { name, state, detail, heardAt };
    this.#changed(byStranger);
  }

  hasFailed(name: string): boolean {
    return this.#state.sources[name]?.state === 'failed';
  }

  botCalled(name: string, keyId: string, fault: Text | undefined): void {
    this.#state.botKeys = { ...this.#state.botKeys, [name]: keyId };
    this.set(name, fault ? 'failed' : 'ok', fault ?? m('chat.working'), true);
  }

  /** Anyone can call with a wrong key, so that is never reported. What is known is that a bot's own has gone. */
  keyRevoked(keyId: string): void {
    for (const [name, used] of Object.entries(this.#state.botKeys ?? {}))
      if (used === keyId) this.set(name, 'idle', m('chat.botLinkGone'));
  }

  forget(name: string): void {
    if (!this.#state.sources[name]) return;
    delete this.#state.sources[name];
    this.#changed(false);
  }

  heard(line: HeardLine): void {
    const clipped = (text: string): string => [...text.slice(0, 2 * MOST_LETTERS)].slice(0, MOST_LETTERS).join('');
    const lines = [{ ...line, text: clipped(line.text), reply: clipped(line.reply) }, ...this.#state.lines];
    // A raid's lines must not push out the table's.
    const viewers = lines.filter(({ role }) => role === 'viewer').slice(MOST_LINES / 2);
    this.#state.lines = lines.filter((kept) => !viewers.includes(kept)).slice(0, MOST_LINES);
    const source = this.#state.sources[line.source];
    if (source) source.heardAt = line.at;
    if (line.role === 'viewer' && line.code !== 'not_allowed') this.#show();
    else this.#changed(line.role === 'viewer');
  }

  #changed(byStranger: boolean): void {
    this.#show();
    if (!byStranger || Date.now() - this.#state.savedAt > STRANGERS_EVERY_MS) this.#save();
  }
}
