import type { ComponentChildren, VNode } from 'preact';
import type { Answer, ChatGrant, KeyRole } from '../../../protocol/wire.ts';
import { Button } from '../../parts/button.tsx';
import { useCommands } from '../../parts/commands/commands.ts';
import { Form } from '../../parts/forms/form.tsx';
import { t } from '../../parts/words.ts';
import { useGm } from '../context.ts';

const thingsToDo = (): Record<KeyRole | 'webhook', string> => ({
  tool: t('setUp.copyAgainFrom'),
  webhook: t('setUp.anotherDeviceAdded'),
  gm: t('setUp.addAgainUnder'),
  overlay: t('setUp.copyLinkUnder'),
  bot: t('setUp.copyTextUnder'),
  button: t('setUp.copyLinkUnderStream'),
  player: t('setUp.sendThemNew'),
});

const shutOutNote = (): string => t('setUp.everyLinkBut');

const grantLabels = (): Record<ChatGrant['kind'], string> => ({
  gm: t('setUp.gmChat'),
  moderators: t('setUp.moderatorsAsGms'),
  channel: t('setUp.theTwitchChannel'),
  twitch: t('setUp.twitchSign'),
});

interface Outcome {
  replaced: { role: keyof ReturnType<typeof thingsToDo>; name: string }[];
  chatGms: (ChatGrant & { kept: boolean })[];
}

function Item({ name, toDo, children }: { name: string; toDo: string; children?: ComponentChildren }): VNode {
  return (
    <li class="row">
      <p>
        <bdi>{name}</bdi>
        <small class="muted block">{toDo}</small>
      </p>
      {children}
    </li>
  );
}

/** Who plays a character in chat is part of the game, so it is listed rather than changed. */
function Aftermath({ replaced, chatGms }: Outcome): VNode {
  const { party, players } = useGm().view;
  const { call } = useCommands();
  const forget = (who: string): unknown =>
    call((api) => api.commands.$post({ json: { verb: 'unlink', args: { who } } }));
  return (
    <ul class="log">
      {chatGms.map(({ kind, name, kept }) => (
        <Item
          key={kind + name}
          name={grantLabels()[kind] + (name && `: ${name}`)}
          toDo={kept ? t('setUp.keptIfYou') : t('setUp.takenBackIf')}
        />
      ))}
      {party.flatMap(({ id, name }) =>
        players[id] ? (
          <Item key={id} name={t('setUp.playsInChat', { login: players[id].login, name })} toDo={t('setUp.keptPlayer')}>
            <Button label={t('setUp.forget')} about={name} press={() => forget(id)} />
          </Item>
        ) : (
          []
        ),
      )}
      {replaced.map(({ role, name }, i) => (
        <Item key={i} name={name} toDo={thingsToDo()[role]} />
      ))}
    </ul>
  );
}

export function ShutOut(): VNode {
  const { call, open } = useCommands();
  const shutOut = async (): Promise<Answer> => {
    const reply = await call((api) => api.keys.replace.$post());
    if (!reply.ok) return reply;
    open(t('setUp.whatLookOver'), <Aftermath replaced={reply.replaced} chatGms={reply.chatGms} />);
    return reply;
  };
  return (
    <Button
      label={t('setUp.shutEveryoneElse')}
      hint={t('setUp.linkShownStream')}
      press={() =>
        open(
          t('setUp.shutEveryoneElse'),
          <Form inputs={[]} note={shutOutNote()} label={t('setUp.replaceEveryOther')} tone="deadly" submit={shutOut} />,
        )
      }
    />
  );
}
