import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { LEAST_AREA } from '../../../../protocol/presentation.ts';
import type { Look } from '../../../../protocol/wire.ts';
import { t } from '../../../parts/words.ts';
import type { LookProps } from './look-fields.tsx';

type Area = Look['area'];
type Point = Pick<Area, 'x' | 'y'>;

const A_PRESS = 0.02;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -A_PRESS, y: 0 },
  ArrowRight: { x: A_PRESS, y: 0 },
  ArrowUp: { x: 0, y: -A_PRESS },
  ArrowDown: { x: 0, y: A_PRESS },
};
/** A shorter drag is a stray tap. */
const LEAST_DRAG = 0.02;

/** No smaller than the stage needs, and inside the picture. */
function allowed(area: Area): Area {
  const within = (value: number, least: number, most: number): number =>
    Math.round(Math.min(most, Math.max(least, value)) * 1000) / 1000;
  const width = within(area.width, LEAST_AREA.width, 1);
  const height = within(area.height, LEAST_AREA.height, 1);
  return { x: within(area.x, 0, 1 - width), y: within(area.y, 0, 1 - height), width, height };
}

/** A drag from inside the rectangle moves it, and one from its corner resizes it. Any other draws a new one. */
function dragged(was: Area, from: Point, to: Point, part: string | undefined): Area {
  const [x, y] = [to.x - from.x, to.y - from.y];
  if (part === 'box') return { ...was, x: was.x + x, y: was.y + y };
  if (part === 'corner') return { ...was, width: to.x - was.x, height: to.y - was.y };
  return { x: Math.min(from.x, to.x), y: Math.min(from.y, to.y), width: Math.abs(x), height: Math.abs(y) };
}

export function AreaPicker({ look, change }: LookProps): VNode {
  const [draft, setDraft] = useState<Area>();
  const drag = useRef<{ was: Area; from: Point; part: string | undefined } | undefined>(undefined);
  useEffect(() => {
    if (!drag.current) setDraft(undefined);
  }, [JSON.stringify(look.area)]);
  const area = draft ?? look.area;
  const save = async (area: Area): Promise<void> => {
    setDraft(area);
    if (!(await change({ area })).ok) setDraft(undefined);
  };
  const pointOf = ({ currentTarget, clientX, clientY }: PointerEvent): Point => {
    const { x, y, width, height } = (currentTarget as Element).getBoundingClientRect();
    const share = (part: number): number => Math.min(1, Math.max(0, part));
    return { x: share((clientX - x) / width), y: share((clientY - y) / height) };
  };
  const areaAt = (event: PointerEvent): Area | undefined => {
    if (!drag.current) return undefined;
    const { was, from, part } = drag.current;
    const to = pointOf(event);
    return Math.hypot(to.x - from.x, to.y - from.y) < LEAST_DRAG ? undefined : allowed(dragged(was, from, to, part));
  };
  const end = (drawn: Area | undefined): void => {
    drag.current = undefined;
    if (drawn) void save(drawn);
    else setDraft(undefined);
  };
  const percent = (share: number): string => `${share * 100}%`;
  return (
    <div
      class="area-picker"
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        drag.current = { was: area, from: pointOf(event), part: (event.target as HTMLElement).dataset.part };
      }}
      onPointerMove={(event) => drag.current && setDraft(areaAt(event))}
      onPointerUp={(event) => end(areaAt(event))}
      onPointerCancel={() => end(undefined)}
    >
      <button
        type="button"
        data-part="box"
        aria-label={t('look.stagePlaceArrow')}
        style={{
          left: percent(area.x),
          top: percent(area.y),
          width: percent(area.width),
          height: percent(area.height),
        }}
        onKeyDown={(event) => {
          const by = ARROWS[event.key];
          if (!by) return;
          event.preventDefault();
          const { x, y, width, height } = area;
          const moved = event.shiftKey ? { width: width + by.x, height: height + by.y } : { x: x + by.x, y: y + by.y };
          void save(allowed({ ...area, ...moved }));
        }}
      >
        <i data-part="corner" />
      </button>
    </div>
  );
}
