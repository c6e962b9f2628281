import type { VNode } from 'preact';
import type { InjuryTable } from '../../../protocol/wire.ts';
import { useCommands } from '../../parts/commands.ts';
import { Form } from '../../parts/form.tsx';
import { Moves } from '../../parts/moves.tsx';
import { useGm } from '../context.ts';
import { TableEditor } from './table-editor.tsx';

export function Rules(): VNode {
  const { options: all, ruleSets, ruleset } = useGm().view;
  const table = all.find(({ param }) => param.kind === 'rows');
  const options = all.filter((option) => option !== table);
  const { send } = useCommands();
  const others = ruleSets
    .filter(({ id }) => id !== ruleset)
    .map(({ id, name, blurb }) => ({
      verb: 'ruleset',
      args: { to: id, confirm: true },
      label: `Change to ${name}`,
      hint: blurb,
      warning:
        'Names, and who plays them, carry over. Injuries, clocks, deaths and options are cleared. Undo brings them back.',
    }));
  return (
    <>
      {table && <TableEditor saved={table.value as InjuryTable} />}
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
