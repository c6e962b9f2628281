// The looks that set-up offers by picture. `npm run pictures` takes those pictures.
import type { Look } from './settings.ts';

const PLAIN = {
  theme: 'ember',
  dice: 'theme',
  colours: { plate: '', accent: '', danger: '', felt: '', dice: '' },
  displayFont: '',
  textFont: '',
  portraits: 'round',
  stage: 'lower',
  anchor: 'top',
  dim: false,
} satisfies Partial<Look>;

/** Each sets the same fields, so one leaves nothing of another behind. */
export const FINISHED_LOOKS: Record<string, Pick<Look, keyof typeof PLAIN>> = {
  Ember: PLAIN,
  Vellum: { ...PLAIN, theme: 'vellum' },
  Signal: { ...PLAIN, theme: 'signal' },
  Portraits: { ...PLAIN, portraits: 'large', dice: 'character' },
  Gothic: {
    ...PLAIN,
    colours: { ...PLAIN.colours, plate: '#130d1c', accent: '#c9c2dc', felt: '#2a1a3d' },
    ...{ displayFont: 'Grenze Gotisch', dice: 'marble', stage: 'centre', anchor: 'bottom', dim: true },
  },
  'Open table': { ...PLAIN, stage: 'open', dice: 'jade' },
};

export function pictureOfLook(name: string): string {
  return `/looks/${name.toLowerCase().replace(' ', '-')}.jpg`;
}
