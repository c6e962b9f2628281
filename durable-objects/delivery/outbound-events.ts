// What other tools are told of a change.

import { render } from '../../src/messages/render.ts';
import { m } from '../../src/messages/text.ts';
import { episodeName } from '../../src/protocol/recap.ts';
import type { Highlight } from '../../src/rules/core/model/game.ts';
import type { Change } from '../game/ledger.ts';
import type { Episode, OutboundEvent } from '../storage/records.ts';

const TYPES: Partial<Record<Highlight['motif'], string>> = {
  dying: 'dying',
  stabilized: 'stabilized',
  mark: 'marked',
  death: 'death',
  sacrifice: 'death',
  revival: 'revived',
  chapter: 'chapter',
};

export const ENDED = 'episode.ended';
const NOT_KEPT = { type: ENDED, kept: false, text: render(m('server.nothingPlayedEpisode')) } as const;

/** `episode` is the latest, once the change has been filed. An id is the same however often it is sent. */
export function eventsIn(
  streamId: string,
  { entry, moments, before, after }: Change,
  episode: Episode | undefined,
): OutboundEvent[] {
  const about = (name: string, id: string | undefined) => (id ? { character: name, characterId: id } : {});
  const ended = before.game.show !== 'off' && after.game.show === 'off';
  const all = [
    ...moments.flatMap((moment) => {
      if (moment.kind !== 'coin') return [];
      const { name, character, face } = moment;
      const told = entry.highlights.find((one) => one.character === character && one.text.includes(face));
      return { type: 'coin', text: told?.text ?? entry.text, ...about(name, character) };
    }),
    ...entry.highlights.flatMap(({ motif, text, name, character }) => {
      const type = TYPES[motif];
      return type ? { type, text, ...about(name, character) } : [];
    }),
    ...(episode?.first === entry.n
      ? [{ type: 'episode.started', text: render(m('server.hasBegun', { episodeName: episodeName(episode) })) }]
      : []),
    // Its text is the recap as it stands when it is sent.
    ...(ended ? [episode?.ending?.final === entry.n ? { type: ENDED, text: '' } : NOT_KEPT] : []),
  ];
  return all.map((happening, i) => ({
    id: `msg_${streamId}_${entry.n}_${i}`,
    ...happening,
    timestamp: new Date(entry.at).toISOString(),
  }));
}
