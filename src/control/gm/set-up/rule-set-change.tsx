import type { VNode } from 'preact';
import type { Answer, RuleSetView } from '../../../protocol/wire.ts';
import { useCommands } from '../../parts/commands/commands.ts';
import { Form } from '../../parts/forms/form.tsx';
import { useAsked } from '../../parts/hooks/use-asked.ts';
import { t } from '../../parts/words.ts';
import { useGm } from '../context.ts';

/** G8. The list follows the game, so what is confirmed is what is lost. */
export function RuleSetChange({ to, change }: { to: Omit<RuleSetView, 'editable'>; change(): Promise<Answer> }): VNode {
  const { seq } = useGm().view;
  const { ask } = useCommands();
  const reply = useAsked(() => ask((api) => api.losses.$get({ query: { to: to.id } })), [seq]);
  if (!reply?.ok) return <p class="muted">{reply?.reply ?? t('setUp.loading')}</p>;
  const { losses } = reply;
  return (
    <>
      {to.blurb && <p class="muted">{to.blurb}</p>}
      <p>{t('setUp.namesWhoPlays', { losing: losses.length > 0 })}</p>
      <ul class="log">
        {losses.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <Form
        inputs={[]}
        note={losses.length > 0 ? t('setUp.undoBringsBack') : undefined}
        label={t('setUp.changeToName', { name: to.name })}
        subject={losses.join()}
        submit={change}
      />
    </>
  );
}
