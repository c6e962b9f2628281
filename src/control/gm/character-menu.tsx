import type { VNode } from 'preact';
import { Button, Moves } from '../parts/button.tsx';
import { useCommands } from '../parts/commands.ts';
import { Form } from '../parts/form.tsx';
import { AppearanceEditor } from './appearance.tsx';
import { useGm } from './context.ts';

export function CharacterMenu({ id }: { id: string }): VNode {
  const { view, cards } = useGm();
  const { call, open, send } = useCommands();
  const card = cards.find((card) => card.id === id);
  if (!card) return <p>This character has left the party.</p>;
  const moves = view.moves.characters[id]?.filter(({ main }) => !main) ?? [];
  const correct = async (): Promise<void> => {
    const reply = await call((api) => api.characters[':character'].fields.$get({ param: { character: id } }));
    const submit = (changes: object): Promise<unknown> => send({ verb: 'correct', args: { who: id, changes } });
    if (reply.ok)
      open(`Edit ${card.name}`, <Form inputs={reply.fields} label="Save the correction" changesOnly submit={submit} />);
  };
  return (
    <div class="buttons">
      <Moves moves={moves.filter(({ tone }) => tone !== 'deadly')} />
      <Button label="Edit or correct" icon="book" press={correct} />
      <Button
        label="Portrait and colour"
        icon="mask"
        press={() => open(`${card.name}’s look`, <AppearanceEditor id={id} />)}
      />
      <Moves moves={moves.filter(({ tone }) => tone === 'deadly')} />
    </div>
  );
}
