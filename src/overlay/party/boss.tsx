import type { VNode } from 'preact';
import type { FoeCard } from '../../protocol/wire.ts';
import { Counter } from '../../ui/counter.tsx';
import { Glyph } from '../../ui/glyph.tsx';
import { Portrait } from '../../ui/portrait.tsx';
import { briefName, briefText } from '../layout/brief.ts';
import { BARE, type Level } from '../layout/steps.ts';
import { say } from '../words.ts';
import { Health } from './health.tsx';
import { Jolt } from './jolt.tsx';

/** K4: the foe that is on air. */
export function Boss({ foe, level }: { foe: FoeCard; level: Level }): VNode {
  const { name, bar, defeated, portrait, badges, meters } = foe;
  const marks = [
    ...badges.map(({ icon, tone, label, short = label }) => (
      <li key={label} class={tone}>
        <Glyph icon={icon} />
        <b>{briefText(short, 28)}</b>
      </li>
    )),
    ...meters.map((meter) => (
      <li key={meter.label}>
        <Counter meter={meter} />
      </li>
    )),
  ];
  const shown = marks.slice(0, [6, 4, 2, 0][level]);
  return (
    <section class={`plate boss${defeated ? ' dead' : ''}`}>
      <i class="trim" />
      <Jolt card={foe} />
      {portrait && level < BARE && (
        <Portrait card={{ ...foe, brief: name, status: defeated ? 'dead' : 'active', countdownMs: null }} left={null} />
      )}
      <div>
        <h2 dir="auto">{briefName(name, level)}</h2>
        {defeated ? <p>{say('overlay.defeated')}</p> : bar && <Health bar={bar} />}
        {marks.length > 0 && !defeated && (
          <ul class="badges">
            {shown}
            {marks.length > shown.length && (
              <li class="plain">{say('overlay.more', { count: marks.length - shown.length })}</li>
            )}
          </ul>
        )}
      </div>
    </section>
  );
}
