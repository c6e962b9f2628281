import { useEffect } from 'preact/hooks';
import type { PlayerView } from '../../protocol/wire.ts';
import type { StageFrame } from '../parts/stage/stage-frame.ts';
import { t } from '../parts/words.ts';

/** What the table is waiting for this player to do, if anything. */
function awaited({ party, character, moves }: PlayerView): string {
  const prompt = moves.prompts.find(({ moves }) => moves.length > 0);
  return prompt?.label ?? (party.find(({ id }) => id === character)?.asked ? t('player.yourRoll') : '');
}

/** A remote player is looking at the call, not at this page: so a chime, a buzz, and the tab's title. */
export function useAlert(view: PlayerView | undefined, frame: Pick<StageFrame, 'alert'>): void {
  const wanted = view ? awaited(view) : '';
  if (view) document.title = wanted ? `● ${wanted}` : t('player.perilPlayer');
  useEffect(() => {
    if (!wanted) return;
    frame.alert();
    navigator.vibrate?.([120, 80, 120]);
  }, [wanted]);
}
