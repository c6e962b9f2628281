import type { VNode } from 'preact';
import type { Answer } from '../../../protocol/wire.ts';
import { Button } from '../../parts/button.tsx';
import { useCommands } from '../../parts/commands/commands.ts';
import { Form, type Values } from '../../parts/forms/form.tsx';
import { Importer } from '../../parts/forms/importer.tsx';
import { t } from '../../parts/words.ts';
import { useGm } from '../context.ts';
import { ExportButton, LastBackup } from '../export-button.tsx';
import { words } from './settings-form.tsx';

export function Backup(): VNode {
  const { name } = useGm().view;
  const { call, open } = useCommands();
  const word = t('setUp.delete');
  const remove = async ({ typed = '' }: Values): Promise<Answer> => {
    if (String(typed).trim().toLowerCase() !== word) return { ok: false, reply: t('setUp.typeWordGo', { word }) };
    const reply = await call((api) => api.index.$delete());
    if (reply.ok) location.assign('/');
    return reply;
  };
  const note = t('setUp.nameGoesGood', {
    name,
  });
  return (
    <>
      <p class="muted">{t('setUp.exportFileHolds')}</p>
      <LastBackup />
      <ExportButton label={t('setUp.exportThisCampaign')} />
      <Importer />
      <Button
        label={t('setUp.deleteThisCampaign')}
        press={() =>
          open(
            t('setUp.deleteThisCampaign'),
            <Form
              inputs={[{ key: 'typed', param: words(t('setUp.typeTheWord', { word })) }]}
              note={note}
              label={t('setUp.deleteForGood')}
              tone="deadly"
              submit={remove}
            />,
          )
        }
      />
    </>
  );
}
