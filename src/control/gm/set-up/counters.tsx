import type { VNode } from 'preact';
import type { Answer, Input } from '../../../protocol/wire.ts';
import { Button } from '../../parts/button.tsx';
import { useCommands } from '../../parts/commands/commands.ts';
import { changeOf, counterInputs } from '../../parts/counters.tsx';
import { Form, type Values } from '../../parts/forms/form.tsx';

const NAME: Input = {
  key: 'name',
  value: '',
  param: {
    kind: 'text',
    label: 'What it counts',
    max: 24,
    offers: ['Sanity', 'Stress', 'Luck', 'Fear', 'Doom', 'Gold'],
  },
};

export function Counters(): VNode {
  const { moves, party, send, say } = useCommands();
  const living = party.filter(({ status }) => status !== 'dead').map(({ id, brief }) => ({ value: id, label: brief }));
  const choices = [{ value: 'all', label: 'Each character' }, { value: 'table', label: 'The table' }, ...living];
  const whose: Input = { key: 'who', value: 'all', param: { kind: 'choice', label: 'Who has it', choices } };
  const kept = moves.counters
    .filter(({ fixed, who }) => !fixed && (!who || party.some(({ id }) => id === who)))
    .map(({ who, name }) => ({ who: who && 'all', name }));
  const submit = async ({ who, ...values }: Values): Promise<Answer> => {
    const answer = await send({
      verb: 'setCounter',
      args: { who: who === 'table' ? undefined : who === 'all' ? who : [who], ...values },
    });
    if (answer.ok) say({ ok: true, reply: 'Added. Its buttons are under the party.' });
    return answer;
  };
  return (
    <>
      <p class="muted">Anything that goes up and down, on each card or for the whole table.</p>
      <Form inputs={[NAME, whose, ...counterInputs({})]} label="Add the counter" submit={submit} />
      <div class="buttons">
        {[...new Map(kept.map((one) => [`${one.who} ${one.name}`, one]))].map(([key, counter]) => (
          <Button
            key={key}
            label={`Remove ${counter.name}`}
            hint={counter.who ? 'From everyone' : 'From the table'}
            press={() => send(changeOf(counter, 'off'))}
          />
        ))}
      </div>
    </>
  );
}
