// A game's words, counters, switches and blows.

import type { VNode } from 'preact';
import type { CounterRule } from '../../../../protocol/wire.ts';
import { t } from '../../../parts/words.ts';
import { blowNames, idFor, NamesContext, type Path, plainNames, useEditing } from './draft.ts';
import { startedByOthers } from './effects.tsx';
import { Formula, OptionalFormula } from './expressions.tsx';
import { Choice, Items, Named, Optional, Part, Switch, Whole, Words } from './fields.tsx';
import { MoveList, type Trying, toneLabels } from './moves.tsx';

const showingLabels = (): [string, string][] =>
  Object.entries({
    always: t('houseRules.onTheCard'),
    raised: t('houseRules.cardWhenNot'),
    score: t('houseRules.pagesOnly'),
    never: t('houseRules.nowhere'),
  });

type Labelled = { id: string; label: string };

function CounterFields({ path }: { path: Path }): VNode {
  const { definition } = useEditing().draft;
  const at = (key: string): { path: Path } => ({ path: `${path}.${key}` });
  return (
    <>
      <Named path={path} word />
      <Formula {...at('start')} label={t('houseRules.itStartsAt')} />
      <OptionalFormula {...at('max')} label={t('houseRules.itsMaximum')} fresh={3} />
      <Optional {...at('min')} label={t('houseRules.leastIfNot')} fresh={0}>
        <Whole {...at('min')} label={t('houseRules.itsLeast')} />
      </Optional>
      <Choice {...at('show')} label={t('houseRules.whereItShows')} choices={showingLabels()} />
      <Choice {...at('tone')} label={t('houseRules.them')} choices={toneLabels()} />
      <Switch {...at('whileDying')} label={t('houseRules.onlyWhileDying')} about={t('houseRules.startsWhenThey')} />
      <Switch {...at('ask')} label={t('houseRules.askWhenCharacter')} />
      <Switch {...at('full')} label={t('houseRules.firstNumberGiven')} />
      <Switch {...at('quick')} label={t('houseRules.buttonsUnderParty')} />
      <Switch {...at('token')} label={t('houseRules.oneBuysReroll')} />
      <Switch {...at('players')} label={t('houseRules.playersCanChange')} />
      <OptionalFormula {...at('secret')} label={t('houseRules.onlyGmSees')} fresh="is_dying" condition />
      {startedByOthers(definition).length > 0 && (
        <Choice
          {...at('overflow')}
          label={t('houseRules.pastItsMaximum')}
          choices={[['', t('houseRules.nothingHappens')], ...startedByOthers(definition)]}
        />
      )}
    </>
  );
}

function Yesses({ path, adding, word }: { path: Path; adding: string; word?: boolean }): VNode {
  const { definition } = useEditing().draft;
  return (
    <Items<Labelled>
      path={path}
      adding={adding}
      fresh={() => ({ id: idFor('', definition), label: '' })}
      titleOf={({ label }) => label || t('houseRules.new')}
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
      <Words path="name" label={t('houseRules.theGameName')} />
      <Part path="counters" title={t('houseRules.counters')} note={String(counters.length)}>
        <Items
          path="counters"
          adding={t('houseRules.addACounter')}
          ordered
          fresh={fresh}
          titleOf={({ label }) => label || t('houseRules.aNewCounter')}
        >
          {(path) => <CounterFields path={path} />}
        </Items>
      </Part>
      <Part path="moves" title={t('houseRules.rollsAndMoves')} note={String(moves.length)}>
        <MoveList {...trying} />
      </Part>
      <Part path="hit" title={t('houseRules.damage')}>
        <Yesses path="hit.flags" adding={t('houseRules.addKindBlow')} word />
        <NamesContext.Provider value={[...blowNames(definition), ...plainNames(definition)]}>
          <OptionalFormula path="hit.loss" label={t('houseRules.hitPointsBlow')} fresh="damage" />
        </NamesContext.Provider>
      </Part>
      <Part path="switches" title={t('houseRules.optionsGm')} note={String(switches.length)}>
        <Yesses path="switches" adding={t('houseRules.addAnOption')} />
      </Part>
      <Part path="words" title={t('houseRules.words')}>
        <Words path="words.dying" label={t('houseRules.placeDying')} optional />
        <Words path="words.resting" label={t('houseRules.placeUnconscious')} optional />
        <Words path="words.choosing" label={t('houseRules.placeMustChoose')} optional />
        <Words path="blurb" label={t('houseRules.gameLine')} optional />
        <Words path="credit" label={t('houseRules.credit')} optional />
      </Part>
    </NamesContext.Provider>
  );
}
