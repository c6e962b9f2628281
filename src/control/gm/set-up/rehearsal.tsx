import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Answer } from '../../../protocol/wire.ts';
import { Button } from '../../parts/button.tsx';
import { newId } from '../../parts/commands/api.ts';
import { useCommands } from '../../parts/commands/commands.ts';
import { Field } from '../../parts/forms/field.tsx';
import { useSubmit } from '../../parts/hooks/use-once.ts';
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
  const linked = party.filter(({ id }) => players[id]).map(({ id, name }) => [id, `${name}’s player`]);
  const speakers: Record<string, string> = {
    broadcaster: 'The broadcaster',
    moderator: 'A moderator',
    viewer: 'A viewer',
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
      <p class="muted">
        Try a chat line as anyone. A command counts for real and shows on the overlay; Undo takes it back. A vote is not
        counted.
      </p>
      <Field param={oneOf('Speak as', speakers)} value={speaker} change={(value) => setSpeaker(String(value))} />
      <Field param={logins('Chat line')} value={text} change={(value) => setText(String(value))} />
      <Button label="Send" tone="gold" icon="chat" disabled={working} />
      <ol class="log" aria-live="polite">
        {heard.map(({ id, text, ok, reply }) => (
          <li key={id}>
            <small class="muted">
              {text}
              {!ok && <b>Refused</b>}
            </small>
            <p>{reply}</p>
          </li>
        ))}
      </ol>
    </form>
  );
}
