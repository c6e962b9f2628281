import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../parts/button.tsx';
import { useCommands } from '../../parts/commands/commands.ts';
import { streamId } from '../../parts/commands/keys.ts';
import { Field } from '../../parts/forms/field.tsx';
import { Secret } from '../../parts/share.tsx';
import { ON_THIS_COMPUTER, useGm } from '../context.ts';
import { RECIPES } from './bot-recipes.ts';
import { Reach } from './reach.tsx';
import { oneOf } from './settings-form.tsx';

const RIGHTS = { gm: 'Everyone', player: 'Players and viewers', viewer: 'Viewers only' };

export function Bots(): VNode | null {
  const { keys, settings } = useGm().view;
  const { call } = useCommands();
  const [bot, setBot] = useState(ON_THIS_COMPUTER ? 'streamerbot' : 'nightbot');
  const [chosen, choose] = useState<keyof typeof RIGHTS>('gm');
  const [linkId, chooseLink] = useState<unknown>();
  const recipe = RECIPES[bot];
  if (!recipe) return null;
  const rights = bot === 'cloudbot' ? 'viewer' : chosen;
  // Each bot can have a link of its own, so that one can be shut out without the others.
  const links = keys.filter((key) => key.role === 'bot' && key.rights === rights);
  const link =
    links.find(({ id }) => id === linkId) ?? links.filter(({ name }) => name.includes(recipe.name)).pop() ?? links[0];
  const makeLink = async (): Promise<void> => {
    const name = `${recipe.name}, for ${RIGHTS[rights].toLowerCase()}`;
    const reply = await call((api) => api.keys.$post({ json: { role: 'bot', rights, name } }));
    if (reply.ok) chooseLink(reply.id);
  };
  const address = `${location.origin}/bot/${streamId()}/${link?.key}/${bot}?`;
  const commands = [
    { word: settings.prefix, url: address },
    ...(['roll', 'party'] as const).map((form) => ({ word: settings.shortForms[form], url: `${address}as=${form}&` })),
  ].filter(({ word }) => word);
  const names = Object.fromEntries(Object.entries(RECIPES).map(([id, { name }]) => [id, name]));
  return (
    <>
      <Field param={oneOf('Which bot?', names)} value={bot} change={(bot) => setBot(String(bot))} />
      {bot !== 'cloudbot' && (
        <Field
          param={oneOf('Whose commands does it carry?', RIGHTS)}
          value={rights}
          change={(rights) => choose(rights as typeof chosen)}
        />
      )}
      {!recipe.local && <Reach who={recipe.name} outside />}
      {link && (
        <Field
          param={oneOf('With which link?', Object.fromEntries(links.map(({ id, name }) => [id, name])))}
          value={link.id}
          change={chooseLink}
        />
      )}
      <Button
        label={link ? 'Make it a link of its own' : 'Make its link'}
        tone={link ? undefined : 'gold'}
        press={makeLink}
      />
      <p>
        {recipe.where} {commands.length > 1 && 'Make one command for each of these, as each has its own text.'}
      </p>
      {link &&
        commands.map(({ word, url }) => (
          <Secret key={word} label={`Copy the text for ${word}`} text={recipe.text(url)} />
        ))}
      <p>{recipe.cooldown}</p>
      <p class="muted">The text holds the bot’s secret link. Never paste it into chat.</p>
    </>
  );
}
