import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Badge } from '../../protocol/wire.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { useMeasuring } from '../parts/hooks/use-measuring.ts';
import { t } from '../parts/words.ts';

/** In pixels. Less holds an icon and no word. */
const LEAST_WIDTH = 48;

/** As many badges as one line holds, and a count of the rest. */
export function BadgeLine({ badges }: { badges: Badge[] }): VNode {
  const line = useRef<HTMLSpanElement>(null);
  const count = useRef<HTMLElement>(null);
  useMeasuring(() => {
    const [list, rest] = [line.current, count.current];
    if (!list || !rest) return;
    const countHidden = (): string => {
      const cramped = list.offsetWidth < LEAST_WIDTH;
      list.style.visibility = cramped ? 'hidden' : '';
      const hidden = [...list.children].filter((one) => cramped || (one as HTMLElement).offsetTop > 0);
      return hidden.length > 0 ? t('gm.countMore', { count: hidden.length }) : '';
    };
    // The count takes room too, and may push one more out.
    rest.textContent = '';
    rest.textContent = countHidden();
    rest.textContent = countHidden();
  });
  return (
    <>
      <span ref={line} class="ailments">
        {badges.map(({ icon, tone, label, short = label }, i) => (
          <span key={i} class={`state ${tone}`}>
            <Glyph icon={icon} />
            <bdi>{short}</bdi>
          </span>
        ))}
      </span>
      <b ref={count} class="rest" />
    </>
  );
}
