// A move: what starts it, its dice, and its bands with their odds.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Band, Expression, MoveOdds, MoveRule } from '../../../../protocol/wire.ts';
import { Button } from '../../../parts/button.tsx';
import { useCommands } from '../../../parts/commands/commands.ts';
import { Field } from '../../../parts/forms/field.tsx';
import { idFor, NamesContext, namesBefore, namesWithin, type Path, useEditing } from './draft.ts';
import { Effects } from './effects.tsx';
import { Formula, OptionalFormula } from './expressions.tsx';
import { Choice, Faults, Items, Named, Optional, Part, Whole, WholeNumber, Words } from './fields.tsx';

const STARTS: Record<MoveRule['on'], string> = {
  owed: 'A roll that they owe',
  command: 'A command',
  hit: 'Taking damage',
  change: 'Any change',
  saved: 'No longer dying',
  rest: 'Days of rest',
  revive: 'Being revived',
  run: 'Only another move',
};
export const TONES = Object.entries({ '': 'Plain', gold: 'Splendid', good: 'Good', hurt: 'Bad', deadly: 'Deadly' });
const COLOURS = Object.entries({
  '': 'As the others',
  '#f0c24b': 'Gold',
  '#3d2273': 'Violet',
  '#a3121c': 'Red',
  '#1f6b3a': 'Green',
  '#1d4f91': 'Blue',
  '#17141a': 'Black',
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
      <p>
        {odds.fatal}% fatal{odds.uncovered > 0 && `, and ${odds.uncovered}% in no band`}, for someone with:
      </p>
      {[...definition.counters.filter(({ show }) => show !== 'never'), ...(definition.switches ?? [])].map(
        ({ id, label }) =>
          id in odds.values ? (
            <div key={id} class="row">
              {label}
              <WholeNumber
                label={`Try with ${label}`}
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
      <Button label="Try a roll" hint="It harms nobody" icon="die" press={roll} />
      <p role="status">{told}</p>
    </div>
  );
}

function Bands({ path, move, odds }: { path: Path; move: MoveRule; odds: MoveOdds | null | undefined }): VNode {
  const [die] = move.dice ?? [];
  const when = die ? `${die.id} >= ${die.sides}` : 'is_dying';
  const noteOf = (_: Band, i: number): string | undefined => {
    const own = odds?.bands[i];
    return own && `${own.percent}%${own.faces && `, on ${own.faces}`}`;
  };
  return (
    <Items<Band>
      {...{ path, noteOf }}
      what="a band"
      ordered
      fresh={() => ({ when, effects: [] })}
      titleOf={({ label, when }) => label ?? (when === undefined ? 'In any other case' : `If ${when}`)}
    >
      {(own) => (
        <>
          {die && <Words path={`${own}.label`} label="The verdict" optional />}
          <OptionalFormula path={`${own}.when`} label="This band is when" fresh={when} condition />
          {die && <Choice path={`${own}.tone`} label="For them it is" choices={TONES} />}
          {die && <Words path={`${own}.words`} label="A line under the verdict" optional />}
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
        title="Its name, and what starts it"
        open={!useEditing().draft.settled.includes(move.id) && move.label === ''}
      >
        <Named path={path} word={move.on === 'command'} />
        <Choice
          {...at('on')}
          label="What starts it"
          choices={Object.entries(STARTS)}
          chosen={(on) => set(path, { ...plain, on })}
        />
        <OptionalFormula {...at('when')} label="Only when" fresh="is_dying" condition />
        <Words {...at('about')} label="A few words about it" optional />
        {move.on === 'command' && (
          <>
            <Choice
              {...at('by')}
              label="Who gives it"
              choices={Object.entries({
                '': 'The GM',
                player: 'The GM or their player',
                party: 'The GM, for everyone',
              })}
            />
            <OptionalFormula {...at('waits')} label="The game waits for this choice when" fresh="is_dying" condition />
            <Optional {...at('amount')} label="It takes a number" fresh={{ label: 'How many', max: 10 }}>
              <Words {...at('amount.label')} label="What the number is" />
              <Formula {...at('amount.max')} label="At most" />
            </Optional>
          </>
        )}
        <OptionalFormula {...at('secret')} label="Thrown in secret when" fresh="is_dying" condition />
      </Part>
      <NamesContext.Provider value={namesWithin(definition, move)}>
        <Items<NonNullable<MoveRule['dice']>[number]>
          {...at('dice')}
          what="a die"
          fresh={() => ({ id: unused('die', move.dice), sides: 6 })}
          titleOf={({ label = 'A', sides }) => `${label} d${sides}`}
        >
          {(own) => (
            <>
              <Whole path={`${own}.sides`} label="Sides" />
              <Words path={`${own}.label`} label="Its name on air" optional />
              <Choice path={`${own}.colour`} label="Its colour" choices={COLOURS} />
              <Faults path={`${own}.id`} />
            </>
          )}
        </Items>
        <h3>Bands</h3>
        <small class="muted">The first that holds is the one that happens.</small>
        <Bands {...at('bands')} move={move} odds={odds} />
        {odds && <Trial {...{ move, odds, ...trying }} />}
        <Part
          {...at('formulas')}
          title="Numbers worked out from the dice"
          note={move.formulas?.map(({ id }) => id).join(', ')}
        >
          <Items<{ id: string; value: Expression }>
            {...at('formulas')}
            what="a number"
            fresh={() => ({ id: unused('total', move.formulas), value: move.dice?.[0]?.id ?? 0 })}
            titleOf={({ id }) => id}
          >
            {(own) => (
              <>
                <Words path={`${own}.id`} label="Its name" />
                <Formula path={`${own}.value`} label="It is" />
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
      what="a move"
      ordered
      fresh={fresh}
      titleOf={({ label }) => label || 'A new move'}
      noteOf={({ on, label }) => (label === STARTS[on] ? undefined : STARTS[on])}
    >
      {(path, move) => <MoveFields {...{ path, move, ...trying }} odds={odds[definition.moves.indexOf(move)]} />}
    </Items>
  );
}
