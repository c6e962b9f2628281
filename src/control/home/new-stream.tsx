import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { LanguageCode } from '../../messages/languages/index.ts';
import { askServer } from '../parts/commands/api.ts';
import { enter } from '../parts/commands/keys.ts';
import { refusalOf } from '../parts/commands/refusals.ts';
import { useAsked } from '../parts/hooks/use-asked.ts';
import { LanguagePicker } from '../parts/language-picker.tsx';
import { language, t } from '../parts/words.ts';

export function NewStream({
  setupKey,
  choose: chooseLanguage,
}: {
  setupKey: string;
  choose(code: LanguageCode): unknown;
}): VNode {
  const offered = useAsked(() => askServer('', (api) => api.rulesets.$get()), []);
  const ruleSets = offered?.ok ? offered.ruleSets : [];
  const [fault, setFault] = useState('');
  const [chosen, choose] = useState(0);
  const [busy, setBusy] = useState(false);
  const onSubmit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    setBusy(true);
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const json = { name: String(form.get('name')), ruleset: form.get('ruleset')?.toString(), language: language() };
    const reply = await askServer(setupKey, (api) => api.streams.$post({ json }));
    if (reply.ok) return enter(reply.id, reply.keys.gm);
    setFault(refusalOf(reply));
    setBusy(false);
  };
  return (
    <form class="panel" onSubmit={onSubmit}>
      <h2>{t('home.aNewCampaign')}</h2>
      <p class="muted">{t('home.campaignOneParty')}</p>
      <label class="stack tight">
        {t('home.theCampaignName')}
        <input name="name" type="text" dir="auto" autocomplete="off" required />
      </label>
      <fieldset class="chips halves">
        <legend>{t('home.rulesPlays')}</legend>
        {ruleSets.map(({ id, name }, i) => (
          <label key={id}>
            <input type="radio" name="ruleset" value={id} checked={i === chosen} onChange={() => choose(i)} />
            <span>{name}</span>
          </label>
        ))}
      </fieldset>
      <p class="caution asking" aria-live="polite">
        {ruleSets[chosen]?.blurb}
      </p>
      <LanguagePicker choose={chooseLanguage} />
      {fault && (
        <p class="caution" role="alert">
          {fault}
        </p>
      )}
      <button type="submit" class="gold" disabled={busy}>
        {t('home.createTheCampaign')}
      </button>
    </form>
  );
}
