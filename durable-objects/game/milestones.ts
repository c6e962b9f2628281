import type { Milestone } from '../../src/protocol/wire.ts';
import type { Document } from '../storage/store.ts';

/** What a stream has seen work at least once, for its checklist. */
export class Milestones {
  constructor(
    private readonly stored: Document<Milestone[]>,
    private readonly changed: (milestone: Milestone) => void,
  ) {}

  get reached(): Milestone[] {
    return this.stored.value;
  }

  reach(milestone: Milestone): void {
    if (this.reached.includes(milestone)) return;
    this.stored.set([...this.reached, milestone]);
    this.changed(milestone);
  }
}
