// What other tools are told of a change.

import { type Locale, render } from '../../src/messages/render.ts';
import { m } from '../../src/messages/text.ts';
import { episodeName } from '../../src/protocol/recap.ts';
import { WEBHOOK_TYPES } from '../../src/released/api.ts';
import type { AsOf } from '../history/as-of.ts';
import type { OutboundEvent, QueuedEvent } from '../storage/documents.ts';
import type { Change, Episode } from '../storage/records.ts';

export const ENDED = 'episode.ended';
const LONGEST_RECAP = 6000;

/** `episode` is the latest, once the change has been filed. An id is the same however often it is sent. */
export function eventsIn(
  streamId: string,
  { entry, moments, before, after }: Change,
  episode: Episode | undefined,
  locale: Locale,
): OutboundEvent[] {
  const about = (name: string, id: string | undefined) => (id ? { character: name, characterId: id } : {});
  const { facts = [] } = entry;
  const ended = before.game.show !== 'off' && after.game.show === 'off';
  const notKept = { type: ENDED, kept: false, text: render(m('server.nothingPlayedEpisode'), locale) } as const;
  const all = [
    ...moments.flatMap((moment) => {
      if (moment.kind !== 'coin') return [];
      const { name, character } = moment;
      const fate = facts.find(({ who, kind }) => who === character && (kind === 'died' || kind === 'rose'));
      return { type: 'coin', text: render(fate?.said ?? entry.text, locale), ...about(name, character) };
    }),
    ...facts.flatMap(({ kind, said, name, who }) => {
      const type = WEBHOOK_TYPES[kind];
      return type ? { type, text: render(said, locale), ...about(name, who) } : [];
    }),
    ...(episode?.first === entry.n
      ? [{ type: 'episode.started', text: render(m('server.hasBegun', { episodeName: episodeName(episode) }), locale) }]
      : []),
    // Its text is the recap as it stands when it is sent.
    ...(ended ? [episode?.ending?.final === entry.n ? { type: ENDED, text: '' } : notKept] : []),
  ];
  return all.map((event, i) => ({
    id: `msg_${streamId}_${entry.n}_${i}`,
    ...event,
    timestamp: new Date(entry.at).toISOString(),
  }));
}

/** Whole lines, as many as fit. */
export function fitLines(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, text.lastIndexOf('\n', most - 2) + 1)}…`;
}

/** The event as it is to be sent now. Nothing, if an undo, a correction or a reopening has since taken it back. */
export function asItStands(
  { happening: event, entry }: QueuedEvent,
  live: AsOf,
  recapEndedBy: (entry: number) => string | undefined,
): OutboundEvent | undefined {
  const { type, characterId = '', kept } = event;
  if (kept === false) return event;
  const kind = type === 'marked' ? 'marked' : type === 'dying' ? 'fell' : 'died';
  if (type !== ENDED) return live.holds(entry, characterId, kind) ? event : undefined;
  const recap = recapEndedBy(entry);
  return recap ? { ...event, text: fitLines(recap, LONGEST_RECAP) } : undefined;
}
