import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../parts/button.tsx';
import { useCommands } from '../../parts/commands/commands.ts';
import { streamId } from '../../parts/commands/keys.ts';
import { Field } from '../../parts/forms/field.tsx';
import { Secret } from '../../parts/share.tsx';
import { t } from '../../parts/words.ts';
import { ON_THIS_COMPUTER, useGm } from '../context.ts';
import { botRecipes } from './bot-recipes.ts';
import { Reach } from './reach.tsx';
import { oneOf } from './settings-form.tsx';

const rightsLabels = () => ({
  gm: t('setUp.everyone'),
  player: t('setUp.playersAndViewers'),
  viewer: t('setUp.viewersOnly'),
});

export function Bots(): VNode | null {
  const { keys, settings } = useGm().view;
  const { call } = useCommands();
  const [bot, setBot] = useState(ON_THIS_COMPUTER ? 'streamerbot' : 'nightbot');
  const [chosen, choose] = useState<keyof ReturnType<typeof rightsLabels>>('gm');
  const [linkId, chooseLink] = useState<unknown>();
  const recipe = botRecipes()[bot];
  if (!recipe) return null;
  const rights = bot === 'cloudbot' ? 'viewer' : chosen;
  // Each bot can have a link of its own, so that one can be shut out without the others.
  const links = keys.filter((key) => key.role === 'bot' && key.rights === rights);
  const link =
    links.find(({ id }) => id === linkId) ?? links.filter(({ name }) => name.includes(recipe.name)).pop() ?? links[0];
  const makeLink = async (): Promise<void> => {
    const name = t('setUp.nameRightsGm', { name: recipe.name, rights });
    const reply = await call((api) => api.keys.$post({ json: { role: 'bot', rights, name } }));
    if (reply.ok) chooseLink(reply.id);
  };
  const address = `${location.origin}/bot/${streamId()}/${link?.key}/${bot}?`;
  const commands = [
    { word: settings.prefix, url: address },
    ...(['roll', 'party'] as const).map((form) => ({ word: settings.shortForms[form], url: `${address}as=${form}&` })),
  ].filter(({ word }) => word);
  const names = Object.fromEntries(Object.entries(botRecipes()).map(([id, { name }]) => [id, name]));
  return (
    <>
      <Field param={oneOf(t('setUp.whichBot'), names)} value={bot} change={(bot) => setBot(String(bot))} />
      {bot !== 'cloudbot' && (
        <Field
          param={oneOf(t('setUp.whoseCommandsDoes'), rightsLabels())}
          value={rights}
          change={(rights) => choose(rights as typeof chosen)}
        />
      )}
      {!recipe.local && <Reach who={recipe.name} outside />}
      {link && (
        <Field
          param={oneOf(t('setUp.withWhichLink'), Object.fromEntries(links.map(({ id, name }) => [id, name])))}
          value={link.id}
          change={chooseLink}
        />
      )}
      <Button
        label={link ? t('setUp.makeLinkOwn') : t('setUp.makeItsLink')}
        tone={link ? undefined : 'gold'}
        press={makeLink}
      />
      <p>
        {recipe.where} {commands.length > 1 && t('setUp.makeOneCommand')}
      </p>
      {link &&
        commands.map(({ word, url }) => (
          <Secret key={word} label={t('setUp.copyTextWord', { word })} text={recipe.text(url)} />
        ))}
      <p>{recipe.cooldown}</p>
      <p class="muted">{t('setUp.textHoldsBot')}</p>
    </>
  );
}
