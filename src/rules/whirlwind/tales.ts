import type { Tale } from '../core/model/rule-set.ts';
import { ATTRIBUTES, type Sheet, type Whirlwind } from './model.ts';

export function taleOf(event: Whirlwind['event']): Tale | undefined {
  switch (event.type) {
    case 'perilRolled': {
      const kind = ATTRIBUTES[event.face - 1];
      return { kind: 'injury', begins: kind && `injury ${kind}` };
    }
    case 'healed':
      return { kind: 'healing', ends: [`injury ${event.kind}`] };
    case 'refreshed':
      return { ends: ['injury'] };
    default:
      return event.type === 'noted' ? { kind: 'note' } : undefined;
  }
}

export function factsOf({ injuries = [], marked }: Partial<Sheet>): string[] {
  return [...injuries.map(({ kind }) => `injury ${kind}`), ...(marked === false ? [] : ['marked'])];
}
