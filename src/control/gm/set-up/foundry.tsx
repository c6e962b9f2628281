import type { VNode } from 'preact';
import { streamPath } from '../../../ui/connection.ts';
import { CopyButton } from '../../parts/share.tsx';
import { t } from '../../parts/words.ts';
import { ToolLink } from './tool-link.tsx';

export function Foundry(): VNode {
  return (
    <>
      <p>{t('setUp.perilModulePuts')}</p>
      <p class="caution">{t('setUp.beenTriedOnly')}</p>
      <p>{t('setUp.foundrySetupOpen')}</p>
      <div class="buttons">
        <CopyButton label={t('setUp.copyManifestUrl')} text={`${location.origin}/api/foundry/module.json`} />
        <a class="button" href="/foundry/peril.zip" download>
          {t('setUp.downloadTheModule')}
        </a>
      </div>
      <p>{t('setUp.worldTurnPeril')}</p>
      <p>{t('setUp.gmPasteLink')}</p>
      <ToolLink
        name="Foundry VTT"
        labels={{ make: t('setUp.makeFoundryLink'), copy: t('setUp.copyFoundryLink') }}
        textOf={(key) => `${location.origin}${streamPath()}#${key}`}
      />
      <p class="muted">{t('setUp.rollSomethingIf')}</p>
    </>
  );
}
