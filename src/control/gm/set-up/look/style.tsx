import type { VNode } from 'preact';
import type { Look } from '../../../../protocol/wire.ts';
import { Button } from '../../../parts/button.tsx';
import { Field } from '../../../parts/forms/field.tsx';
import { Form } from '../../../parts/forms/form.tsx';
import { oneOf, words } from '../settings-form.tsx';
import type { LookProps } from './look-fields.tsx';

const DICE: Record<Look['dice'], string> = {
  theme: 'The theme’s',
  character: 'Each character’s colour',
  marble: 'Marble',
  obsidian: 'Obsidian',
  brass: 'Brass',
  oak: 'Oak',
  jade: 'Jade',
};

/** With Ember's colour, for the picker to start from. */
const COLOURS: Record<keyof Look['colours'], [string, string]> = {
  plate: ['Plates', '#0e0b0c'],
  accent: ['Titles and borders', '#d9b25a'],
  danger: ['Danger', '#b3151f'],
  felt: ['Under the dice', '#2b1618'],
  dice: ['The theme’s dice', '#f3ead6'],
};

const FONTS = {
  '': 'The theme’s',
  'Grenze Gotisch': 'Blackletter',
  'IM Fell English SC': 'Old print',
  'Special Elite': 'Typewriter',
  Orbitron: 'Starship',
};

export function Style({ look, change }: LookProps): VNode {
  const choose = (key: keyof Look, label: string, choices: Record<string, string>): VNode => (
    <Field param={oneOf(label, choices)} value={look[key]} change={(value) => change({ [key]: value })} />
  );
  const font = (key: keyof Look, label: string) => ({
    key,
    param: { ...words(label), about: 'Any font that is installed on the computer that runs OBS' },
    value: look[key],
  });
  return (
    <>
      {choose('theme', 'Theme', { ember: 'Ember', vellum: 'Vellum', signal: 'Signal' })}
      {choose('dice', 'Dice', DICE)}
      {Object.entries(COLOURS).map(([key, [label, usual]]) => (
        <label key={key} class="row">
          {label}
          <input
            type="color"
            value={look.colours[key as keyof typeof COLOURS] || usual}
            onChange={({ currentTarget }) => change({ colours: { [key]: currentTarget.value } })}
          />
        </label>
      ))}
      <Button
        label="Back to the theme’s colours"
        press={() => change({ colours: Object.fromEntries(Object.keys(COLOURS).map((key) => [key, ''])) })}
      />
      {choose('displayFont', 'Names and verdicts', FONTS)}
      <Form
        inputs={[font('displayFont', 'A font for names and verdicts'), font('textFont', 'A font for the rest')]}
        label="Use these fonts"
        changesOnly
        submit={change}
      />
    </>
  );
}
