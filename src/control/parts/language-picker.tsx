import type { VNode } from 'preact';
import type { LanguageCode } from '../../protocol/wire.ts';
import { LANGUAGE_CODES, language, nameOfLanguage, t } from './words.ts';

export function LanguagePicker({ choose }: { choose(code: LanguageCode): unknown }): VNode {
  return (
    <>
      <fieldset class="chips halves">
        <legend>{t('parts.theCampaignLanguage')}</legend>
        {LANGUAGE_CODES.map((code) => (
          <label key={code} lang={code}>
            <input
              type="radio"
              name="language"
              value={code}
              checked={code === language()}
              onChange={() => choose(code)}
            />
            <span>{nameOfLanguage(code)}</span>
          </label>
        ))}
      </fieldset>
      <p class="muted">{t('parts.translationsModelMade', { guide: 'docs/languages.md' })}</p>
    </>
  );
}
