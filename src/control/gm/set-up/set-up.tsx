import type { VNode } from 'preact';
import { Fold } from '../../parts/fold.tsx';
import { useGm } from '../context.ts';
import { Advanced } from './advanced.tsx';
import { AudienceSetUp } from './audience.tsx';
import { Backup } from './backup.tsx';
import { Boons } from './boons.tsx';
import { Buttons } from './buttons.tsx';
import { Chat } from './chat.tsx';
import { Counters } from './counters.tsx';
import { Devices } from './devices.tsx';
import { Foundry } from './foundry.tsx';
import { Tables } from './library/tables.tsx';
import { Overlays } from './overlays.tsx';
import { Players } from './players.tsx';
import { Rehearsal } from './rehearsal.tsx';
import { Rules } from './rules.tsx';
import { Webhooks } from './webhooks.tsx';

const SECTIONS = {
  Overlay: Overlays,
  Chat,
  Players,
  Rules,
  Counters,
  Tables,
  Audience: AudienceSetUp,
  Boons,
  'Stream Deck': Buttons,
  'Foundry VTT': Foundry,
  'Discord and webhooks': Webhooks,
  Rehearsal,
  'Devices and links': Devices,
  Backup,
  Advanced,
};

export type Section = keyof typeof SECTIONS;

export function SetUp({ section }: { section: Section | undefined }): VNode {
  const { keys, rulesName, chat, webhooks, tables, gifts } = useGm().view;
  const overlays = keys.reduce((count, { role, connected }) => count + (role === 'overlay' ? connected : 0), 0);
  const notes: Partial<Record<string, string>> = {
    Overlay: overlays > 0 ? `${overlays} connected` : 'None connected',
    Chat: chat.sources.some(({ state }) => state === 'failed')
      ? 'Needs a look'
      : chat.sources.some(({ state }) => state === 'ok')
        ? 'Working'
        : '',
    'Discord and webhooks': webhooks.some(({ health, lost }) => health?.ok === false || lost > 0) ? 'Needs a look' : '',
    Tables: tables.length > 0 ? `${tables.length} saved` : '',
    Rules: rulesName,
    Boons: gifts.boons.length > 0 ? `${gifts.boons.length} on offer` : '',
  };
  return (
    <>
      {Object.entries(SECTIONS).map(([title, Content]) => (
        <Fold key={title} title={title} note={notes[title]} open={title === section}>
          <Content />
        </Fold>
      ))}
    </>
  );
}
