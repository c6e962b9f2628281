import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { showsDice } from '../../protocol/shows-dice.ts';
import type { KeyView, Look } from '../../protocol/wire.ts';
import { recall, remember, streamId } from '../parts/commands/keys.ts';
import { Fold } from '../parts/fold.tsx';
import { t } from '../parts/words.ts';
import { useGm } from './context.ts';

export function sizeOf({ layout, vertical }: Look): [number, number] {
  if (layout === 'card') return [580, 300];
  return vertical ? [1080, 1920] : [1920, 1080];
}

export function linkTo({ key }: KeyView, extra: string = ''): string {
  return `${location.origin}/overlay?s=${streamId()}${extra}#${key}`;
}

/** One overlay source, silent, over the screenshot of its scene that this device keeps. */
export function Preview({
  source,
  look,
  children,
}: {
  source: KeyView;
  look: Look;
  children?: ComponentChildren;
}): VNode {
  const [width, height] = sizeOf(look);
  const scene = recall(`scene ${source.id}`);
  return (
    <div class={height > width ? 'preview upright' : 'preview'} style={{ aspectRatio: `${width} / ${height}` }}>
      {scene && look.layout !== 'card' && <img src={scene} alt={t('gm.yourScene')} />}
      <iframe title={t('gm.preview')} src={linkTo(source)} tabIndex={-1} />
      {children}
    </div>
  );
}

/** The source that shows most, of those that are open in OBS. */
export function OnAir(): VNode | null {
  const [open] = useState(recall('on air') !== 'folded');
  const worth = ({ connected, look }: KeyView): number =>
    4 * Math.min(1, connected) +
    (look && showsDice(look) && look.layout !== 'card' ? 2 : 0) +
    Number(look?.layout === 'everything');
  const [source] = useGm()
    .view.keys.filter(({ look }) => look)
    .sort((a, b) => worth(b) - worth(a));
  if (!source?.look) return null;
  return (
    <Fold
      title={source.connected > 0 ? t('gm.onAir') : t('gm.theOverlay')}
      note={source.connected > 0 ? source.name : t('gm.notOpenObs')}
      open={open}
      toggled={(isOpen) => remember('on air', isOpen ? 'open' : 'folded')}
    >
      <Preview source={source} look={source.look} />
    </Fold>
  );
}
