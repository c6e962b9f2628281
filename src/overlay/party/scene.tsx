import '../styles/scene.css';
import type { VNode } from 'preact';
import type { FoeCard, Notice } from '../../protocol/wire.ts';
import { Counter } from '../../ui/counter.tsx';
import { Glyph } from '../../ui/glyph.tsx';
import { briefText } from '../layout/brief.ts';
import type { Level } from '../layout/steps.ts';
import { Boss } from './boss.tsx';

/** What stands beside the party: the boss, and what the whole table is told. */
export function Scene({ notices, boss, level }: { notices: Notice[]; boss: FoeCard | undefined; level: Level }): VNode {
  return (
    <>
      {boss && <Boss key={boss.id} foe={boss} level={level} />}
      {notices.length > 0 && (
        <div class="notices">
          {notices.map(({ icon, label, tone, detail, meter }) => (
            <p key={label} class={`plate notice ${tone}`}>
              <Glyph icon={icon} />
              <b>{briefText(label, [999, 999, 40, 20][level])}</b>
              {detail && level < 2 && <span>{detail}</span>}
              {meter && <Counter meter={meter} />}
            </p>
          ))}
        </div>
      )}
    </>
  );
}
