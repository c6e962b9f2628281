import type { VNode } from 'preact';
import type { Answer } from '../../../protocol/wire.ts';
import { Button } from '../../parts/button.tsx';
import { useCommands } from '../../parts/commands/commands.ts';
import { Form, type Values } from '../../parts/forms/form.tsx';
import { Importer } from '../../parts/forms/importer.tsx';
import { useGm } from '../context.ts';
import { ExportButton, LastBackup } from '../export-button.tsx';
import { words } from './settings-form.tsx';

export function Backup(): VNode {
  const { name } = useGm().view;
  const { call, open } = useCommands();
  const remove = async ({ typed = '' }: Values): Promise<Answer> => {
    if (String(typed).trim().toLowerCase() !== 'delete')
      return { ok: false, reply: 'Type the word delete to go ahead.' };
    const reply = await call((api) => api.index.$delete());
    if (reply.ok) location.assign('/');
    return reply;
  };
  const note = `${name} goes for good, with its party, log and links. Export it first if you may want it again.`;
  return (
    <>
      <p class="muted">
        An export is a file that holds the party, the whole log and the settings, but no links. Importing one makes a
        new campaign.
      </p>
      <LastBackup />
      <ExportButton label="Export this campaign" />
      <Importer />
      <Button
        label="Delete this campaign"
        press={() =>
          open(
            'Delete this campaign',
            <Form
              inputs={[{ key: 'typed', param: words('Type the word delete') }]}
              note={note}
              label="Delete for good"
              tone="deadly"
              submit={remove}
            />,
          )
        }
      />
    </>
  );
}
