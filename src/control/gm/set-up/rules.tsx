import type { VNode } from 'preact';
import type { RuleSetView } from '../../../protocol/wire.ts';
import { Button } from '../../parts/button.tsx';
import { useCommands } from '../../parts/commands/commands.ts';
import { Form } from '../../parts/forms/form.tsx';
import { useAsked } from '../../parts/hooks/use-asked.ts';
import { useGm } from '../context.ts';
import { OwnTable } from './library/tables.tsx';

/** G8. The list follows the game, so what is confirmed is what is lost. */
function RuleSetChange({ to }: { to: RuleSetView }): VNode {
  const { seq } = useGm().view;
  const { ask, send } = useCommands();
  const reply = useAsked(() => ask((api) => api.losses.$get({ query: { to: to.id } })), [seq]);
  if (!reply?.ok) return <p class="muted">{reply?.reply ?? 'Loading…'}</p>;
  const { losses } = reply;
  return (
    <>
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
        submit={() => send({ verb: 'ruleset', args: { to: to.id, confirm: true } })}
      />
    </>
  );
}

export function Rules(): VNode {
  const { options: all, ruleSets, ruleset } = useGm().view;
  const options = all.filter(({ param }) => param.kind !== 'rows');
  const { send, open } = useCommands();
  return (
    <>
      <OwnTable />
      {options.length > 0 && (
        <Form
          key={ruleset}
          inputs={options}
          label="Save the options"
          changesOnly
          submit={(changes) => send({ verb: 'options', args: { changes } })}
        />
      )}
      <div class="buttons">
        {ruleSets
          .filter(({ id }) => id !== ruleset)
          .map((to) => (
            <Button
              key={to.id}
              label={`Change to ${to.name}`}
              hint={to.blurb}
              press={() => open(`Change to ${to.name}`, <RuleSetChange to={to} />)}
            />
          ))}
      </div>
    </>
  );
}
