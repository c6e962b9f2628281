import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../parts/button.tsx';
import { useCommands } from '../../parts/commands.ts';
import { Field } from '../../parts/field.tsx';
import { streamId } from '../../parts/keys.ts';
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
  const recipe = RECIPES[bot];
  if (!recipe) return null;
  const rights = bot === 'cloudbot' ? 'viewer' : chosen;
  // Each bot has a key of its own, so that one can be revoked without the others.
  const own = keys.filter((key) => key.role === 'bot' && key.rights === rights && key.name.includes(recipe.name));
  const key = own.at(-1)?.key;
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
      <p>
        {recipe.where} Name the command {settings.prefix}.
      </p>
      {key ? (
        <Secret label="Copy the text" text={recipe.text(`${location.origin}/bot/${streamId()}/${key}/${bot}`)} />
      ) : (
        <Button
          label="Make its link"
          tone="gold"
          press={() =>
            call((api) =>
              api.keys.$post({
                json: { role: 'bot', rights, name: `${recipe.name}, for ${RIGHTS[rights].toLowerCase()}` },
              }),
            )
          }
        />
      )}
      <p>{recipe.cooldown}</p>
      <p class="muted">The text holds the bot’s secret link. Never paste it into chat.</p>
    </>
  );
}
