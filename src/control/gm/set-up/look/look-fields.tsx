import type { VNode } from 'preact';
import type { Answer, Look, Param } from '../../../../protocol/wire.ts';
import { useCommands } from '../../../parts/commands/commands.ts';
import { Field } from '../../../parts/forms/field.tsx';
import { t } from '../../../parts/words.ts';
import { oneOf, toggle } from '../settings-form.tsx';

export interface LookProps {
  look: Look;
  change(changes: Partial<Omit<Look, 'colours'>> & { colours?: Partial<Look['colours']> }): Promise<Answer>;
}

const isCard = ({ layout }: Look): boolean => layout === 'card';
const hasStage = ({ layout }: Look): boolean => layout === 'everything' || layout === 'stage';
const hasCards = ({ layout }: Look): boolean => layout !== 'stage';
const sounds = (look: Look): boolean => hasStage(look) || (isCard(look) && look.cardDice);

/** Each with the looks to which it matters. */
const lookFields = (): [keyof Look, Param, ((look: Look) => boolean)?][] => [
  [
    'layout',
    oneOf(t('look.show'), {
      everything: t('look.everything'),
      stage: t('look.stageOnly'),
      party: t('look.partyOnly'),
      card: t('look.oneCard'),
    }),
  ],
  ['character', { kind: 'character', label: t('look.whoseCard') }, isCard],
  ['cardDice', toggle(t('look.diceCard'), t('look.coinBigMoments')), isCard],
  [
    'stage',
    {
      ...oneOf(t('look.stage'), {
        lower: t('look.lowerThird'),
        centre: t('look.centre'),
        area: t('look.whereIDraw'),
        open: t('look.noPlate'),
      }),
      about: t('look.whereDiceBig'),
    },
    hasStage,
  ],
  ['dim', toggle(t('look.dimThePicture'), t('look.biggestMomentsSuch')), hasStage],
  [
    'anchor',
    oneOf(t('look.partyAtThe'), {
      bottom: t('look.bottom'),
      top: t('look.top'),
      left: t('look.left'),
      right: t('look.right'),
      'top-left': t('look.topLeft'),
      'top-right': t('look.topRight'),
      'bottom-left': t('look.bottomLeft'),
      'bottom-right': t('look.bottomRight'),
    }),
    (look) => hasCards(look) && !isCard(look),
  ],
  ['portraits', oneOf(t('look.portraits'), { round: t('look.round'), large: t('look.large') }), hasCards],
  ['hideUnhurt', toggle(t('look.hideTheUnhurt'), t('look.cardShowsOnly')), hasCards],
  ['seals', toggle(t('look.sealEveryRoll'), t('look.otherwiseOnlyBig')), sounds],
  ['vertical', toggle(t('look.verticalVideo')), (look) => !isCard(look)],
  ['reducedMotion', toggle(t('look.reducedMotion'))],
  ['muted', toggle(t('look.muteThisSource'), t('look.ifTwoSources')), sounds],
  ['hidden', toggle(t('look.hideThisSource'))],
];

function Slider({
  label,
  percent,
  min,
  max,
  change,
}: {
  label: string;
  percent: number;
  min: number;
  max: number;
  change(percent: number): void;
}): VNode {
  return (
    <label class="row">
      {label} {percent}%
      <input
        type="range"
        {...{ min, max }}
        step="5"
        value={percent}
        onChange={({ currentTarget }) => change(Number(currentTarget.value))}
      />
    </label>
  );
}

export function LookFields({ look, change }: LookProps): VNode {
  const among = useCommands().party.map(({ id }) => id);
  return (
    <>
      {lookFields()
        .filter(([, , matters]) => matters?.(look) ?? true)
        .map(([key, param]) => (
          <Field key={key} param={param} among={among} value={look[key]} change={(value) => change({ [key]: value })} />
        ))}
      {!isCard(look) && (
        <Slider
          label={t('look.size')}
          percent={Math.round(look.scale * 100)}
          min={50}
          max={200}
          change={(percent) => change({ scale: percent / 100 })}
        />
      )}
      {sounds(look) && (
        <Slider
          label={t('look.volume')}
          percent={look.volume}
          min={0}
          max={100}
          change={(volume) => change({ volume })}
        />
      )}
    </>
  );
}
