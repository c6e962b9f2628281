// What a band does.

import type { VNode } from 'preact';
import type { Definition, Effect } from '../../../../protocol/wire.ts';
import { t } from '../../../parts/words.ts';
import { maximaOf, type Path, useEditing } from './draft.ts';
import { Formula, OptionalFormula } from './expressions.tsx';
import { Choice, Items, Switch, Words } from './fields.tsx';

const kindLabels = (): Record<Effect['do'], string> => ({
  add: t('houseRules.addCounter'),
  set: t('houseRules.setACounter'),
  status: t('houseRules.changeHowThey'),
  condition: t('houseRules.giveACondition'),
  injure: t('houseRules.giveAnInjury'),
  countdown: t('houseRules.startACountdown'),
  table: t('houseRules.rollTable'),
  run: t('houseRules.startAnotherMove'),
  show: t('houseRules.showWordsAir'),
});
const statusLabels = () => ({
  active: t('houseRules.backUp'),
  dying: t('houseRules.dying'),
  resting: t('houseRules.unconscious'),
  dead: t('houseRules.dead'),
});
const aboutBraces = (): string => t('houseRules.nameBracesSuch', { example: '{hp}' });

export function startedByOthers({ moves }: Definition): [string, string][] {
  return moves.filter(({ on }) => on === 'run').map(({ id, label }) => [id, label]);
}

function targetsOf(definition: Definition): [string, string][] {
  return [
    ...definition.counters.map(({ id, label }): [string, string] => [id, label]),
    ['hp', t('houseRules.hitPoints')],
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
      ? t('houseRules.addValueCounter', { value: effect.value, counter: called(effect.counter) })
      : t('houseRules.setCounterValue', { counter: called(effect.counter), value: effect.value });
  if (effect.do === 'status') return statusLabels()[effect.status];
  if (effect.do === 'countdown')
    return t('houseRules.moveValueUnit', { move: called(effect.move), value: effect.value, unit: effect.unit });
  return `${kindLabels()[effect.do]}: ${effect.do === 'run' ? called(effect.move) : effect.name}`;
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
        label={t('houseRules.whatHappens')}
        choices={Object.entries(kindLabels())}
        chosen={(own) => set(path, { ...freshEffect(own as Effect['do'], definition), if: effect.if })}
      />
      {'counter' in effect && (
        <Choice {...at('counter')} label={t('houseRules.whichCounter')} choices={targetsOf(definition)} />
      )}
      {kind === 'status' && (
        <Choice {...at('status')} label={t('houseRules.theyAre')} choices={Object.entries(statusLabels())} />
      )}
      {'name' in effect && (
        <Words
          {...at('name')}
          label={
            kind === 'table'
              ? t('houseRules.theTableTitle')
              : kind === 'show'
                ? t('houseRules.theBigWords')
                : t('houseRules.whatCalled')
          }
        />
      )}
      {('counter' in effect || kind === 'countdown') && <Formula {...at('value')} label={t('houseRules.howMany')} />}
      {kind === 'countdown' && (
        <Choice
          {...at('unit')}
          label={t('houseRules.ofWhat')}
          choices={Object.entries({
            rounds: t('houseRules.rounds'),
            minutes: t('houseRules.minutes'),
            hours: t('houseRules.hours'),
          })}
        />
      )}
      {'move' in effect && (
        <Choice
          {...at('move')}
          label={kind === 'run' ? t('houseRules.whichMove') : t('houseRules.thenThisMove')}
          about={t('houseRules.oneOnlyAnother')}
          choices={startedByOthers(definition)}
        />
      )}
      {kind === 'condition' && <Switch {...at('off')} label={t('houseRules.takeOffInstead')} />}
      {kind === 'condition' && <OptionalFormula {...at('value')} label={t('houseRules.manyRounds')} fresh={1} />}
      {kind === 'table' && <OptionalFormula {...at('value')} label={t('houseRules.takeRowNo')} fresh={1} />}
      {(kind === 'status' || kind === 'injure' || kind === 'show') && (
        <Words {...at('words')} label={t('houseRules.lineUnder')} about={aboutBraces()} optional />
      )}
      {(kind === 'show' || (kind === 'status' && effect.status === 'dead')) && (
        <Switch {...at('grand')} label={t('houseRules.aGrandMoment')} />
      )}
      <OptionalFormula {...at('if')} label={t('houseRules.onlyIf')} fresh="is_dying" condition />
    </>
  );
}

export function Effects({ path }: { path: Path }): VNode {
  const { definition } = useEditing().draft;
  return (
    <Items<Effect>
      path={path}
      adding={t('houseRules.addAnEffect')}
      ordered
      fresh={() => freshEffect('add', definition)}
      titleOf={(effect) => summaryOf(effect, definition)}
      noteOf={(effect) => (effect.if === undefined ? undefined : t('houseRules.sometimes'))}
    >
      {(own, effect) => <EffectFields path={own} effect={effect} />}
    </Items>
  );
}
