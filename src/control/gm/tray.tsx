// Decisions and results, in the room that the party leaves.
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useCommands } from '../parts/commands/commands.ts';
import { InTheAir } from '../parts/commands/prompts.tsx';
import { Said } from '../parts/commands/said.tsx';
import { useMeasuring } from '../parts/hooks/use-measuring.ts';
import { t } from '../parts/words.ts';
import { type Decision, Decisions, MoreDecisions } from './decisions.tsx';
import { OnAir } from './preview.tsx';
import { Results } from './results.tsx';

/** In pixels, as in tray.css. */
const GAP = 3;
const LINE = 44 + GAP;

/** How many compact decisions fit under the party, above which a line is kept for results. Always one. */
function placesIn(tray: HTMLElement): number {
  const party = document.querySelector('.members')?.getBoundingClientRect();
  const decision = tray.querySelector<HTMLElement>('.prompt');
  if (!party || !decision) return 1;
  const room = tray.getBoundingClientRect().bottom - Math.max(party.bottom + scrollY, innerHeight / 3);
  return Math.max(1, Math.floor((room - LINE) / (decision.offsetHeight + GAP)));
}

/** On a `wide` screen it has a column of its own. */
export function Tray({ decisions, wide }: { decisions: Decision[] | undefined; wide: boolean }): VNode {
  const { held } = useCommands();
  const tray = useRef<HTMLDivElement>(null);
  const [places, setPlaces] = useState(1);
  useMeasuring(() => tray.current && setPlaces(placesIn(tray.current)));
  const rest = wide ? [] : (decisions?.slice(places) ?? []);
  return (
    <div ref={tray} class="tray" data-covers>
      {decisions && wide && <OnAir />}
      {decisions && <Decisions decisions={wide ? decisions : decisions.slice(0, places)} compact={!wide} />}
      {decisions?.length === 0 && <p class="idle muted">{t('gm.nothingWaitingYou')}</p>}
      <div class="line">
        {held && <InTheAir />}
        <Results />
        {rest.length > 0 && <MoreDecisions decisions={rest} />}
      </div>
      <Said />
    </div>
  );
}
