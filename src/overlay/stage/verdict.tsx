import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { NaturalD20 } from '../../protocol/naturals.ts';
import { widthOf } from '../../protocol/width.ts';
import type { Badge } from '../../protocol/wire.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { briefText } from '../layout/brief.ts';
import { Part } from '../layout/part.ts';
import { BARE, inOrder, type Step } from '../layout/steps.ts';
import { say } from '../words.ts';

/** A die beside a total would be read as one of the roll's. */
export function VerdictIcon({ icon }: Pick<Badge, 'icon'>): VNode | null {
  return icon === 'die' ? null : <Glyph icon={icon} />;
}

interface Props {
  kind: 'judgement' | 'result';
  /** Undefined until the die has landed. */
  verdict: Badge | undefined;
  natural?: NaturalD20 | undefined;
  unit: number;
}

/** The box has its size before the die lands, or its size would hint at the result. The words are fitted to it. */
export function Verdict({ kind, verdict, natural, unit }: Props): VNode {
  const box = useRef<HTMLDivElement>(null);
  const part = useRef<Part | undefined>(undefined);
  useLayoutEffect(() => {
    if (!box.current) return;
    const { clientWidth, clientHeight, firstChild } = box.current;
    const draw = ({ icon, label, detail }: Badge, { level }: Step): VNode => {
      const named = natural && level < 2;
      const words = briefText(
        named && icon === 'die' ? say('overlay.total', { total: label }) : label,
        [999, 999, 40, 9][level],
      );
      // A word is never cut, so one that is too long gives way to its icon.
      const wordless = level === BARE && icon !== 'die' && widthOf(words) > 10;
      return (
        <p class="verdict">
          {named && <em>{say('overlay.natural', { face: natural.face })}</em>}
          {!(named && label === String(natural.face)) && (
            <strong>
              {(level < 2 || wordless) && <VerdictIcon icon={icon} />}
              {!wordless && words}
            </strong>
          )}
          {kind === 'judgement' && detail && !natural && level < 2 && (
            <span>{briefText(detail, [9999, 70][level])}</span>
          )}
        </p>
      );
    };
    const margin = unit * (kind === 'judgement' ? 0.8 : 0.2);
    part.current ??= new Part(firstChild as HTMLElement);
    part.current.show(
      verdict && {
        key: [verdict, unit, document.fonts.status],
        rooms: [{ x: margin, y: margin / 2, width: clientWidth - 2 * margin, height: clientHeight - margin }],
        at: [0.5, 0.5],
        search: inOrder(unit, [1, 0.85, 0.7, 0.55, 0.2]),
        draw: (step) => draw(verdict, step),
      },
    );
  });
  return (
    <div ref={box} class={`${kind}${verdict ? ` revealed ${verdict.tone} ${natural?.moment ?? ''}` : ''}`}>
      <div class="part" />
    </div>
  );
}
