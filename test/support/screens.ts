// Every screen that the pages have: how to get to it, and where its own controls are.
import { WHITE } from './art.ts';
import { NOWHERE } from './server.ts';
import { openRow, press, setUp } from './studio.ts';
import { addTables } from './tables.ts';

const SHEET = 'dialog';
const DYING = ['start', 'Ana rolled 6', 'dying Ana'];
const LOST = ['Cy rolled 6', 'marked Cy', 'challenge dc 12 Ana 3 Bo 4'];

const HIT_POINTS = ['set Ana maxhp 120', 'hit Ana 70', 'set Ana temp 12'];

async function withGifts(stream) {
  await stream.gm('PUT', '/boons', {
    boons: [{ name: 'Gold', kind: 'tool', price: 1, command: 'counter {who} gold +1' }],
  });
  for (const message of ['Ana', '']) await stream.gm('POST', '/gifts', { id: `g${message}`, amount: 1, message });
}

const section = (...titles) => ({
  name: titles.join(' → '),
  go: (page) => setUp(page, ...titles),
  within: `details[open]${' details[open]'.repeat(titles.length - 1)} > div`,
});
const sheet = (name, go, lines = [], more = {}) => ({ name, go, lines, within: SHEET, ...more });
const inTurn =
  (...steps) =>
  async (page) => {
    for (const step of steps) await (typeof step === 'function' ? step(page) : press(page, step));
  };
const ana = (page) => openRow(page, 'Ana');

