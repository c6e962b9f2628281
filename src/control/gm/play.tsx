import type { VNode } from 'preact';
import { Button, Moves } from '../parts/button.tsx';
import { Badges, Character } from '../parts/character.tsx';
import { useDesk } from '../parts/desk.tsx';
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
  const { send } = useDesk();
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

interface Props {
  tableDice: boolean;
  setTableDice(on: boolean): void;
  setUp(section: Section): void;
}

export function Play({ tableDice, setTableDice, setUp }: Props): VNode {
  const live = useGm();
  const { view, cards } = live;
  const { moves, notices, paused } = view;
  const { open } = useDesk();
  const add = (): void => open('Add characters', <AddCharacters />);
  const unprompted = notices.filter(({ label }) => !moves.prompts.some((prompt) => prompt.label === label));
  return (
    <>
      <Prompts prompts={moves.prompts} live={live} />
      <FromChat />
      {cards.length === 0 && (
        <section class="panel">
          <h2>Who is in the party?</h2>
          <AddCharacters />
        </section>
      )}
      {view.show === 'off' && moves.prompts.length === 0 && <Checklist setUp={setUp} />}
      <Badges badges={unprompted} />
      <div class="buttons">
        <Moves moves={moves.table.filter(({ main }) => main)} />
      </div>
      <div class="party">
        {cards.map((card) => (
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
