import type { Text } from '../../../messages/text.ts';
import type { DieWanted } from './dice.ts';

export type RefusalCode =
  | 'unknown_command'
  | 'bad_argument'
  | 'unknown_name'
  | 'ambiguous_name'
  | 'bad_name'
  | 'over_limit'
  | 'not_allowed'
  | 'not_now'
  | 'bad_dice'
  | 'dice_needed'
  | 'stale'
  | 'slow_down'
  | 'cooldown'
  | 'muted'
  | 'turned_off';

export interface Refusal {
  ok: false;
  code: RefusalCode;
  reply: Text;
  /** With `dice_needed`: the next table die to ask for. */
  needs?: DieWanted;
}

/** Unwinds a decision. `attempt` turns it back into a value, so it never reaches a caller. */
class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.code);
  }
}

export function refusal(code: RefusalCode, reply: Text): Refusal {
  return { ok: false, code, reply };
}

export function refuse(code: RefusalCode, reply: Text, needs?: DieWanted): never {
  throw new Refused({ ...refusal(code, reply), ...(needs && { needs }) });
}

/** Refuses with the reason, if there is one. */
export function refuseIf(reason: Text | null | false): void {
  if (reason) refuse('not_now', reason);
}

export function attempt<T>(work: () => T): T | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refused) return error.refusal;
    throw error;
  }
}
