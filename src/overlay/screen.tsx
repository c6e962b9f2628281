import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Art } from '../protocol/appearance.ts';
import type { Look, PollView } from '../protocol/wire.ts';
import type { Director, Playing, Shown } from './director.ts';
import { extras } from './extras.ts';
import { arrange, type Content, PARTS, type Parts } from './layout/arrange.tsx';
import { Part } from './layout/part.ts';
import { meet } from './layout/rects.ts';
import { sourceOf } from './layout/rooms.ts';
import { useHeartbeat } from './party/heartbeat.ts';
import { useScore } from './sound/score.ts';
import { speak } from './words.ts';

interface Props extends Pick<Content, 'look' | 'asides' | 'fonts'> {
  director: Pick<Director, 'playing'>;
  /** The director's, once what draws it has come. */
  playing: Playing | undefined;
  shown: Shown;
  tallies: PollView[];
  /** It is part of a player's page or the watch page. */
  embedded: boolean;
}

/** As much of a moment as belongs on one character's card. */
function ownPart(playing: Playing, id: string): Playing | undefined {
  const { moment, revealed } = playing;
  if (moment.kind !== 'roll') return moment.character === id ? playing : undefined;
  const place = moment.throws.findIndex(({ character }) => moment.test || character === id);
  const throws = moment.throws.slice(place, place + 1);
  return place < 0 ? undefined : { ...playing, moment: { ...moment, throws }, revealed: Number(revealed > place) };
}

/** The theme sits on the root, so that a streamer's custom CSS on `body` overrides it. */
function dress(look: Look, art: Art, base: number, least: number): void {
  const root = document.documentElement;
  root.className = `${look.theme} layout-${look.layout}${look.reducedMotion ? ' still' : ''} portraits-${look.portraits}`;
  root.style.cssText = `font-size:${base * look.scale}px;--u:${base}px;--least:${least}px`;
  extras.ownLook?.applyTo(root, look);
  extras.art?.applyTo(root, art);
}

/** Chooses what this source shows, and has it laid out. */
export function Screen({ director, playing: whole, shown, look, asides, tallies, fonts, embedded }: Props): VNode {
  const { view, cards } = shown;
  speak(view.words);
  document.documentElement.lang = view.language;
  const { layout, character, hidden } = look;
  const staged = layout === 'everything' || layout === 'stage';
  const own = layout === 'card' && look.cardDice ? character : undefined;
  const playing = whole && (staged ? whole : own ? ownPart(whole, own) : undefined);
  const polls = view.polls
    .map((poll) => tallies.find(({ id }) => id === poll.id) ?? poll)
    .filter(({ votes }) => staged && (view.hasChat || votes.some(Boolean)));
  useHeartbeat(
    cards.filter(({ id }) => staged || id === own),
    director,
    !hidden,
  );
  useScore(playing && whole, own);

  const screen = useRef<HTMLElement>(null);
  const parts = useRef<Parts | undefined>(undefined);
  const source = sourceOf(innerWidth, innerHeight, embedded || layout === 'card');
  // 18 px at 1080p, where a card's source is 580 wide.
  const least = embedded ? 14 : source.base * (layout === 'card' ? 0.9 : 1.125);
  useLayoutEffect(() => dress(look, view.art, source.base, least), [JSON.stringify([look, view.art]), source.base]);
  useLayoutEffect(() => {
    const main = screen.current;
    if (!main || hidden) return;
    const partAt = (name: string, i: number): unknown[] => [name, new Part(main.children[i] as HTMLElement)];
    parts.current ??= Object.fromEntries(PARTS.map(partAt)) as Parts;
    const content = { look, shown, playing, polls, asides: staged ? asides : [], fonts };
    const stage = arrange(parts.current, source, content);
    for (const plate of main.querySelectorAll('.party .plate'))
      plate.toggleAttribute('data-covered', !!stage && meet(stage, plate.getBoundingClientRect()));
  });
  return (
    <main ref={screen} class={`screen at-${look.anchor}`} hidden={hidden}>
      {PARTS.map((name) => (
        <div key={name} class="part" />
      ))}
    </main>
  );
}
