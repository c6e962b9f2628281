import type { VNode } from 'preact';
import { Fold } from '../../parts/fold.tsx';
import { language, nameOfLanguage, t } from '../../parts/words.ts';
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
import { Wording } from './wording.tsx';

/** A link opens one by its key. */
const SECTIONS = {
  Overlay: [() => t('setUp.overlay'), Overlays],
  Chat: [() => t('setUp.chat'), Chat],
  Players: [() => t('setUp.players'), Players],
  Rules: [() => t('setUp.rules'), Rules],
  Counters: [() => t('setUp.counters'), Counters],
  Tables: [() => t('setUp.tables'), Tables],
  Audience: [() => t('setUp.audience'), AudienceSetUp],
  Boons: [() => t('setUp.boons'), Boons],
  Language: [() => t('setUp.languageAndWording'), Wording],
  'Stream Deck': [() => 'Stream Deck', Buttons],
  'Foundry VTT': [() => 'Foundry VTT', Foundry],
  'Discord and webhooks': [() => t('setUp.discordAndWebhooks'), Webhooks],
  Rehearsal: [() => t('setUp.rehearsal'), Rehearsal],
  'Devices and links': [() => t('setUp.devicesAndLinks'), Devices],
  Backup: [() => t('setUp.backup'), Backup],
  Advanced: [() => t('setUp.advanced'), Advanced],
} satisfies Record<string, [title: () => string, content: () => VNode | null]>;

export type Section = keyof typeof SECTIONS;

export function SetUp({ section }: { section: Section | undefined }): VNode {
  const { keys, rulesName, chat, webhooks, tables, gifts } = useGm().view;
  const overlays = keys.reduce((count, { role, connected }) => count + (role === 'overlay' ? connected : 0), 0);
  const notes: Partial<Record<string, string>> = {
    Overlay: overlays > 0 ? t('setUp.overlaysConnected', { overlays }) : t('setUp.noneConnected'),
    Chat: chat.sources.some(({ state }) => state === 'failed')
      ? t('setUp.needsALook')
      : chat.sources.some(({ state }) => state === 'ok')
        ? t('setUp.working')
        : '',
    'Discord and webhooks': webhooks.some(({ health, lost }) => health?.ok === false || lost > 0)
      ? t('setUp.needsALook')
      : '',
    Tables: tables.length > 0 ? t('setUp.countSaved', { count: tables.length }) : '',
    Rules: rulesName,
    Language: nameOfLanguage(language()),
    Boons: gifts.boons.length > 0 ? t('setUp.countOnOffer', { count: gifts.boons.length }) : '',
  };
  return (
    <>
      {Object.entries(SECTIONS).map(([key, [title, Content]]) => (
        <Fold key={key} title={title()} note={notes[key]} open={key === section}>
          <Content />
        </Fold>
      ))}
    </>
  );
}
