import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Glyph } from '../../ui/glyph.tsx';
import { Button, Moves } from '../parts/button.tsx';
import { Badges, Character } from '../parts/character.tsx';
import { useCommands } from '../parts/commands.ts';
import { Field } from '../parts/field.tsx';
import { Form } from '../parts/form.tsx';
import { Prompts } from '../parts/prompts.tsx';
import { CharacterMenu } from './character-menu.tsx';
import { Checklist } from './checklist.tsx';
import { useGm } from './context.ts';
import { FromChat } from './from-chat.tsx';
import type { Section } from './set-up/set-up.tsx';

function AddCharacters(): VNode {
  const { newcomer } = useGm().view;
  const { send } = useCommands();
  return (
    <Form
      inputs={[{ key: 'names', param: { kind: 'names', label: 'Names, with commas between' } }, ...newcomer]}
      label="Add to the party"
      submit={({ names, ...fields }) =>
        send({
          verb: 'add',
          args: {
            names: String(names ?? '')
              .split(/[,，、،]/)
              .filter((name) => name.trim()),
            fields,
          },
        })
      }
    />
  );
}

function Stopped({ why }: { why: string }): VNode {
  const { send } = useCommands();
  return (
    <section class="panel prompt gold" role="alert">
      <header>
        <Glyph icon="pause" />
        <h2>The clock is paused</h2>
      </header>
      <p>{why}</p>
      <Button label="Resume the clock" icon="play" tone="gold" press={() => send({ verb: 'resume', args: {} })} />
    </section>
  );
}

interface Props {
  tableDice: boolean;
  setTableDice(on: boolean): void;
  setUp(section: Section): void;
}

export function Play({ tableDice, setTableDice, setUp }: Props): VNode {
  const live = useGm();
  const { view, cards } = live;
  const { moves, notices, paused } = view;
  const { open, busy } = useCommands();
  const asked = useRef<string[]>([]);
  // What the GM's own tap brings up is scrolled to. What others cause is not, as it would move under the thumb.
  useEffect(() => {
    const labels = moves.prompts.map(({ label }) => label);
    if (busy && labels.some((label) => !asked.current.includes(label))) scrollTo(0, 0);
    asked.current = labels;
  }, [moves.prompts]);
  const prompted = moves.prompts.flatMap(({ moves }) => moves.map(({ verb, label }) => verb + label));
  const livingFirst = [...cards].sort((a, b) => Number(a.status === 'dead') - Number(b.status === 'dead'));
  const add = (): void => open('Add characters', <AddCharacters />);
  const unprompted = notices.filter(({ label }) => !moves.prompts.some((prompt) => prompt.label === label));
  return (
    <>
      {view.warnings.map((warning) => (
        <p key={warning} class="caution fault" role="alert">
          {warning}
        </p>
      ))}
      {view.pausedBecause && <Stopped why={view.pausedBecause} />}
      <Prompts prompts={moves.prompts} live={live} />
      <FromChat />
      {cards.length === 0 && (
        <section class="panel">
          <h2>Who is in the party?</h2>
          <AddCharacters />
        </section>
      )}
      {view.show === 'off' && view.lastShow === null && moves.prompts.length === 0 && <Checklist setUp={setUp} />}
      <Badges badges={unprompted} />
      <div class="buttons">
        <Moves moves={moves.table.filter(({ main, verb, label }) => main && !prompted.includes(verb + label))} />
      </div>
      <div class="party">
        {livingFirst.map((card) => (
          <Character
            key={card.id}
            card={card}
            paused={paused}
            menu={
              <Button label="More" about={card.name} press={() => open(card.name, <CharacterMenu id={card.id} />)} />
            }
          >
            <div class="buttons actions">
              <Moves moves={moves.characters[card.id]?.filter(({ main }) => main) ?? []} about={card.name} />
            </div>
          </Character>
        ))}
      </div>
      <div class="buttons">
        <Moves moves={moves.table.filter(({ main }) => !main)} />
        {cards.length > 0 && <Button label="Add characters" press={add} />}
      </div>
      <Field
        param={{ kind: 'flag', label: 'Table dice: I enter what real dice show', words: [] }}
        value={tableDice}
        change={(on) => setTableDice(!!on)}
      />
    </>
  );
}
