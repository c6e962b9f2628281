import type { VNode } from 'preact';
import type { Look } from '../../../../protocol/wire.ts';
import { Button } from '../../../parts/button.tsx';
import { Field } from '../../../parts/forms/field.tsx';
import { Form } from '../../../parts/forms/form.tsx';
import { t } from '../../../parts/words.ts';
import { oneOf, words } from '../settings-form.tsx';
import type { LookProps } from './look-fields.tsx';

const diceLabels = (): Record<Look['dice'], string> => ({
  theme: t('look.theTheme'),
  character: t('look.eachCharacterColour'),
  marble: t('look.marble'),
  obsidian: t('look.obsidian'),
  brass: t('look.brass'),
  oak: t('look.oak'),
  jade: t('look.jade'),
});

/** With Ember's colour, for the picker to start from. */
const colourLabels = (): Record<keyof Look['colours'], [string, string]> => ({
  plate: [t('look.plates'), '#0e0b0c'],
  accent: [t('look.titlesAndBorders'), '#d9b25a'],
  danger: [t('look.danger'), '#b3151f'],
  felt: [t('look.underTheDice'), '#2b1618'],
  dice: [t('look.theThemeDice'), '#f3ead6'],
});

const fontLabels = () => ({
  '': t('look.theTheme'),
  'Grenze Gotisch': t('look.blackletter'),
  'IM Fell English SC': t('look.oldPrint'),
  'Special Elite': t('look.typewriter'),
  Orbitron: t('look.starship'),
});

export function Style({ look, change }: LookProps): VNode {
  const choose = (key: keyof Look, label: string, choices: Record<string, string>): VNode => (
    <Field param={oneOf(label, choices)} value={look[key]} change={(value) => change({ [key]: value })} />
  );
  const font = (key: keyof Look, label: string) => ({
    key,
    param: { ...words(label), about: t('look.anyFontInstalled') },
    value: look[key],
  });
  return (
    <>
      {choose('theme', t('look.theme'), { ember: t('look.ember'), vellum: t('look.vellum'), signal: t('look.signal') })}
      {choose('dice', t('look.dice'), diceLabels())}
      {Object.entries(colourLabels()).map(([key, [label, usual]]) => (
        <label key={key} class="row">
          {label}
          <input
            type="color"
            value={look.colours[key as keyof ReturnType<typeof colourLabels>] || usual}
            onChange={({ currentTarget }) => change({ colours: { [key]: currentTarget.value } })}
          />
        </label>
      ))}
      <Button
        label={t('look.backThemeColours')}
        press={() => change({ colours: Object.fromEntries(Object.keys(colourLabels()).map((key) => [key, ''])) })}
      />
      {choose('displayFont', t('look.namesAndVerdicts'), fontLabels())}
      <Form
        inputs={[font('displayFont', t('look.fontNamesVerdicts')), font('textFont', t('look.fontRest'))]}
        label={t('look.useTheseFonts')}
        changesOnly
        submit={change}
      />
    </>
  );
}
