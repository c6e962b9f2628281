// A game's words, counters, switches and blows.

import type { VNode } from 'preact';
import type { CounterRule } from '../../../../protocol/wire.ts';
import { blowNames, idFor, NamesContext, type Path, plainNames, useEditing } from './draft.ts';
import { startedByOthers } from './effects.tsx';
import { Formula, OptionalFormula } from './expressions.tsx';
import { Choice, Items, Named, Optional, Part, Switch, Whole, Words } from './fields.tsx';
import { MoveList, TONES, type Trying } from './moves.tsx';

const SHOWN = Object.entries({
  always: 'On the card',
  raised: 'On the card, when not 0',
  score: 'On the pages only',
  never: 'Nowhere',
});

type Labelled = { id: string; label: string };

function CounterFields({ path }: { path: Path }): VNode {
  const { definition } = useEditing().draft;
  const at = (key: string): { path: Path } => ({ path: `${path}.${key}` });
  return (
    <>
      <Named path={path} word />
      <Formula {...at('start')} label="It starts at" />
      <OptionalFormula {...at('max')} label="Its maximum" fresh={3} />
      <Optional {...at('min')} label="Its least, if not 0" fresh={0}>
        <Whole {...at('min')} label="Its least" />
      </Optional>
      <Choice {...at('show')} label="Where it shows" choices={SHOWN} />
      <Choice {...at('tone')} label="For them it is" choices={TONES} />
      <Switch
        {...at('whileDying')}
        label="Only while dying"
        about="It starts when they fall, and stands beside the die"
      />
      <Switch {...at('ask')} label="Ask for it when a character is added" />
      <Switch {...at('full')} label="The first number given is its maximum" />
      <Switch {...at('quick')} label="Buttons under the party" />
      <Switch {...at('token')} label="One of it buys a reroll" />
      <Switch {...at('players')} label="Players can change their own" />
      <OptionalFormula {...at('secret')} label="Only the GM sees it when" fresh="is_dying" condition />
      {startedByOthers(definition).length > 0 && (
        <Choice
          {...at('overflow')}
          label="Past its maximum"
          choices={[['', 'Nothing happens'], ...startedByOthers(definition)]}
        />
      )}
    </>
  );
}

function Yesses({ path, what, word }: { path: Path; what: string; word?: boolean }): VNode {
  const { definition } = useEditing().draft;
  return (
    <Items<Labelled>
      path={path}
      what={what}
      fresh={() => ({ id: idFor('', definition), label: '' })}
      titleOf={({ label }) => label || 'New'}
    >
      {(own) => <Named path={own} word={word} />}
    </Items>
  );
}

export function GameParts(trying: Trying): VNode {
  const { definition } = useEditing().draft;
  const { counters, moves, switches = [] } = definition;
  const fresh = (): CounterRule => ({ id: idFor('', definition), label: '', show: 'raised' });
  return (
    <NamesContext.Provider value={plainNames(definition)}>
      <Words path="name" label="The game’s name" />
      <Part path="counters" title="Counters" note={String(counters.length)}>
        <Items path="counters" what="a counter" ordered fresh={fresh} titleOf={({ label }) => label || 'A new counter'}>
          {(path) => <CounterFields path={path} />}
        </Items>
      </Part>
      <Part path="moves" title="Rolls and moves" note={String(moves.length)}>
        <MoveList {...trying} />
      </Part>
      <Part path="hit" title="Damage">
        <Yesses path="hit.flags" what="a kind of blow" word />
        <NamesContext.Provider value={[...blowNames(definition), ...plainNames(definition)]}>
          <OptionalFormula path="hit.loss" label="Hit points that a blow takes" fresh="damage" />
        </NamesContext.Provider>
      </Part>
      <Part path="switches" title="Options for the GM" note={String(switches.length)}>
        <Yesses path="switches" what="an option" />
      </Part>
      <Part path="words" title="Words">
        <Words path="words.dying" label="In place of “Dying”" optional />
        <Words path="words.resting" label="In place of “Unconscious”" optional />
        <Words path="words.choosing" label="In place of “Must choose”" optional />
        <Words path="blurb" label="The game in a line" optional />
        <Words path="credit" label="Credit" optional />
      </Part>
    </NamesContext.Provider>
  );
}
