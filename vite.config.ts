import { fileURLToPath } from 'node:url';
import { defineConfig, type UserConfig } from 'vite';
import { icons } from './scripts/icons.ts';
import { overlayUnits } from './scripts/overlay-units.ts';

const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const pages: UserConfig = {
  root: at('pages'),
  plugins: [icons(), overlayUnits()],
  logLevel: 'warn',
  build: {
    outDir: at('dist/pages'),
    emptyOutDir: true,
    // OBS 30 is Chromium 103, and the GM page can be one of its docks.
    target: 'chrome103',
    cssTarget: ['chrome103', 'safari15'],
    modulePreload: { polyfill: false },
    assetsInlineLimit: 0,
    rolldownOptions: {
      input: ['index', 'gm', 'overlay', 'player', 'watch'].map((page) => at(`pages/${page}.html`)),
      // Each file has its own overhead, and the overlay counts its bytes.
      output: {
        codeSplitting: {
          groups: [
            {
              name: 'shared',
              test: /src.(ui.(connection|countdown|glyph|pips|portrait)|protocol.(badges|seal|timing))|preact/,
            },
          ],
        },
      },
    },
  },
};

/** The `peril` command. Only the package's own dependencies stay outside its bundle. */
const command: UserConfig = {
  logLevel: 'warn',
  ssr: { noExternal: true, external: ['miniflare', 'uqr', 'fs-native-extensions'] },
  build: {
    outDir: at('dist/cli'),
    target: 'node20',
    rolldownOptions: { input: { peril: at('scripts/cli.ts') } },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? command : pages));
