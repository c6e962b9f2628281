// What a band does.

import type { VNode } from 'preact';
import type { Definition, Effect } from '../../../../protocol/wire.ts';
import { maximaOf, type Path, useEditing } from './draft.ts';
import { Formula, OptionalFormula } from './expressions.tsx';
import { Choice, Items, Switch, Words } from './fields.tsx';

const KINDS: Record<Effect['do'], string> = {
  add: 'Add to a counter',
  set: 'Set a counter',
  status: 'Change how they are',
  condition: 'Give a condition',
  injure: 'Give an injury',
  countdown: 'Start a countdown',
  table: 'Roll on a table',
  run: 'Start another move',
  show: 'Show words on air',
};
const STATUSES = { active: 'Back up', dying: 'Dying', resting: 'Unconscious', dead: 'Dead' };
const BRACES = 'A name in braces, such as {hp}, shows its number';

export function startedByOthers({ moves }: Definition): [string, string][] {
  return moves.filter(({ on }) => on === 'run').map(({ id, label }) => [id, label]);
}

function targetsOf(definition: Definition): [string, string][] {
  return [
    ...definition.counters.map(({ id, label }): [string, string] => [id, label]),
    ['hp', 'Hit points'],
    ...maximaOf(definition),
  ];
}

function freshEffect(kind: Effect['do'], definition: Definition): Effect {
  const [counter = 'hp', move = 'none'] = [definition.counters[0]?.id, startedByOthers(definition)[0]?.[0]];
  if (kind === 'add' || kind === 'set') return { do: kind, counter, value: 1 };
  if (kind === 'status') return { do: kind, status: 'dead' };
  if (kind === 'countdown') return { do: kind, value: 3, unit: 'rounds', move };
  return kind === 'run' ? { do: kind, move } : { do: kind, name: '' };
}

function summaryOf(effect: Effect, definition: Definition): string {
  const called = (id: string): string =>
    new Map([...targetsOf(definition), ...startedByOthers(definition)]).get(id) ?? id;
  if ('counter' in effect)
    return effect.do === 'add'
      ? `Add ${effect.value} to ${called(effect.counter)}`
      : `Set ${called(effect.counter)} to ${effect.value}`;
  if (effect.do === 'status') return STATUSES[effect.status];
  if (effect.do === 'countdown') return `${called(effect.move)} in ${effect.value} ${effect.unit}`;
  return `${KINDS[effect.do]}: ${effect.do === 'run' ? called(effect.move) : effect.name}`;
}

function EffectFields({ path, effect }: { path: Path; effect: Effect }): VNode {
  const {
    draft: { definition },
    set,
  } = useEditing();
  const at = (key: string): { path: Path } => ({ path: `${path}.${key}` });
  const kind = effect.do;
  return (
    <>
      <Choice
        {...at('do')}
        label="What happens"
        choices={Object.entries(KINDS)}
        chosen={(own) => set(path, { ...freshEffect(own as Effect['do'], definition), if: effect.if })}
      />
      {'counter' in effect && <Choice {...at('counter')} label="Which counter" choices={targetsOf(definition)} />}
      {kind === 'status' && <Choice {...at('status')} label="They are" choices={Object.entries(STATUSES)} />}
      {'name' in effect && (
        <Words
          {...at('name')}
          label={kind === 'table' ? 'The table’s title' : kind === 'show' ? 'The big words' : 'What it is called'}
        />
      )}
      {('counter' in effect || kind === 'countdown') && <Formula {...at('value')} label="How many" />}
      {kind === 'countdown' && (
        <Choice
          {...at('unit')}
          label="Of what"
          choices={Object.entries({ rounds: 'Rounds', minutes: 'Minutes', hours: 'Hours' })}
        />
      )}
      {'move' in effect && (
        <Choice
          {...at('move')}
          label={kind === 'run' ? 'Which move' : 'Then this move'}
          about="One that only another move starts"
          choices={startedByOthers(definition)}
        />
      )}
      {kind === 'condition' && <Switch {...at('off')} label="Take it off instead" />}
      {kind === 'condition' && <OptionalFormula {...at('value')} label="For this many rounds" fresh={1} />}
      {kind === 'table' && <OptionalFormula {...at('value')} label="Take this row, with no roll" fresh={1} />}
      {(kind === 'status' || kind === 'injure' || kind === 'show') && (
        <Words {...at('words')} label="A line under it" about={BRACES} optional />
      )}
      {(kind === 'show' || (kind === 'status' && effect.status === 'dead')) && (
        <Switch {...at('grand')} label="A grand moment" />
      )}
      <OptionalFormula {...at('if')} label="Only if" fresh="is_dying" condition />
    </>
  );
}

export function Effects({ path }: { path: Path }): VNode {
  const { definition } = useEditing().draft;
  return (
    <Items<Effect>
      path={path}
      what="an effect"
      ordered
      fresh={() => freshEffect('add', definition)}
      titleOf={(effect) => summaryOf(effect, definition)}
      noteOf={(effect) => (effect.if === undefined ? undefined : 'sometimes')}
    >
      {(own, effect) => <EffectFields path={own} effect={effect} />}
    </Items>
  );
}
