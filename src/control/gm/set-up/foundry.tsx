import type { VNode } from 'preact';
import { streamPath } from '../../../ui/connection.ts';
import { CopyButton } from '../../parts/share.tsx';
import { ToolLink } from './tool-link.tsx';

export function Foundry(): VNode {
  return (
    <>
      <p>
        Peril’s module puts Foundry’s public rolls on air. In dnd5e and pf2e it also follows hit points and death saves,
        for actors whose names match. Whispered and blind rolls never leave Foundry.
      </p>
      <p class="caution">
        It has been tried only with a stand-in, and never with Foundry itself. Roll20 offers no way to do this.
      </p>
      <p>
        1. In Foundry’s setup, open Add-on Modules, press Install Module, and paste this as the Manifest URL. If Foundry
        is hosted elsewhere and cannot reach Peril, unpack the download into its Data/modules/peril folder.
      </p>
      <div class="buttons">
        <CopyButton label="Copy the manifest URL" text={`${location.origin}/api/foundry/module.json`} />
        <a class="button" href="/foundry/peril.zip" download>
          Download the module
        </a>
      </div>
      <p>2. In your world, turn Peril on under Manage Modules.</p>
      <p>3. As the GM, paste this link under Configure Settings, Peril. It can only report rolls, sheets and tips.</p>
      <ToolLink name="Foundry VTT" what="Foundry’s link" textOf={(key) => `${location.origin}${streamPath()}#${key}`} />
      <p class="muted">4. Roll something. If the browser asks to let Foundry reach your own network, allow it.</p>
    </>
  );
}
