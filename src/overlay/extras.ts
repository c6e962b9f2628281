// What the default look does without is fetched only by a source that uses it.
import type { Look, Moment } from '../protocol/wire.ts';
import { isCupped } from './dice/pieces.ts';
import type { Shown } from './director.ts';

/** A page older than this that cannot fetch a file has outlived the release that it came from. */
const OLD_MS = 60_000;

export const extras: {
  triggers?: typeof import('./triggers.ts');
  ownLook?: typeof import('./own-look/index.ts');
  scatter?: typeof import('./dice/scatter.ts');
  roll?: typeof import('./stage/roll-extras.ts');
  health?: typeof import('./party/health.tsx');
  scene?: typeof import('./party/scene.tsx');
  big?: typeof import('./stage/big-moments.ts');
  art?: typeof import('./art/index.ts');
  polls?: typeof import('./polls.tsx');
} = {};

const LOADERS = {
  vellum: () => import('./styles/vellum.css'),
  signal: () => import('./styles/signal.css'),
  unplated: () => import('./styles/unplated.css'),
  large: () => import('./styles/large-portraits.css'),
  shapes: () => import('./styles/shapes.css'),
  ownLook: async () => Object.assign(extras, { ownLook: await import('./own-look/index.ts') }),
  triggers: async () => Object.assign(extras, { triggers: await import('./triggers.ts') }),
  scatter: async () => Object.assign(extras, { scatter: await import('./dice/scatter.ts') }),
  roll: async () => Object.assign(extras, { roll: await import('./stage/roll-extras.ts') }),
  health: async () => Object.assign(extras, { health: await import('./party/health.tsx') }),
  scene: async () => Object.assign(extras, { scene: await import('./party/scene.tsx') }),
  big: async () => Object.assign(extras, { big: await import('./stage/big-moments.ts') }),
  art: async () => Object.assign(extras, { art: await import('./art/index.ts') }),
  polls: async () => Object.assign(extras, { polls: await import('./polls.tsx') }),
};
type Extra = keyof typeof LOADERS;

const settled = new Map<Extra, boolean>();

/** Whether all that the look needs is here. If not, `arrived` is called as each piece comes. */
export function isReady(look: Look, arrived: () => void): boolean {
  return have(
    {
      [look.theme]: true,
      unplated: look.stage === 'open',
      large: look.portraits === 'large',
      shapes: look.stage !== 'lower' && look.layout !== 'card',
      ownLook: look.dice !== 'theme' || look.displayFont || look.textFont || Object.values(look.colours).join(''),
      triggers: look.triggers.length,
      scatter: look.stage === 'open',
    },
    arrived,
  );
}

/** The same for a moment. What a roll may lead to is fetched while its dice are in the air. */
export function canPlay(moment: Moment, arrived: () => void): boolean {
  have({ big: true }, arrived);
  const cupped = moment.kind === 'roll' && isCupped(moment);
  return have(
    {
      big: moment.kind !== 'roll',
      roll:
        moment.kind === 'roll' &&
        moment.throws.some(
          ({ place, reel, meters, dice }, i) =>
            i > 0 || place || reel || meters || cupped || dice.some(({ label, colour }) => label || colour),
        ),
    },
    arrived,
  );
}

/** And for the party. Chat's votes hold nothing up, and appear as they come. */
export function canShow({ cards, view }: Shown, arrived: () => void): boolean {
  have({ polls: view.polls.length, big: view.show !== 'off' }, arrived);
  const counted = cards.some(({ bar, meters }) => bar || meters.some(({ minor }) => minor));
  return have(
    { health: counted, scene: view.foes.length + view.notices.length, art: Object.keys(view.art).length },
    arrived,
  );
}

function have(wanted: Partial<Record<Extra, unknown>>, arrived: () => void): boolean {
  const missing = (Object.keys(LOADERS) as Extra[]).filter((extra) => wanted[extra] && !settled.get(extra));
  for (const extra of missing.filter((extra) => !settled.has(extra))) {
    settled.set(extra, false);
    void LOADERS[extra]()
      .catch(() => performance.now() > OLD_MS && location.reload())
      .then(() => {
        settled.set(extra, true);
        arrived();
      });
  }
  return missing.length === 0;
}
