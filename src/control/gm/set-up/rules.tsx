import type { VNode } from 'preact';
import { useCommands } from '../../parts/commands.ts';
import { Form } from '../../parts/form.tsx';
import { Moves } from '../../parts/moves.tsx';
import { useGm } from '../context.ts';
import { OwnTable } from './library/tables.tsx';

export function Rules(): VNode {
  const { options: all, ruleSets, ruleset } = useGm().view;
  const options = all.filter(({ param }) => param.kind !== 'rows');
  const { send } = useCommands();
  const others = ruleSets
    .filter(({ id }) => id !== ruleset)
    .map(({ id, name, blurb }) => ({
      verb: 'ruleset',
      args: { to: id, confirm: true },
      label: `Change to ${name}`,
      hint: blurb,
      warning:
        'Names, who plays them, and your tables carry over. Injuries, clocks, deaths and options are cleared. Undo brings them back.',
    }));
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
        <Moves moves={others} />
      </div>
    </>
  );
}
