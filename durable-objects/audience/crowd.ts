import { accountOf, type Chatter } from '../../src/chat/roles.ts';
import { hashOf } from '../../src/protocol/proof.ts';
import type { Background } from '../platform/background.ts';
import type { StoredCrowd } from '../storage/documents.ts';
import type { Store } from '../storage/store.ts';

/** An object that is idle for 10 s forgets everything, so this is the longest that a save may wait. */
const LATEST_MS = 8000;
const SOONEST_MS = 2000;

/** Enough of a hash to tell one viewer from another. It goes by login, as some bots give no id. With no chatter, the GM's. */
export function shortIdOf(chatter: Chatter | undefined): string {
  return hashOf(chatter ? accountOf(chatter.login ? { ...chatter, id: '' } : chatter) : '').slice(0, 12);
}

/** What viewers have done lately. A raid must not write a row each, so it is one row, saved in batches. */
export class Crowd {
  /** As it was at the wake. */
  readonly stored: StoredCrowd;
  readonly callers: Record<string, string>;
  /** Votes, which a crash should lose few of. */
  readonly saveSoon: () => void;
  readonly saveLater: () => void;
  #unsaved: boolean = false;
  #callersUnsaved: boolean = false;

  constructor(store: Store, background: Background, latest: () => StoredCrowd, saved: () => void) {
    this.stored = store.read('crowd') ?? { votes: {}, rolledAt: [] };
    this.callers = store.read('callers') ?? {};
    const within = (ms: number): (() => void) => {
      const schedule = background.batched(ms, () => {
        if (!this.#unsaved) return;
        this.#unsaved = false;
        store.write('crowd', latest());
        if (this.#callersUnsaved) store.write('callers', this.callers);
        this.#callersUnsaved = false;
        saved();
      });
      return () => {
        this.#unsaved = true;
        schedule();
      };
    };
    this.saveSoon = within(SOONEST_MS);
    this.saveLater = within(LATEST_MS);
  }

  /** Their names are a row of their own, saved with the next votes. */
  callersChanged(): void {
    this.#callersUnsaved = true;
  }
}
