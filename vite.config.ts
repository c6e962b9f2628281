import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { icons } from './scripts/icons.ts';

const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: at('pages'),
  plugins: [icons()],
  logLevel: 'warn',
  build: {
    outDir: at('dist/pages'),
    emptyOutDir: true,
    // OBS 30 is Chromium 103, and the GM page can be one of its docks.
    target: ['chrome103', 'safari15'],
    modulePreload: { polyfill: false },
    assetsInlineLimit: 0,
    rolldownOptions: { input: ['index', 'gm', 'overlay', 'player', 'watch'].map((page) => at(`pages/${page}.html`)) },
  },
});
