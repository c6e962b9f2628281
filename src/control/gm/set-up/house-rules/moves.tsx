// A move: what starts it, its dice, and its bands with their odds.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Band, Expression, MoveOdds, MoveRule } from '../../../../protocol/wire.ts';
import { Button } from '../../../parts/button.tsx';
import { useCommands } from '../../../parts/commands/commands.ts';
import { Field } from '../../../parts/forms/field.tsx';
import { t } from '../../../parts/words.ts';
import { idFor, NamesContext, namesBefore, namesWithin, type Path, useEditing } from './draft.ts';
import { Effects } from './effects.tsx';
import { Formula, OptionalFormula } from './expressions.tsx';
import { Choice, Faults, Items, Named, Optional, Part, Whole, WholeNumber, Words } from './fields.tsx';

const startLabels = (): Record<MoveRule['on'], string> => ({
  owed: t('houseRules.rollTheyOwe'),
  command: t('houseRules.aCommand'),
  hit: t('houseRules.takingDamage'),
  change: t('houseRules.anyChange'),
  saved: t('houseRules.noLongerDying'),
  rest: t('houseRules.daysOfRest'),
  revive: t('houseRules.beingRevived'),
  run: t('houseRules.onlyAnotherMove'),
});
export const toneLabels = (): [string, string][] =>
  Object.entries({
    '': t('houseRules.plain'),
    gold: t('houseRules.splendid'),
    good: t('houseRules.good'),
    hurt: t('houseRules.bad'),
    deadly: t('houseRules.deadly'),
  });
const colourLabels = (): [string, string][] =>
  Object.entries({
    '': t('houseRules.asTheOthers'),
    '#f0c24b': t('houseRules.gold'),
    '#3d2273': t('houseRules.violet'),
    '#a3121c': t('houseRules.red'),
    '#1f6b3a': t('houseRules.green'),
    '#1d4f91': t('houseRules.blue'),
    '#17141a': t('houseRules.black'),
  });

export interface Trying {
  odds: (MoveOdds | null)[];
  suppose: Record<string, number>;
  setSuppose(values: Record<string, number>): void;
}

function Trial({ move, odds, suppose, setSuppose }: { move: MoveRule; odds: MoveOdds } & Omit<Trying, 'odds'>): VNode {
  const { definition } = useEditing().draft;
  const { ask } = useCommands();
  const [told, setTold] = useState('');
  const roll = async (): Promise<void> => {
    const { reply = '', plain = reply } = await ask((api) =>
      api.rules.try.$post({ json: { definition, move: move.id, suppose } }),
    );
    setTold(plain);
  };
  return (
    <div class="stack tight trial">
      <p>{t('houseRules.fatalUncoveredNo', { fatal: odds.fatal, uncovered: odds.uncovered })}</p>
      {[...definition.counters.filter(({ show }) => show !== 'never'), ...(definition.switches ?? [])].map(
        ({ id, label }) =>
          id in odds.values ? (
            <div key={id} class="row">
              {label}
              <WholeNumber
                label={t('houseRules.tryWithLabel', { label })}
                value={odds.values[id] ?? 0}
                change={(value) => setSuppose({ ...suppose, [id]: Math.max(-9999, Math.min(9999, value)) })}
              />
            </div>
          ) : (
            <Field
              key={id}
              param={{ kind: 'flag', label, words: [] }}
              value={!!suppose[id]}
              change={(on) => setSuppose({ ...suppose, [id]: Number(on) })}
            />
          ),
      )}
      <Button label={t('houseRules.tryARoll')} hint={t('houseRules.itHarmsNobody')} icon="die" press={roll} />
      <p role="status">{told}</p>
    </div>
  );
}

function Bands({ path, move, odds }: { path: Path; move: MoveRule; odds: MoveOdds | null | undefined }): VNode {
  const [die] = move.dice ?? [];
  const when = die ? `${die.id} >= ${die.sides}` : 'is_dying';
  const noteOf = (_: Band, i: number): string | undefined => {
    const own = odds?.bands[i];
    return (
      own &&
      (own.faces ? t('houseRules.percentOnFaces', { percent: own.percent, faces: own.faces }) : `${own.percent}%`)
    );
  };
  return (
    <Items<Band>
      {...{ path, noteOf }}
      adding={t('houseRules.addABand')}
      ordered
      fresh={() => ({ when, effects: [] })}
      titleOf={({ label, when }) =>
        label ?? (when === undefined ? t('houseRules.anyOtherCase') : t('houseRules.ifWhen', { when }))
      }
    >
      {(own) => (
        <>
          {die && <Words path={`${own}.label`} label={t('houseRules.theVerdict')} optional />}
          <OptionalFormula path={`${own}.when`} label={t('houseRules.bandWhen')} fresh={when} condition />
          {die && <Choice path={`${own}.tone`} label={t('houseRules.them')} choices={toneLabels()} />}
          {die && <Words path={`${own}.words`} label={t('houseRules.lineUnderVerdict')} optional />}
          <Effects path={`${own}.effects`} />
        </>
      )}
    </Items>
  );
}

