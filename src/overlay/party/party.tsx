import type { VNode } from 'preact';
import { LAST_MINUTE_MS } from '../../protocol/timing.ts';
import type { StateView } from '../../protocol/wire.ts';
import { clockText, type LiveCard, useCountdown } from '../../ui/countdown.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { Pips } from '../../ui/pips.tsx';
import { Portrait } from '../../ui/portrait.tsx';
import { pulseSeconds } from './heartbeat.ts';

const MOST_BADGES = 6;

function PartyCard({ card, paused, roomy }: { card: LiveCard; paused: boolean; roomy: boolean }): VNode {
  const { name, status, state, marked, meters } = card;
  const left = useCountdown(card);
  const failing = status === 'dying' && card.endsAt !== null && left !== null && left > 0 && left <= LAST_MINUTE_MS;
  const badges = status === 'dead' ? [] : card.badges;
  // A note or an effect needs a line of its own, and there is room for only a few.
  const detailed = roomy && badges.length <= 3;
  const shown = badges.length > MOST_BADGES ? badges.slice(0, MOST_BADGES - 1) : badges;
  return (
    <li
      class={`plate card ${status}${marked ? ' marked' : ''}${card.crisis ? ' crisis' : ''}${failing ? ' failing' : ''}`}
      style={{ '--colour': card.colour, '--pulse': `${pulseSeconds(left ?? 0)}s` }}
    >
      <Portrait card={card} left={left} />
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
          {!state && card.caption && <span class="caption">{card.caption}</span>}
          {status !== 'dead' &&
            left === null &&
            meters.length === 1 &&
            meters.map((meter) => <Pips key={meter.label} meter={meter} />)}
        </div>
      </div>
      {meters.length > 1 && (
        <div class="badges tallies">
          {meters.map((meter) => (
            <Pips key={meter.label} meter={meter} />
          ))}
        </div>
      )}
      {badges.length > 0 && (
        <ul class="badges">
          {shown.map(({ icon, label, short, tone, detail }, i) => (
            <li key={i + label} class={`${tone}${detailed && detail ? ' detailed' : ''}`}>
              <Glyph icon={icon} />
              <b>{detailed ? label : (short ?? label)}</b>
              {detailed && detail && <span>· {detail}</span>}
            </li>
          ))}
          {shown.length < badges.length && <li class="plain">+{badges.length - shown.length}</li>}
        </ul>
      )}
    </li>
  );
}

export function Party({ cards, view, notices }: { cards: LiveCard[]; view: StateView; notices: boolean }): VNode {
  const density = cards.length > 6 ? 'crowded' : cards.length > 4 ? 'snug' : 'roomy';
  return (
    <div class={`party ${density}`}>
      {notices && view.notices.length > 0 && (
        <div class="notices">
          {view.notices.map(({ icon, label, tone, detail }) => (
            <p key={label} class={`plate notice ${tone}`}>
              <Glyph icon={icon} />
              <b>{label}</b>
              {detail && <span>{detail}</span>}
            </p>
          ))}
        </div>
      )}
      <ul class="cards">
        {cards.map((card) => (
          <PartyCard key={card.id} card={card} paused={view.paused} roomy={density === 'roomy'} />
        ))}
      </ul>
    </div>
  );
}
