import type { VNode } from 'preact';
import { Moves } from '../../parts/button.tsx';
import { useDesk } from '../../parts/desk.tsx';
import { Form } from '../../parts/form.tsx';
import { useGm } from '../context.ts';

export function Rules(): VNode {
  const { options, ruleSets, ruleset } = useGm().view;
  const { send } = useDesk();
  const others = ruleSets
    .filter(({ id }) => id !== ruleset)
    .map(({ id, name, blurb }) => ({
      verb: 'ruleset',
      args: { to: id, confirm: true },
      label: `Change to ${name}`,
      hint: blurb,
      warning:
        'Names and player links carry over. Injuries, clocks, deaths and options are cleared. Undo brings them back.',
    }));
  return (
    <>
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
        <Moves moves={others} />
      </div>
    </>
  );
}