function MoveFields({
  path,
  move,
  odds,
  ...trying
}: { path: Path; move: MoveRule; odds: MoveOdds | null | undefined } & Omit<Trying, 'odds'>): VNode {
  const {
    draft: { definition },
    set,
  } = useEditing();
  const at = (key: string): { path: Path } => ({ path: `${path}.${key}` });
  const { waits, by, amount, ...plain } = move;
  const unused = (stem: string, some: { id: string }[] = []): string =>
    ['', 2, 3, 4, 5].map((n) => stem + n).find((id) => !some.some((one) => one.id === id)) ?? stem;
  return (
    <NamesContext.Provider value={namesBefore(definition, move)}>
      <Part
        path={path}
        title={t('houseRules.nameWhatStarts')}
        open={!useEditing().draft.settled.includes(move.id) && move.label === ''}
      >
        <Named path={path} word={move.on === 'command'} />
        <Choice
          {...at('on')}
          label={t('houseRules.whatStartsIt')}
          choices={Object.entries(startLabels())}
          chosen={(on) => set(path, { ...plain, on })}
        />
        <OptionalFormula {...at('when')} label={t('houseRules.onlyWhen')} fresh="is_dying" condition />
        <Words {...at('about')} label={t('houseRules.fewWordsAbout')} optional />
        {move.on === 'command' && (
          <>
            <Choice
              {...at('by')}
              label={t('houseRules.whoGivesIt')}
              choices={Object.entries({
                '': t('houseRules.theGm'),
                player: t('houseRules.gmPlayer'),
                party: t('houseRules.gmEveryone'),
              })}
            />
            <OptionalFormula {...at('waits')} label={t('houseRules.gameWaitsChoice')} fresh="is_dying" condition />
            <Optional
              {...at('amount')}
              label={t('houseRules.takesNumber')}
              fresh={{ label: t('houseRules.howMany'), max: 10 }}
            >
              <Words {...at('amount.label')} label={t('houseRules.whatNumber')} />
              <Formula {...at('amount.max')} label={t('houseRules.atMost')} />
            </Optional>
          </>
        )}
        <OptionalFormula {...at('secret')} label={t('houseRules.thrownSecretWhen')} fresh="is_dying" condition />
      </Part>
      <NamesContext.Provider value={namesWithin(definition, move)}>
        <Items<NonNullable<MoveRule['dice']>[number]>
          {...at('dice')}
          adding={t('houseRules.addADie')}
          fresh={() => ({ id: unused('die', move.dice), sides: 6 })}
          titleOf={({ label, sides }) => (label ? `${label} d${sides}` : t('houseRules.aDSides', { sides }))}
        >
          {(own) => (
            <>
              <Whole path={`${own}.sides`} label={t('houseRules.sides')} />
              <Words path={`${own}.label`} label={t('houseRules.nameAir')} optional />
              <Choice path={`${own}.colour`} label={t('houseRules.itsColour')} choices={colourLabels()} />
              <Faults path={`${own}.id`} />
            </>
          )}
        </Items>
        <h3>{t('houseRules.bands')}</h3>
        <small class="muted">{t('houseRules.firstHoldsOne')}</small>
        <Bands {...at('bands')} move={move} odds={odds} />
        {odds && <Trial {...{ move, odds, ...trying }} />}
        <Part
          {...at('formulas')}
          title={t('houseRules.numbersWorkedOut')}
          note={move.formulas?.map(({ id }) => id).join(', ')}
        >
          <Items<{ id: string; value: Expression }>
            {...at('formulas')}
            adding={t('houseRules.addANumber')}
            fresh={() => ({ id: unused('total', move.formulas), value: move.dice?.[0]?.id ?? 0 })}
            titleOf={({ id }) => id}
          >
            {(own) => (
              <>
                <Words path={`${own}.id`} label={t('houseRules.itsName')} />
                <Formula path={`${own}.value`} label={t('houseRules.itIs')} />
              </>
            )}
          </Items>
        </Part>
      </NamesContext.Provider>
    </NamesContext.Provider>
  );
}

export function MoveList({ odds, ...trying }: Trying): VNode {
  const { definition } = useEditing().draft;
  const fresh = (): MoveRule => ({ id: idFor('', definition), label: '', on: 'command', bands: [{ effects: [] }] });
  return (
    <Items<MoveRule>
      path="moves"
      adding={t('houseRules.addAMove')}
      ordered
      fresh={fresh}
      titleOf={({ label }) => label || t('houseRules.aNewMove')}
      noteOf={({ on, label }) => (label === startLabels()[on] ? undefined : startLabels()[on])}
    >
      {(path, move) => <MoveFields {...{ path, move, ...trying }} odds={odds[definition.moves.indexOf(move)]} />}
    </Items>
  );
}
