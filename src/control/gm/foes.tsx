// K4: the foes, below the party and its buttons, and only while there are any.

import type { VNode } from 'preact';
import type { Badge, FoeCard } from '../../protocol/wire.ts';
import { Gauge } from '../../ui/bar.tsx';
import { Button } from '../parts/button.tsx';
import { FoeSummary } from '../parts/character.tsx';
import { useCommands, useWhile } from '../parts/commands/commands.ts';
import { Moves } from '../parts/commands/moves.tsx';
import { t } from '../parts/words.ts';
import { PortraitEditor } from './appearance.tsx';
import { BadgeLine } from './badge-line.tsx';

function FoeMenu({ id }: { id: string }): VNode | null {
  const { foes, moves, open } = useCommands();
  const foe = foes.find((one) => one.id === id);
  useWhile(!!foe, t('gm.foeBeenCleared'));
  if (!foe) return null;
  return (
    <>
      <FoeSummary foe={foe} />
      <div class="buttons">
        <Moves moves={moves.characters[id] ?? []} />
        <Button
          label={t('gm.portrait')}
          icon="mask"
          press={() => open(t('gm.namePortrait', { name: foe.name }), <FoePortrait id={id} />)}
        />
      </div>
    </>
  );
}

function FoePortrait({ id }: { id: string }): VNode | null {
  const foe = useCommands().foes.find((one) => one.id === id);
  useWhile(!!foe, t('gm.foeBeenCleared'));
  return foe ? <PortraitEditor card={{ ...foe, brief: foe.name, status: 'active', countdownMs: null }} /> : null;
}

function Row({ foe }: { foe: FoeCard }): VNode {
  const { moves, open } = useCommands();
  const { id, name, bar, defeated, hidden, onAir, badges } = foe;
  const marks: (Badge | false)[] = [
    defeated && { icon: 'skull', tone: 'plain', label: t('gm.defeated') },
    hidden && { icon: 'mask', tone: 'plain', label: t('gm.hidden') },
    onAir !== 'off' && { icon: 'crown', tone: 'gold', label: t('gm.onAir') },
  ];
  const shown = [...marks.filter((mark) => !!mark), ...badges];
  return (
    <article class={defeated ? 'member dead' : 'member'} aria-label={name}>
      <button type="button" data-is={id} aria-haspopup="dialog" onClick={() => open(name, <FoeMenu id={id} />)}>
        <span>
          <span class="name">
            <bdi>{name}</bdi>
            <span class="dice" />
            {bar && !defeated && <Gauge bar={bar} />}
          </span>
          {shown.length > 0 && (
            <span class="standing">
              <BadgeLine badges={shown} />
            </span>
          )}
        </span>
      </button>
      <div class="quick">
        <Moves moves={moves.characters[id]?.filter(({ main }) => main) ?? []} about={name} />
      </div>
    </article>
  );
}

export function Foes(): VNode | null {
  const { foes, moves } = useCommands();
  if (foes.length === 0) return null;
  return (
    <>
      <section class="foes" aria-label={t('gm.theFoes')}>
        {foes.map((foe) => (
          <Row key={foe.id} foe={foe} />
        ))}
      </section>
      <div class="choices">
        <Moves moves={moves.fight} />
      </div>
    </>
  );
}
