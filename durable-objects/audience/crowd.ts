import { accountOf, type Chatter } from '../../src/chat/roles.ts';
import { hashOf } from '../../src/protocol/proof.ts';
import { SECOND } from '../../src/rules/core/model/limits.ts';
import type { Background } from '../platform/background.ts';
import { Recent } from '../platform/recent.ts';
import type { StoredVotes } from '../storage/documents.ts';
import type { Store } from '../storage/store.ts';

/** An object that is idle for 10 s forgets everything, so this is the longest that a save may wait. */
const LATEST_MS = 8000;
const SOONEST_MS = 2000;
const MOST_COOLING = 10_000;

/** Enough of a hash to tell one viewer from another. It goes by login, as some bots give no id. With no chatter, the GM's. */
export function shortIdOf(chatter: Chatter | undefined): string {
  return hashOf(chatter ? accountOf(chatter.login ? { ...chatter, id: '' } : chatter) : '').slice(0, 12);
}

/** What viewers have done lately. A raid must not write a row each, so it is one row, saved in batches. */
export class Crowd {
  readonly votes: StoredVotes;
  /** By voter. Their names are a row of their own, saved with the next votes. */
  readonly callers: Record<string, string>;
  readonly rolledAt: Recent<number> = new Recent(MOST_COOLING);
  callersChanged: boolean = false;
  /** For votes, which a crash should lose few of. */
  readonly saveSoon: () => void;
  readonly saveLater: () => void;
  #unsaved: boolean = false;

  constructor(
    private readonly store: Pick<Store, 'documents' | 'settings'>,
    background: Background,
  ) {
    const { crowd, callers } = store.documents;
    this.votes = crowd.value.votes;
    this.callers = callers.value;
    for (const [viewer, at] of crowd.value.rolledAt) this.rolledAt.set(viewer, at);
    const within = (ms: number): (() => void) => {
      const schedule = background.batched(ms, () => this.#unsaved && this.#save());
      return () => {
        this.#unsaved = true;
        schedule();
      };
    };
    this.saveSoon = within(SOONEST_MS);
    this.saveLater = within(LATEST_MS);
  }

  /** How long until they may roll again. */
  waitFor(viewer: string, now: number): number {
    return (this.rolledAt.get(viewer) ?? 0) + this.store.settings.value.chatterCooldownSeconds * SECOND - now;
  }

  #save(): void {
    const { crowd, callers } = this.store.documents;
    const rolledAt = [...this.rolledAt].filter(([viewer]) => this.waitFor(viewer, Date.now()) > 0);
    crowd.set({ votes: this.votes, rolledAt });
    if (this.callersChanged) callers.set(this.callers);
    this.#unsaved = false;
    this.callersChanged = false;
  }
}
