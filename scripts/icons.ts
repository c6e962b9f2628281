import { createRequire } from 'node:module';
import svgpath from 'svgpath';
import type { Plugin } from 'vite';
import type { Icon } from '../src/rules/core/model/display.ts';

/** Each of Peril's icons by its name at game-icons.net. docs/credits.md credits them. */
export const ICON_SOURCES: Record<Icon, string> = {
  arm: 'arm-sling',
  book: 'open-book',
  bone: 'broken-bone',
  candle: 'candle-light',
  chat: 'chat-bubble',
  check: 'check-mark',
  cross: 'cancel',
  crown: 'crown',
  dagger: 'sacrificial-dagger',
  die: 'dice-six-faces-five',
  eye: 'sunken-eye',
  head: 'knockout',
  heal: 'heart-plus',
  heart: 'hearts',
  hourglass: 'hourglass',
  leg: 'leg',
  mask: 'duality-mask',
  moon: 'night-sleep',
  muscle: 'muscle-up',
  pain: 'shouting',
  pause: 'pause-button',
  play: 'play-button',
  pulse: 'heart-beats',
  raven: 'raven',
  reroll: 'cycle',
  scales: 'scales',
  scar: 'scar-wound',
  shield: 'round-shield',
  skull: 'death-skull',
  sprint: 'sprint',
  star: 'polar-star',
  sun: 'sunrise',
  swords: 'crossed-swords',
  undo: 'anticlockwise-rotation',
  wolf: 'wolf-head',
  wound: 'claw-slashes',
};

/** These fill a good part of the stage, and keep their full detail. */
const LARGE: string[] = ['skull', 'raven', 'crown', 'candle', 'scales', 'pulse', 'heal', 'sun', 'die'] satisfies Icon[];

/** An icon's outline on a grid of 512. A coarse grain halves the overlay's weight. */
export function iconPath(name: Icon): string {
  const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
  const body: string = icons[ICON_SOURCES[name]].body;
  const outline = svgpath([...body.matchAll(/ d="([^"]+)"/g)].map(([, d]) => d).join('')).abs();
  const grain = LARGE.includes(name) ? 1 : 2;
  return outline
    .scale(1 / grain)
    .round(0)
    .scale(grain)
    .rel()
    .round(0)
    .toString();
}

/** A new campaign's overlay shows none of these, so it fetches them only when it meets one. */
const RARE: string[] = [
  'arm',
  'bone',
  'head',
  'hourglass',
  'leg',
  'pain',
  'play',
  'scar',
  'shield',
  'undo',
  'wolf',
  'wound',
] satisfies Icon[];

/** Serves `virtual:icons` and `virtual:rare-icons`, so that only the icons in use are bundled. */
export function icons(): Plugin {
  const paths = (rare: boolean): string[][] =>
    (Object.keys(ICON_SOURCES) as Icon[])
      .filter((name) => RARE.includes(name) === rare)
      .map((name) => [name, iconPath(name)]);
  return {
    name: 'icons',
    resolveId: (id) => (/^virtual:(rare-)?icons$/.test(id) ? id.replace('virtual:', '\0') : null),
    load: (id) =>
      /^\0(rare-)?icons$/.test(id)
        ? `export default ${JSON.stringify(Object.fromEntries(paths(id.includes('rare'))))}`
        : null,
  };
}
