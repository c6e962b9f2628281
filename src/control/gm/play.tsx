import type { VNode } from 'preact';
import { Button } from '../parts/button.tsx';
import { Badges } from '../parts/character.tsx';
import { useCommands } from '../parts/commands/commands.ts';
import { MoveButton, Moves } from '../parts/commands/moves.tsx';
import { keyOf } from '../parts/commands/offers.ts';
import { CounterBoard } from '../parts/counters.tsx';
import { Field } from '../parts/forms/field.tsx';
import { useSlots } from '../parts/hooks/use-slots.ts';
import { t } from '../parts/words.ts';
import { AddCharacters } from './add-characters.tsx';
import { Checklist } from './checklist.tsx';
import { useGm } from './context.ts';
import { Foes } from './foes.tsx';
import { PartyRows } from './party-rows.tsx';
import type { Section } from './set-up/set-up.tsx';
import { LiveSwitch, toggle } from './set-up/settings-form.tsx';
import { ConnectButton } from './set-up/twitch.tsx';

interface Props {
  unspoiled: boolean;
  setUnspoiled(on: boolean): void;
  setUp(section: Section): void;
}

function PartyMoves(): VNode {
  const { open, moves } = useCommands();
  const slots = useSlots(
    [...moves.table].sort((a, b) => Number(!a.main) - Number(!b.main)),
    keyOf,
  );
  return (
    <div class="choices everyone">
      {slots.map(({ key, item, goneAt }) => (
        <MoveButton key={key} move={item} disabled={goneAt !== undefined} />
      ))}
      <Button
        label={t('gm.addCharacters')}
        press={() =>
          open(
            t('gm.addCharacters'),
            <>
              <AddCharacters />
              <Moves moves={moves.fight.slice(0, 1)} />
            </>,
          )
        }
      />
    </div>
  );
}

/** The party comes first, so that nothing can push it down. */
export function Play({ unspoiled, setUnspoiled, setUp }: Props): VNode {
  const { party, ruleset, moves, notices, show, lastShow, chat } = useGm().view;
  return (
    <div class="stack table">
      {party.length === 0 ? (
        <section class="panel">
          <h2>{t('gm.whoParty')}</h2>
          <AddCharacters />
        </section>
      ) : (
        <PartyRows />
      )}
      {party.length > 0 && <PartyMoves key={ruleset} />}
      <Foes />
      <CounterBoard gm />
      <Badges
        badges={notices.filter(({ label, meter }) => !meter && !moves.prompts.some((prompt) => prompt.label === label))}
      />
      {chat.twitch?.login && !chat.twitch.signedIn && <ConnectButton />}
      {show === 'off' && lastShow === null && <Checklist setUp={setUp} />}
      <LiveSwitch setting="tableDice" param={toggle(t('gm.tableDice'), t('gm.rollRealDice'))} />
      <Field
        param={toggle(t('gm.donSpoilMe'), t('gm.holdResultsDevice'))}
        value={unspoiled}
        change={(on) => setUnspoiled(!!on)}
      />
    </div>
  );
}
