import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Answer } from '../../../protocol/wire.ts';
import { Button } from '../../parts/button.tsx';
import { newId } from '../../parts/commands/api.ts';
import { useCommands } from '../../parts/commands/commands.ts';
import { Field } from '../../parts/forms/field.tsx';
import { useSubmit } from '../../parts/hooks/use-once.ts';
import { t } from '../../parts/words.ts';
import { useGm } from '../context.ts';
import { logins, oneOf } from './settings-form.tsx';

/** Sends a chat line as anyone, without a chat. */
export function Rehearsal(): VNode {
  const { players, party, settings } = useGm().view;
  const { ask } = useCommands();
  const [speaker, setSpeaker] = useState('broadcaster');
  const [text, setText] = useState(`${settings.prefix} `);
  const [heard, setHeard] = useState<(Answer & { id: string; text: string })[]>([]);
  const [working, onSubmit] = useSubmit(() => send());
  const linked = party.filter(({ id }) => players[id]).map(({ id, name }) => [id, t('setUp.namePlayer', { name })]);
  const speakers: Record<string, string> = {
    broadcaster: t('setUp.theBroadcaster'),
    moderator: t('setUp.aModerator'),
    viewer: t('setUp.aViewer'),
    ...Object.fromEntries(linked),
  };
  const send = async (): Promise<void> => {
    const id = newId();
    const player = players[speaker];
    // With no user id, a rehearsal never ties a link to a made-up account.
    const user = player
      ? { login: player.login, platform: player.platform ?? undefined }
      : { login: `(${speaker})`, name: speakers[speaker], role: speaker as 'broadcaster' | 'moderator' | 'viewer' };
    const answer = await ask((api) => api.chat.$post({ json: { id, text, user, rehearsal: true } }));
    setHeard((heard) => [{ ...answer, id, text }, ...heard].slice(0, 5));
    if (answer.ok) setText(`${settings.prefix} `);
  };
  return (
    <form class="stack" onSubmit={onSubmit}>
      <p class="muted">{t('setUp.tryChatLine')}</p>
      <Field
        param={oneOf(t('setUp.speakAs'), speakers)}
        value={speaker}
        change={(value) => setSpeaker(String(value))}
      />
      <Field param={logins(t('setUp.chatLine'))} value={text} change={(value) => setText(String(value))} />
      <Button label={t('setUp.send')} tone="gold" icon="chat" disabled={working} />
      <ol class="log" aria-live="polite">
        {heard.map(({ id, text, ok, reply }) => (
          <li key={id}>
            <small class="muted">
              {text}
              {!ok && <b>{t('setUp.refused')}</b>}
            </small>
            <p>{reply}</p>
          </li>
        ))}
      </ol>
    </form>
  );
}
