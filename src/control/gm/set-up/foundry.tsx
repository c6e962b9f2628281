import type { VNode } from 'preact';
import { streamPath } from '../../../ui/connection.ts';
import { Button } from '../../parts/button.tsx';
import { useCommands } from '../../parts/commands/commands.ts';
import { CopyButton, Secret } from '../../parts/share.tsx';
import { useGm } from '../context.ts';

const NAME = 'Foundry VTT';

export function Foundry(): VNode {
  const { view } = useGm();
  const { call } = useCommands();
  const held = view.keys.find(({ role, name }) => role === 'tool' && name === NAME);
  const make = (): unknown => call((api) => api.keys.$post({ json: { role: 'tool', name: NAME } }));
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
      <p>3. As the GM, paste this link under Configure Settings, Peril. It can only report rolls and sheets.</p>
      {held?.key ? (
        <Secret label="Copy Foundry’s link" text={`${location.origin}${streamPath()}#${held.key}`} />
      ) : (
        <Button label="Make Foundry’s link" tone="gold" press={make} />
      )}
      <p class="muted">4. Roll something. If the browser asks to let Foundry reach your own network, allow it.</p>
    </>
  );
}
