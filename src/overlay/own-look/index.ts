// The GM's own colours, fonts and dice.
import './fonts.css';
import type { Look } from '../../protocol/wire.ts';
import { dieOf, isLight, mixed, readableOn } from '../colours.ts';
import { MATERIALS } from './materials.ts';

export { dieOf } from '../colours.ts';
export { finishOf } from './materials.ts';

type Variables = Record<string, string>;

function plateOf(plate: string, theme: (name: string) => string): Variables {
  const text = isLight(plate) ? '#1b1414' : '#f6f0e2';
  const words = ['--gold', '--good', '--hurt', '--blood-text'].map((name) => [name, readableOn(plate, theme(name))]);
  return {
    '--plate': plate,
    '--plate-raised': mixed(plate, '#ffffff', 0.06),
    '--edge': mixed(plate, text, 0.3),
    '--text': readableOn(plate, text),
    '--muted': readableOn(plate, mixed(plate, text, 0.7)),
    ...Object.fromEntries(words),
  };
}

/** One colour from the GM settles all that go with it, so that no choice leaves words unreadable. */
export function applyTo(root: HTMLElement, { colours, dice, displayFont, textFont }: Look): void {
  const computed = getComputedStyle(root);
  const theme = (name: string): string => computed.getPropertyValue(name).trim();
  const { plate, accent, danger, felt } = colours;
  const behind = plate || theme('--plate');
  const die = MATERIALS[dice]?.colour ?? colours.dice;
  const variables: Variables = {
    ...(plate && plateOf(plate, theme)),
    ...(accent && {
      '--gold': readableOn(behind, accent),
      '--accent': readableOn(behind, accent),
      '--edge': mixed(behind, accent, 0.5),
    }),
    ...(danger && {
      '--blood': danger,
      '--on-blood': readableOn(danger, '#fff4e6'),
      '--blood-text': readableOn(behind, danger),
    }),
    ...(felt && { '--tray': felt, '--on-tray': readableOn(felt, '#f6efdf') }),
    ...(die && dieOf(die)),
    ...MATERIALS[dice]?.inks,
    ...(displayFont && { '--display-font': `"${displayFont}", Cinzel, serif`, '--capitals': 'none' }),
    ...(textFont && { '--text-font': `"${textFont}", "Barlow Semi Condensed", sans-serif` }),
    '--material': dice,
  };
  for (const [name, value] of Object.entries(variables)) root.style.setProperty(name, value);
  root.classList.toggle('light-plate', isLight(behind));
  // A canvas does not fetch a font by itself.
  if (displayFont) document.fonts.load(`700 1em "${displayFont}"`).catch(() => {});
}
