// Seeded play, for the property tests and the soak.
export { seeded } from '../../src/overlay/seeded.ts';

const NAMES = ['Ana', 'Bo', 'Cy', 'Di'];
export const OPENING = `add ${NAMES.join(', ')}`;

const SHARED = [
  '?',
  '?',
  '?',
  '? ?',
  'all',
  'undo',
  'undo',
  'pause',
  'resume',
  'resume',
  'skip #m',
  'away ?',
  'back ?',
  'back ?',
  'ask ?',
  'roll 2d6',
  'roll 3d6! dc 9 luck',
  '? on fire',
  '? on falling +1',
  'rest 2d',
  'start',
  'add ?',
  'revive ?',
  'counter ? luck #/9',
  'counter doom +1',
  'condition ? poisoned 2 rounds',
  'condition ? blessed #m',
  'round',
  'roll ? d20+2',
  'foe Orc #',
  'hit Orc 2d4',
  'grant ?',
  'reroll ?',
  'accept ?',
];
const RARE = [
  '? on fire +4',
  'dead ?',
  'remove ?',
  'break',
  'end',
  'skip 2h',
  'withdraw ?',
  'conceal Orc',
  'reveal Orc',
  'clear foes',
  'reopen',
  'chapter A turn',
];
const DYING = ['stabilize ?', 'flip ?', 'rested ?', 'extend ? #s'];

const HEALTH = [
  'down ?',
  'down ?',
  'set ? maxhp #',
  'set ? hp #',
  'hit ? #',
  'hit ? #',
  'heal ? #',
  'stabilize ?',
  'hit ? ? half 2d6',
  'heal all #',
];

export const LINES = {
  whirlwind: [
    ...DYING,
    ...[
      'reroll ?',
      'reroll ?',
      'dying ?',
      'dying ?',
      'marked ?',
      'marked ?',
      'refresh',
      'heal ? fitness',
      'note ? ouch',
      'grant ?',
      'set ? ap 3',
      'set ? maxap #',
    ],
    ...[
      'check ? fitness dc 9',
      'check ? learning adv',
      'check all fitness dc 8',
      'challenge dc 9',
      'challenge dc 9 ? # ? #',
      'judge',
      'go',
      'go',
      'safe',
      'sacrifice ?',
      'decline ?',
    ],
  ],
  'old-school': [
    '? major',
    '? permanent head',
    'hit ? #',
    'hit ? # down',
    'trap ?',
    'go',
    'safe',
    'strain ?',
    'rested ?',
    'wander',
    'rest #d',
    'cure ? light',
    'cure ? serious',
  ],
  'death-saves': [
    ...['down ?', 'down ?', 'down ?', 'hit ?', 'hit ? crit', 'stabilize ?', 'heal ?'],
    ...['set ? maxhp #', 'set ? hp #', 'set ? temp #', 'hit ? #', 'hit ? # fire crit', 'heal ? #', 'longrest'],
    ...['? adv +1d4', '? dis -2', 'set ? saves +1d4', 'set ? exhaustion 3', 'go', 'safe ?'],
  ],
  custom: [...DYING, 'rest #d', 'heal ?', 'note ? ouch'],
  'pathfinder-2e': [
    ...HEALTH,
    'hit ? # crit',
    'hit ? # nonlethal',
    'set ? hero 1',
    'set ? doomed 1',
    'heroic ?',
    'succumb ?',
    'treat ?',
    'longrest',
  ],
  daggerheart: [
    ...HEALTH,
    'risk ?',
    'risk ?',
    'avoid ?',
    'avoid ?',
    'blaze ?',
    'shift ? 1',
    'counter ? stress +#',
    'set ? level #',
    'set ? major #',
    'longrest',
  ],
  shadowdark: [...HEALTH, 'set ? con -1', 'set ? con 2', 'set ? timer 2'],
  'mork-borg': [...HEALTH, 'round', 'round', 'extend ? #m'],
  dragonbane: [...HEALTH, 'set ? con #', 'set ? successes 2'],
  cairn: [...HEALTH, 'set ? str #', 'shortrest', 'rest #d'],
  'house-rules': HEALTH,
};

export function pick(random, items) {
  return items[Math.floor(random() * items.length)];
}

export function randomLine(random, ruleset) {
  const lines = random() < 0.03 ? RARE : [...SHARED, ...LINES[ruleset]];
  return pick(random, lines)
    .replace(/\?/g, () => pick(random, NAMES))
    .replace(/#/g, () => String(1 + Math.floor(random() * 12)));
}

/** Some of a rule set's switches, for the verb `options`. */
export function randomSwitches(random, options) {
  const switches = options.filter(({ param }) => param.kind === 'flag' || param.kind === 'choice');
  return Object.fromEntries(
    switches.map(({ key, param }) => [key, param.choices ? pick(random, param.choices).value : random() < 0.5]),
  );
}

const [CODED, DATA] = [Object.keys(LINES).slice(0, 4), Object.keys(LINES).slice(4)];

/** For a slow property: the games that are data share one interpreter, so they take turns in one test. */
export const FAMILIES = [...CODED.map((id) => [id, [id]]), ['the games that are data', DATA]];
