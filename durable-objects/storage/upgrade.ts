// The one place where what an earlier, or a later, Peril wrote becomes what this one expects: at a wake and at an import.

import type * as z from 'zod';
import { type Look, lookSchema, type Settings, settingsSchema } from '../../src/protocol/settings.ts';
import { fromReleased } from '../../src/released/states.ts';
import { upgradeState } from '../../src/rules/core/engine/upgrade.ts';
import type { GameState } from '../../src/rules/core/model/state.ts';
import { isRecord } from '../../src/rules/core/model/values.ts';
import { rulesOf } from '../../src/rules/registry.ts';

/** The fields of `stored` that `known` has too, at every depth. */
function knownFields(known: object, stored: unknown): Record<string, unknown> {
  const fields = isRecord(stored) ? stored : {};
  return Object.fromEntries(
    Object.entries(known).flatMap(([name, usual]) => {
      const value = fields[name];
      if (value === undefined) return [];
      return [[name, isRecord(usual) && isRecord(value) ? knownFields(usual, value) : value]];
    }),
  );
}

/** `value` laid over `stored` at every depth, so that the fields which it does not name are kept. */
export function laidOver<Value extends object>(stored: unknown, value: Value): Value {
  const fields = isRecord(stored) ? stored : {};
  const known = Object.entries(value).map(([name, one]) => [name, isRecord(one) ? laidOver(fields[name], one) : one]);
  return { ...fields, ...Object.fromEntries(known) };
}

/** Reads a stored object whose every field has a usual value. */
export class Defaulted<Value extends object> {
  constructor(
    private readonly schema: z.ZodType<Value>,
    readonly usual: Value,
  ) {}

  /** Whether the API would have taken every field that this version knows. */
  accepts(stored: unknown): boolean {
    return isRecord(stored) && this.schema.safeParse({ ...this.usual, ...knownFields(this.usual, stored) }).success;
  }

  /** As it is read, with the fields that this version does not know. */
  whole(stored: unknown): Value {
    return laidOver(stored, this.read(stored));
  }

  /** A field that is missing, or holds what only another version allows, gets its usual value. */
  read(stored: unknown): Value {
    const fields = { ...this.usual, ...knownFields(this.usual, stored) };
    const { data, error } = this.schema.safeParse(fields);
    const wrong = error?.issues.map(({ path }) => path[0]) ?? [];
    const mended = Object.entries(this.usual).filter(([name]) => wrong.includes(name));
    return data ?? this.schema.parse({ ...fields, ...Object.fromEntries(mended) });
  }
}

export const SETTINGS: Defaulted<Settings> = new Defaulted(settingsSchema, settingsSchema.parse({ name: 'Peril' }));
export const LOOK: Defaulted<Look> = new Defaulted(lookSchema, lookSchema.parse({}));

export function readState(stored: GameState): GameState {
  return upgradeState(rulesOf(stored), { ...stored, party: stored.party.map(fromReleased) });
}
