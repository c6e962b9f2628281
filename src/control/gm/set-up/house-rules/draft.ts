// The game that is being edited. It stays on this device until it is played or discarded.
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Definition, GameFault, MoveRule } from '../../../../protocol/wire.ts';
import { recall, remember, streamId } from '../../../parts/commands/keys.ts';
import { t } from '../../../parts/words.ts';

export interface Draft {
  definition: Definition;
  /** Of the rules that it is to replace. */
  revision?: string | undefined;
  /** It is another game than the one in play, and no edit of that. */
  afresh: boolean;
  /** The ids that it began with. They never follow their labels, as the party's numbers are kept under them. */
  settled: string[];
}

/** Such as `moves.2.bands.0.when`, as faults give it. */
export type Path = string;

export interface Editing {
  draft: Draft;
  faults: GameFault[];
  /** Undefined takes the field, or the item of a list, away. */
  set(path: Path, value: unknown): void;
}

export const EditingContext = createContext<Editing | null>(null);
/** What an expression may name here, with what to call each. */
export const NamesContext = createContext<[id: string, label: string][]>([]);

export function useEditing(): Editing {
  const editing = useContext(EditingContext);
  if (!editing) throw new Error('No draft');
  return editing;
}

export function useValue<T>(path: Path): [T | undefined, (value: T | undefined) => void] {
  const { draft, set } = useEditing();
  const value = path
    .split('.')
    .reduce<unknown>((holder, key) => (holder as Record<string, unknown> | undefined)?.[key], draft.definition);
  return [value as T | undefined, (next) => set(path, next)];
}

export function withValue(holder: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const inner = withValue((holder as Record<string, unknown> | undefined)?.[key], rest, value);
  if (Array.isArray(holder))
    return holder.flatMap((item, i) => (String(i) !== key ? [item] : inner === undefined ? [] : [inner]));
  return { ...(holder as object), [key]: inner };
}

export function draftOf(definition: Definition, afresh: boolean, revision?: string): Draft {
  const { counters, moves, switches = [], hit } = definition;
  return {
    definition,
    revision,
    afresh,
    settled: [...counters, ...moves, ...switches, ...(hit?.flags ?? [])].map(({ id }) => id),
  };
}

const place = (): string => `house rules ${streamId()}`;

export function keptDraft(): Draft | undefined {
  return JSON.parse(recall(place()) || 'null') ?? undefined;
}

export function keepDraft(draft: Draft | undefined): void {
  remember(place(), JSON.stringify(draft ?? null));
}

/** One that nothing in the game has yet, as near to the label as an id can be. */
export function idFor(label: string, definition: Definition): string {
  const plain = label
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^a-z\d ]/g, '')
    .replace(/^[\d ]+/, '')
    .trim();
  const stem = plain.replace(/ +/g, '_').slice(0, 20) || 'new';
  const all = JSON.stringify(definition);
  let id = stem;
  for (let n = 2; all.includes(`"id":"${id}"`); n++) id = stem + n;
  return id;
}

const REFERRING = /"(?:when|if|value|counter|move|overflow|max|start|secret|waits|loss)":"([^"]*)"|\{(\w+)\}/g;

export function isUsed(id: string, definition: Definition): boolean {
  return [...JSON.stringify(definition).matchAll(REFERRING)].some(([, field, braced]) =>
    (field ?? braced)?.split(/\W+/).includes(id),
  );
}

type Names = [string, string][];

const labelled = (some: { id: string; label: string }[] = []): Names => some.map(({ id, label }) => [id, label]);

export function plainNames({ counters, switches }: Definition): Names {
  return [
    ...labelled(counters),
    ...Object.entries({
      hp: t('houseRules.hitPoints'),
      maxhp: t('houseRules.maxHitPoints'),
      is_up: t('houseRules.theyAreUp'),
      is_dying: t('houseRules.theyAreDying'),
      is_out: t('houseRules.theyAreUnconscious'),
      timed: t('houseRules.aCountdownRuns'),
    }),
    ...labelled(switches),
  ];
}

export function maximaOf({ counters }: Definition): Names {
  return counters.map(({ id, label }) => [`max${id}`, t('houseRules.labelMaximum', { label })]);
}

export function blowNames({ hit }: Definition): Names {
  return [['damage', t('houseRules.theDamage')], ...labelled(hit?.flags)];
}

export function namesBefore(definition: Definition, { on }: MoveRule): Names {
  const blow = Object.entries({
    lost: t('houseRules.hitPointsLost'),
    excess: t('houseRules.damagePast'),
    dropped: t('houseRules.dropsThem'),
  });
  const given: Names =
    on === 'hit' ? [...blowNames(definition), ...blow] : on === 'rest' ? [['days', t('houseRules.daysOfRest')]] : [];
  return [...given, ...plainNames(definition), ...maximaOf(definition)];
}

export function namesWithin(definition: Definition, move: MoveRule): Names {
  const { dice = [], formulas = [], amount } = move;
  return [
    ...dice.map(({ id, sides, label }, i): Names[number] => [
      id,
      label
        ? `${label} d${sides}`
        : i > 0
          ? t('houseRules.diePlaceD', { place: i + 1, sides })
          : t('houseRules.theDSides', { sides }),
    ]),
    ...formulas.map(({ id }): Names[number] => [id, id]),
    ...labelled(amount && [{ id: 'amount', label: amount.label }]),
    ...namesBefore(definition, move),
  ];
}
