import type { Plugin } from 'vite';

/**
 * Each part of the overlay is sized by itself, so in its style sheets a rem is the part's own unit, `--u`.
 * No font size goes under `--least`, however small the unit.
 */
export function overlayUnits(): Plugin {
  return {
    name: 'overlay-units',
    enforce: 'pre',
    transform: (css, id) =>
      /src\/overlay\/.*\.css$/.test(id)
        ? css
            .replace(/font-size: ([\d.]+rem)/g, 'font-size: max(var(--least), $1)')
            .replace(/(-?[\d.]+)rem/g, 'calc($1 * var(--u))')
        : null,
  };
}
