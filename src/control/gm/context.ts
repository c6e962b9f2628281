import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { GmView } from '../../protocol/wire.ts';
import type { LiveCard } from '../../ui/countdown.ts';
import { useWhile } from '../parts/commands/commands.ts';
import { streamId } from '../parts/commands/keys.ts';
import type { Live } from '../parts/hooks/use-stream.ts';
import { t } from '../parts/words.ts';

export const GmContext = createContext<Live<GmView> | null>(null);

export function useGm(): Live<GmView> {
  const live = useContext(GmContext);
  if (!live) throw new Error('No view');
  return live;
}

/** For a sheet about one character, which closes if they leave. */
export function useCard(id: string): LiveCard | undefined {
  const card = useGm().cards.find((card) => card.id === id);
  useWhile(card !== undefined, t('gm.characterLeftParty'));
  return card;
}

export const ON_THIS_COMPUTER = ['127.0.0.1', 'localhost'].includes(location.hostname);

/** A link for another device, to which 127.0.0.1 would mean itself. */
export function linkAway({ lanAddress }: GmView, page: string, key?: string): string {
  const origin = ON_THIS_COMPUTER && lanAddress ? `http://${lanAddress}:${location.port}` : location.origin;
  return `${origin}/${page}?s=${streamId()}${key ? `#${key}` : ''}`;
}
