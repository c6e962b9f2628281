// Shares the source out: the party first, then the stage, then chat's vote and chat's rolls in what is left.
import type { Look, PollView } from '../../protocol/wire.ts';
import type { Playing, Shown } from '../director.ts';
import { extras } from '../extras.ts';
import { Party } from '../party/party.tsx';
import { type Aside, SideFeed } from '../side-feed.tsx';
import { Stage } from '../stage/stage.tsx';
import type { Part } from './part.ts';
import { type Alignment, beside, freeIn, meet, type Rect } from './rects.ts';
import { alignmentOf, awayFrom, fixedStage, partyRoom, type Source, shapesFor } from './rooms.ts';
import { detailFirst, inOrder } from './steps.ts';

export const PARTS = ['stage', 'party', 'poll', 'feed'] as const;
export type Parts = Record<(typeof PARTS)[number], Part>;

export interface Content {
  look: Look;
  shown: Shown;
  playing: Playing | undefined;
  polls: PollView[];
  asides: Aside[];
  /** Changes when a font has loaded. */
  fonts: number;
}

/** Gives the stage's place, if it has taken some of the party's. */
export function arrange(
  parts: Parts,
  source: Source,
  { look, shown, playing, polls, asides, fonts }: Content,
): Rect | undefined {
  const { view, cards } = shown;
  const { layout, anchor, reducedMotion: still } = look;
  const { frame, base } = source;
  const unit = layout === 'card' ? base : base * look.scale;
  const common = [source, look, view.art, fonts];

  const listed = cards
    .filter(({ id, away }) => (layout === 'card' ? id === look.character : !away))
    .filter(({ state, badges, bar }) => !look.hideUnhurt || state || badges.length > 0 || (bar && bar.share < 1));
  const notices = layout === 'card' ? [] : view.notices;
  const boss = view.foes.find(({ onAir }) => layout !== 'card' && onAir !== 'off');
  const party = parts.party.show(
    layout !== 'stage' &&
      (boss || listed.length + notices.length > 0) && {
        key: [common, view.seq, notices, boss, listed.map(({ endsAt, remainingMs, ...rest }) => rest)],
        rooms: [partyRoom(source, look, !!playing)],
        at: alignmentOf(anchor),
        search: detailFirst(unit, base, undefined, listed.length > 4 ? 1 : 0),
        draw: ({ level }) => <Party cards={listed} notices={notices} boss={boss} paused={view.paused} level={level} />,
      },
  );

  const room = fixedStage(source, look) ?? (party ? beside(frame, party, awayFrom(anchor), base) : frame);
  const low = look.stage === 'lower' || look.stage === 'open';
  const stage = parts.stage.show(
    playing && {
      key: [common, playing.id, playing.wave, cards.map(({ shortName, brief }) => [shortName, brief])],
      rooms: [room],
      at: layout === 'card' ? alignmentOf(anchor) : [0.5, low && !source.snug ? 1 : 0.5],
      steady: true,
      search: detailFirst(unit, base, shapesFor(room, look, playing.moment)),
      draw: (step) => <Stage key={playing.id} {...{ playing, cards, look, step }} />,
    },
  );

  // Beside a low stage they keep low too, off the faces.
  const corner = (right: boolean): Alignment => [Number(right !== (anchor === 'right')), Number(low)];
  const aside = (at: Alignment, ...taken: (Rect | undefined)[]) => ({
    rooms: freeIn(frame, taken, at, base),
    at,
    search: inOrder(Math.min(unit, 1.25 * base), [1]),
    optional: true,
  });
  const Polls = extras.polls?.Polls;
  const voting = parts.poll.show(
    Polls &&
      polls.length > 0 && {
        key: [common, polls, cards.map(({ brief }) => brief)],
        ...aside(corner(false), party, stage),
        draw: ({ level }) => <Polls polls={polls} cards={cards} prefix={view.prefix} level={level} />,
      },
  );
  parts.feed.show(
    asides.length > 0 && {
      key: [common, asides.map(({ id }) => id)],
      ...aside(corner(true), party, stage, voting),
      draw: ({ level }) => <SideFeed asides={asides} still={still} level={level} />,
    },
  );
  return party && stage && meet(party, stage) ? stage : undefined;
}
