import type { VNode } from 'preact';
import { worstFirst } from '../../protocol/badges.ts';
import { LAST_MINUTE_MS } from '../../protocol/timing.ts';
import type { FoeCard, Notice } from '../../protocol/wire.ts';
import { clockText, type LiveCard, useCountdown } from '../../ui/countdown.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { Pips } from '../../ui/pips.tsx';
import { Portrait } from '../../ui/portrait.tsx';
import { extras } from '../extras.ts';
import { briefName, briefText } from '../layout/brief.ts';
import { BARE, type Level } from '../layout/steps.ts';
import { say } from '../words.ts';
import { pulseSeconds } from './heartbeat.ts';
import { Jolt } from './jolt.tsx';

/** By level, besides the mark. */
const MOST_BADGES = [6, 6, 1, 1];

function PartyCard({ card, paused, level }: { card: LiveCard; paused: boolean; level: Level }): VNode {
  const { status, state, styles = [], bar, line = '', performer, pronouns } = card;
  // Of their health, it says only what is news.
  const caption = !state && level < 2 && (bar?.low ? card.caption : briefText(line, [40, 24][level]));
  const { Health, Counter } = extras.health ?? {};
  const meters = card.meters.filter(({ minor }) => !minor);
  const counters = card.meters.filter(({ minor }) => minor && status !== 'dead');
  const counted = counters.slice(0, [24, 4, 2, 0][level]);
  const name = briefName(card.name, level, card);
  const left = useCountdown(card);
  const failing = status === 'dying' && card.endsAt !== null && left !== null && left > 0 && left <= LAST_MINUTE_MS;
  const badges = status === 'dead' ? [] : card.badges;
  // A note or an effect needs a line of its own, and there is room for only a few.
  const detailed = level === 0 && badges.length <= 3;
  const worst = worstFirst(badges).slice(0, (MOST_BADGES[level] ?? 1) + Number(styles.includes('gilded')));
  const shown = badges.filter((badge) => worst.includes(badge));
  const more = badges.length + counters.length + (card.unlisted ?? 0) - shown.length - counted.length;
  return (
    <li
      class={`plate card ${status} ${styles.join(' ')}${failing ? ' failing' : ''}${bar?.low && !state ? ' bloodied' : ''}`}
      style={{ '--colour': card.colour, '--pulse': `${pulseSeconds(left ?? 0)}s` }}
    >
      <i class="trim" />
      <Jolt card={card} />
      {level < BARE && <Portrait card={card} left={left} />}
      <div class="facts">
        <h2 dir="auto" class={name.length > 11 ? 'long' : ''}>
          {name}
        </h2>
        <div class="standing">
          {state && (
            <p key={state.label} class={`state ${state.tone}`}>
              <Glyph icon={paused && left !== null ? 'pause' : state.icon} />
              {state.label}
              {left !== null && <time>{clockText(left)}</time>}
            </p>
          )}
          {caption && <span class="caption">{caption}</span>}
          {status !== 'dead' &&
            left === null &&
            level < BARE &&
            meters.length === 1 &&
            meters.map((meter) => <Pips key={meter.label} meter={meter} />)}
        </div>
        {Health && bar && <Health bar={bar} />}
        {(performer || pronouns) && level < 2 && status !== 'dying' && (
          <p class="performer">
            {performer && <bdi>{briefText(performer, [30, 20][level])}</bdi>}{' '}
            {pronouns && <bdi class="pronouns">{pronouns}</bdi>}
          </p>
        )}
      </div>
      {meters.length > 1 && (
        <div class="badges tallies">
          {meters.map((meter) => (
            <Pips key={meter.label} meter={meter} />
          ))}
        </div>
      )}
      {badges.length + counters.length > 0 && (
        <ul class="badges">
          {counted.map((meter) => (
            <li key={meter.label}>{Counter && <Counter meter={meter} />}</li>
          ))}
          {shown.map(({ icon, label, short, tone, detail }, i) => (
            <li
              key={i + more + label}
              class={`${tone}${detailed && detail ? ' detailed' : ''}${i === shown.length - 1 ? ' latest' : ''}`}
            >
              <Glyph icon={icon} />
              <b>{detailed ? label : briefText(short ?? label, [40, 28, 16, 10][level])}</b>
              {detailed && detail && <span>· {briefText(detail, 110)}</span>}
            </li>
          ))}
          {more > 0 && <li class="plain">{say('overlay.more', { count: more })}</li>}
        </ul>
      )}
    </li>
  );
}

interface Props {
  cards: LiveCard[];
  notices: Notice[];
  boss: FoeCard | undefined;
  paused: boolean;
  level: Level;
}

export function Party({ cards, notices, boss, paused, level }: Props): VNode {
  const Scene = extras.scene?.Scene;
  return (
    <div
      class={`party ${['roomy', 'snug', 'snug tight', 'snug tight bare'][level]}${cards.length > 6 ? ' crowded' : ''}`}
      style={{ '--count': cards.length }}
    >
      {Scene && <Scene {...{ notices, boss, level }} />}
      <ul class="cards">
        {cards.map((card) => (
          <PartyCard key={card.id} card={card} paused={paused} level={level} />
        ))}
      </ul>
    </div>
  );
}
