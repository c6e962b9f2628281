import type { Milestone } from '../../src/protocol/wire.ts';
import type { Document } from '../storage/document.ts';

/** Notes that a stream has seen something work, for its checklist. */
export function reach(milestones: Document<Milestone[]>, milestone: Milestone): void {
  if (!milestones.value.includes(milestone)) milestones.set([...milestones.value, milestone]);
}
