// Has other tools told of each change once the audience has seen it, and of nothing that no longer stands.

import type { Committed } from '../game/executor.ts';
import type { Ledger } from '../game/ledger.ts';
import { AsOf } from '../history/as-of.ts';
import type { Episodes } from '../history/episodes.ts';
import type { Stories } from '../history/stories.ts';
import type { OutboundEvent, QueuedEvent } from '../storage/documents.ts';
import type { Store } from '../storage/store.ts';
import type { Timeline } from '../timeline/timeline.ts';
import { ENDED, eventsIn } from './events.ts';
import { fitLines } from './webhook-requests.ts';

const LONGEST_RECAP = 6000;

interface Parts {
  store: Pick<Store, 'undone' | 'facts'>;
  streamId: string;
  ledger: Pick<Ledger, 'game'>;
  timeline: Pick<Timeline, 'released'>;
  episodes: Pick<Episodes, 'latest' | 'all'>;
  stories: Pick<Stories, 'recap'>;
}

export class Dispatch {
  constructor(private readonly parts: Parts) {}

  eventsIn(committed: Committed): OutboundEvent[] {
    return eventsIn(this.parts.streamId, committed, this.parts.episodes.latest);
  }

  finished({ happening, entry }: QueuedEvent, now: number): OutboundEvent | undefined {
    const { store, ledger, timeline, episodes, stories } = this.parts;
    const { type, characterId = '' } = happening;
    if (happening.kept === false) return happening;
    if (type !== ENDED)
      return new AsOf(store, ledger.game.entries).holds(
        entry,
        characterId,
        type === 'marked' ? 'marked' : type === 'dying' ? 'fell' : 'died',
      )
        ? happening
        : undefined;
    // It may have been reopened.
    const episode = episodes.all.find(({ ending }) => ending?.final === entry);
    return (
      episode && {
        ...happening,
        text: fitLines(stories.recap(episode, timeline.released, now).markdown, LONGEST_RECAP),
      }
    );
  }
}
