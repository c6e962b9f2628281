import type { VNode } from 'preact';
import type { Answer, RuleSetView } from '../../../protocol/wire.ts';
import { useCommands } from '../../parts/commands/commands.ts';
import { Form } from '../../parts/forms/form.tsx';
import { useAsked } from '../../parts/hooks/use-asked.ts';
import { useGm } from '../context.ts';

/** G8. The list follows the game, so what is confirmed is what is lost. */
export function RuleSetChange({ to, change }: { to: Omit<RuleSetView, 'editable'>; change(): Promise<Answer> }): VNode {
  const { seq } = useGm().view;
  const { ask } = useCommands();
  const reply = useAsked(() => ask((api) => api.losses.$get({ query: { to: to.id } })), [seq]);
  if (!reply?.ok) return <p class="muted">{reply?.reply ?? 'Loading…'}</p>;
  const { losses } = reply;
  return (
    <>
      {to.blurb && <p class="muted">{to.blurb}</p>}
      <p>
        Names, who plays them, counters, conditions and your tables carry over, and hit points where both games have
        them. {losses.length > 0 ? 'All of this is cleared:' : 'There is nothing else to lose.'}
      </p>
      <ul class="log">
        {losses.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <Form
        inputs={[]}
        note={losses.length > 0 ? 'Undo brings it back. Changing the rules back does not.' : undefined}
        label={`Change to ${to.name}`}
        subject={losses.join()}
        submit={change}
      />
    </>
  );
}