export const SCREENS = [
  { name: 'setup page', page: 'setup', within: 'main' },
  {
    name: 'this computer',
    page: 'setup',
    go: async (page) => {
      for (const hasText of ['Bring campaigns', 'Version', 'Stop Peril'])
        await page.locator('summary', { hasText }).click();
    },
    within: 'main',
  },
  { name: 'watch page', page: 'watch', lines: Array(7).fill('roll d6'), within: 'main' },
  { name: 'player’s page', page: 'player', lines: ['Ana rolled 6'], within: 'main' },
  { name: 'Play', lines: ['Bo rolled 1'], within: 'body' },
  { name: 'a crisis and a clock', lines: [...DYING, 'Bo rolled 6'], within: '.tray' },
  { name: 'a lost challenge', lines: LOST, within: '.tray' },
  { name: 'death saves', ruleset: 'death-saves', lines: ['down Ana'], within: '.tray' },
  { name: 'hit points', ruleset: 'death-saves', lines: HIT_POINTS, within: '.members' },
  sheet('damage', inTurn('Damage, Ana'), HIT_POINTS, { ruleset: 'death-saves' }),
  { name: 'a death move', ruleset: 'daggerheart', lines: ['down Ana', 'counter fear 2'], within: '.tray, .dials' },
  sheet('the dice tray', inTurn('Roll any dice')),
  { name: 'foes', lines: ['foe Orc 9'], within: '.foes' },
  sheet('a foe', (page) => openRow(page, 'Orc'), ['foe Orc 9']),
  sheet('a counter', inTurn(/^Fear/), ['counter fear 2']),
  sheet(
    'house rules',
    inTurn(
      (page) => setUp(page, 'Rules', 'House rules'),
      'Copy Cairn',
      (page) => page.locator('.game').waitFor(),
    ),
  ),
  { name: 'old-school', ruleset: 'old-school', lines: ['trap Ana'], within: '.tray, .quick' },
  { name: 'Log', lines: Array(31).fill('roll d6'), go: inTurn('Log'), within: '.history' },
  sheet('a character', ana, ['Ana rolled 1']),
  sheet(
    'a correction',
    inTurn(ana, 'Edit or correct', (page) => page.getByLabel('Marked for death').check()),
  ),
  sheet('a portrait', inTurn(ana, 'Portrait and nameplate')),
  sheet('a challenge', inTurn(/^Challenge/, '9')),
  sheet('group peril', inTurn(/^Group peril/)),
  sheet('the episode', inTurn('Episode…'), ['start']),
  sheet('ending', inTurn('Episode…', 'End the episode…'), ['start']),
  sheet(
    'the recap',
    inTurn('Episode…', 'Recap and title', (page) => page.getByText('Copy as chapters').waitFor()),
    [...DYING, 'end'],
  ),
  sheet(
    'table dice',
    inTurn(
      /^Group peril/,
      (page) => press(page.locator(SHEET), 'Group peril'),
      (page) => page.locator('.faces').waitFor(),
    ),
    [],
    { settings: { tableDice: true } },
  ),
  sheet(
    'a link',
    inTurn((page) => setUp(page, 'Devices and links'), 'Change, Main overlay'),
  ),
  sheet(
    'a new device',
    inTurn((page) => setUp(page, 'Devices and links'), /^Add a GM device/),
  ),
  ...[
    'Overlay',
    'Chat',
    'Players',
    'Counters',
    'Audience',
    'Language and wording',
    'Stream Deck',
    'Foundry VTT',
    'Rehearsal',
    'Devices and links',
    'Backup',
    'Advanced',
  ].map((title) => section(title)),
  sheet(
    'a show’s own line',
    inTurn((page) => setUp(page, 'Language and wording'), 'Their story ends here'),
  ),
  { ...section('Boons'), given: withGifts },
  sheet(
    'a boon',
    inTurn((page) => setUp(page, 'Boons'), 'A minute to live'),
  ),
  { name: 'a gift', given: withGifts, within: '.tray' },
  sheet('gifts', inTurn('1 more'), [], { given: withGifts }),
  section('Overlay', 'Place, size'),
  section('Overlay', 'Colours, fonts and dice'),
  {
    ...section('Overlay', 'Your own art'),
    given: (stream) => stream.gm('PUT', '/art', { slot: 'logo', picture: WHITE }),
  },
  {
    ...section('Overlay', 'Your own sounds'),
    given: (stream) => stream.gm('PUT', '/sounds', { moment: 'roll', sound: 'data:;base64,AAAA' }),
  },
  {
    ...section('Overlay', 'Triggers for OBS'),
    given: (stream) => stream.look({ triggers: [{ when: 'death', does: 'replay' }] }),
  },
  {
    ...section('Discord and webhooks'),
    given: (stream) => stream.gm('POST', '/webhooks', { kind: 'discord', url: NOWHERE.TWITCH_API_URL }),
  },
  sheet(
    'a story',
    inTurn(ana, 'Their story', (page) => page.locator('.story').waitFor()),
    ['dead Ana'],
  ),
  sheet('starting again', inTurn('Start'), [...DYING, 'end']),
  section('Chat', 'A chat bot'),
  { ...section('Rules'), ruleset: 'custom' },
  { ...section('Tables'), given: addTables },
  sheet(
    'a table',
    inTurn(
      (page) => setUp(page, 'Tables'),
      /^Falling/,
      (page) => page.getByLabel('Title').fill('Drops'),
    ),
    [],
    { given: addTables },
  ),
];

/** Makes a stream for the screen, and gives the link that leads towards it. */
export async function linkTo(world, { ruleset = 'whirlwind', lines = [], settings, given, page = 'gm' }) {
  if (page === 'setup') return world.peril.link;
  const stream = await world.stream(ruleset, ...lines);
  if (settings) await stream.configure(settings);
  await given?.(stream);
  if (page !== 'player') return stream.links[page];
  return `${world.peril.origin}/player?s=${stream.id}#${(await stream.issue({ role: 'player', character: '1-1' })).key}`;
}

export async function visit(page, link, { go, within }) {
  await page.goto(link);
  await page.locator('.show-bar, .watch, .halves input').first().waitFor();
  await page.locator('.rolling').waitFor({ state: 'detached' });
  await go?.(page);
  await page.locator(within).first().waitFor();
}
