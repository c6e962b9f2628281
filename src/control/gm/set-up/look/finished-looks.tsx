import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { FINISHED_LOOKS, pictureOfLook } from '../../../../protocol/finished-looks.ts';
import type { Look } from '../../../../protocol/wire.ts';
import { Button } from '../../../parts/button.tsx';
import { t } from '../../../parts/words.ts';
import type { LookProps } from './look-fields.tsx';

/** Those of the look's fields that `some` has. */
function partOf(look: Look, some: Partial<Look>): Partial<Look> {
  return Object.fromEntries(Object.keys(some).map((key) => [key, look[key as keyof Look]]));
}

export function FinishedLooks({ look, change }: LookProps): VNode {
  const [own, setOwn] = useState<Partial<Look>>();
  const names: Record<string, string> = {
    Ember: t('look.ember'),
    Vellum: t('look.vellum'),
    Signal: t('look.signal'),
    Portraits: t('look.portraits'),
    Gothic: t('look.gothic'),
    'Open table': t('look.openTable'),
  };
  const looks = Object.entries(FINISHED_LOOKS);
  const [chosen] = looks.find(([, one]) => JSON.stringify(partOf(look, one)) === JSON.stringify(one)) ?? [];
  return (
    <>
      <fieldset class="looks" aria-label={t('look.looks')}>
        {looks.map(([name, one]) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === chosen}
            onClick={() => {
              if (!chosen) setOwn(partOf(look, one));
              void change(one);
            }}
          >
            <img src={pictureOfLook(name)} alt="" width="480" height="270" />
            {names[name]}
          </button>
        ))}
      </fieldset>
      {own && chosen && <Button label={t('look.backMyOwn')} icon="undo" press={() => change(own)} />}
    </>
  );
}
