import type { VNode } from 'preact';
import type { Answer, Look, Param } from '../../../../protocol/wire.ts';
import { useCommands } from '../../../parts/commands/commands.ts';
import { Field } from '../../../parts/forms/field.tsx';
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
const FIELDS: [keyof Look, Param, ((look: Look) => boolean)?][] = [
  ['layout', oneOf('Show', { everything: 'Everything', stage: 'Stage only', party: 'Party only', card: 'One card' })],
  ['character', { kind: 'character', label: 'Whose card' }, isCard],
  ['cardDice', toggle('Their dice on this card', 'With their coin and their big moments'), isCard],
  [
    'stage',
    {
      ...oneOf('Stage', { lower: 'Lower third', centre: 'Centre', area: 'Where I draw it', open: 'No plate' }),
      about: 'Where the dice and the big moments play',
    },
    hasStage,
  ],
  ['dim', toggle('Dim the picture', 'For the biggest moments, such as a death'), hasStage],
  [
    'anchor',
    oneOf('Party at the', {
      bottom: 'Bottom',
      top: 'Top',
      left: 'Left',
      right: 'Right',
      'top-left': 'Top left',
      'top-right': 'Top right',
      'bottom-left': 'Bottom left',
      'bottom-right': 'Bottom right',
    }),
    (look) => hasCards(look) && !isCard(look),
  ],
  ['portraits', oneOf('Portraits', { round: 'Round', large: 'Large' }), hasCards],
  ['hideUnhurt', toggle('Hide the unhurt', 'A card shows only while something ails its character'), hasCards],
  ['seals', toggle('A seal on every roll', 'Otherwise only on big moments, and at the episode’s end'), sounds],
  ['vertical', toggle('Vertical video'), (look) => !isCard(look)],
  ['reducedMotion', toggle('Reduced motion')],
  ['muted', toggle('Mute this source', 'If two sources show the same die, mute one'), sounds],
  ['hidden', toggle('Hide this source')],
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
      {FIELDS.filter(([, , matters]) => matters?.(look) ?? true).map(([key, param]) => (
        <Field key={key} param={param} among={among} value={look[key]} change={(value) => change({ [key]: value })} />
      ))}
      {!isCard(look) && (
        <Slider
          label="Size"
          percent={Math.round(look.scale * 100)}
          min={50}
          max={200}
          change={(percent) => change({ scale: percent / 100 })}
        />
      )}
      {sounds(look) && (
        <Slider label="Volume" percent={look.volume} min={0} max={100} change={(volume) => change({ volume })} />
      )}
    </>
  );
}
