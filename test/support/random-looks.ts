// Seeded shows and looks for the overlay: what a real server sent, with long names in three scripts put in.

import { ART_SLOTS } from '../../src/protocol/appearance.ts';
import { briefNames } from '../../src/protocol/brief-names.ts';
import { naturalD20Of } from '../../src/protocol/naturals.ts';
import { BLACK } from './art.ts';
import { newStream, user } from './client.ts';
import { LINES, pick } from './random-play.ts';
import { listen } from './socket.ts';

const WORDS = {
  latin: [
    'Ed',
    'Ana',
    'Sir',
    'of the',
    'Bartholomew',
    'Þórunn',
    'Mwangi-Oyelaran',
    'Featherstonehaugh',
    'W'.repeat(40),
  ],
  japanese: [
    '美咲',
    'アレクサンドラ',
    '武蔵坊弁慶',
    'さくら',
    '寿限無寿限無五劫の擦り切れ海砂利水魚の水行末雲来末風来末',
  ],
  arabic: ['محمد', 'بن', 'عبد الله', 'الخوارزمي', 'ليلى', 'فأسقيناكموه'],
};
const PROSE =
  'a deep cut that will not close until the third new moon has passed over the Ninefold Vale and its towers';

const TABLE = {
  title: 'Lingering injuries of the long road north',
  dice: 'd6',
  rows: [
    { name: 'A close call' },
    { name: 'Disembowelment', effect: `${PROSE}. `.repeat(5) },
    { name: 'Broken ribs and a punctured lung, with complications that take weeks to show', effect: PROSE },
    { name: '深い傷跡が残る', effect: '次の長い休息まで、すべての能力判定に不利を受ける。'.repeat(4) },
    { name: 'Bleeding out', outcome: 'dying' },
    { name: 'Dead', outcome: 'dead' },
  ].map((row, i) => ({ ...row, from: i + 1 })),
};

const below = (random, count) => Math.floor(random() * count);

function randomName(random) {
  const script = pick(random, ['latin', 'latin', 'japanese', 'arabic']);
  const words = Array.from({ length: 1 + below(random, 4) }, () => pick(random, WORDS[script]));
  return words
    .join(script === 'japanese' ? '・' : ' ')
    .slice(0, 40)
    .trim();
}

/** Gives the last view, and one of each kind of moment and aside that led to it. */
export async function randomShow(peril, random, secretSaves, language) {
  const ruleset = secretSaves ? 'death-saves' : pick(random, Object.keys(LINES));
  const stream = await newStream(peril, ruleset, undefined, language);
  const party = Array.from(
    { length: secretSaves ? 12 : pick(random, [1, 4, 12, 1 + below(random, 12)]) },
    (_, i) => `Zq${'abcdefghijkl'[i]}`,
  );
  if (ruleset === 'custom') await stream.gm('PUT', '/table', TABLE);
  await stream.play(`add ${party}`);
  if (secretSaves) await stream.gm('POST', '/commands', { verb: 'options', args: { changes: { secretSaves } } });
  await stream.configure({ chatterCooldownSeconds: 0, streamDelaySeconds: 0 });
  if (random() < 0.5)
    for (const { id } of (await stream.state()).party)
      await stream.gm('PATCH', `/characters/${id}`, {
        portrait: BLACK,
        line: pick(random, ['Dwarf cleric', 'Half-elf oath of the ancients paladin, 9', randomName(random)]),
        performer: pick(random, [null, randomName(random).slice(0, 30)]),
        pronouns: pick(random, [null, 'they/them', 'W'.repeat(20)]),
      });
  for (const slot of ART_SLOTS) if (random() < 0.3) await stream.gm('PUT', '/art', { slot, picture: BLACK });
  const overlay = await listen(peril, stream, stream.keys.overlay);
  const faces = () => party.map(() => 1 + below(random, 5)).join(' ');
  const lines = [
    'start',
    ...(ruleset === 'death-saves' ? party.flatMap((name) => [`set ${name} maxhp 1234`, `down ${name}`]) : []),
    ...(secretSaves ? ['12', '2', '12', '2', '12 1'].map((faces) => `Zqa adv +1d4 rolled 1 ${faces} 1`) : []),
    ...(LINES[ruleset].includes('set ? hp #') ? ['down Zqa', 'risk Zqa', 'Zqa', 'Zqa', 'down Zqb'] : []),
    ...(random() < 0.3
      ? [
          'foe The Devil Strahd von Zarovich 1444',
          'condition The Devil restrained 3 rounds',
          `reveal The Devil ${pick(random, ['bar', 'numbers'])}`,
        ]
      : []),
    ...(random() < 0.4
      ? [
          'counter all Bardic inspiration dice 3/6',
          'counter ? gold 9999',
          'counter Doom of the realm 10/12',
          'condition all frightened 10 rounds',
        ]
      : []),
    ...(secretSaves ? ['heal Zqa 555', 'set Zqa temp 120'] : []),
    ...Array.from({ length: below(random, 4) }, () => (ruleset === 'old-school' ? 'all' : `all rolled ${faces()}`)),
    ...Array.from({ length: 14 }, () => pick(random, ['?', '? rolled 6', `note ? ${PROSE}`, ...LINES[ruleset]])),
    `roll ${pick(random, ['11d6kh1', '30d20', '3d100', '2d20kl1+4'])}`,
    `roll d20+4 dc 15 rolled ${pick(random, [1, 20])}`,
    ...['? rolled 6', 'dying ?', 'flip ?', 'all', 'end'],
  ];
  for (const line of lines) {
    const who = line.startsWith('?') || line.length < 9 ? party.at(-1) : pick(random, party);
    await stream.chat(
      line.replace(/\?/g, random() < 0.5 ? who : pick(random, party)).replace(/#/g, String(1 + below(random, 12))),
    );
  }
  for (const line of ['', 'roll 3d6', 'roll 9d8']) await stream.chat(line, { user: user('a_very_long_twitch_name_x') });
  await stream.state();
  overlay.socket.close();
  const names = party.map(() => randomName(random));
  const sent = JSON.parse(JSON.stringify(overlay.messages).replace(/Zq[a-l]/g, (name) => names[party.indexOf(name)]));
  const views = sent.flatMap(({ view }) => view ?? []);
  for (const { party } of views) for (const [i, brief] of briefNames(party).entries()) party[i].brief = brief;
  const kindOf = ({ kind, motif, throws }) =>
    [kind, motif, throws && naturalD20Of(throws[0])?.moment, throws?.length > 1, throws?.[0].dice.length > 2].join();
  return {
    link: stream.links.overlay,
    view: { ...(views.findLast(({ polls }) => polls.length > 0) ?? views.at(-1)), hasChat: true },
    moments: [...new Map(sent.flatMap(({ moments = [] }) => moments).map((one) => [kindOf(one), one])).values()],
    asides: sent.filter(({ type }) => type === 'fun'),
  };
}

/** A look, the size of its source, and the room that its stage must keep to. */
export function randomLook(random, { look: usual, party }, given = {}) {
  const [across, down] = [0.2, 0.15].map((least) => least + (1 - least) * pick(random, [0, random() ** 2, random()]));
  const area = { x: random() * (1 - across), y: random() * (1 - down), width: across, height: down };
  const look = {
    ...usual,
    layout: pick(random, ['everything', 'everything', 'everything', 'everything', 'stage', 'party', 'card']),
    character: pick(random, party)?.id ?? '',
    anchor: pick(random, ['bottom', 'top', 'left', 'right', 'top-left', 'top-right', 'bottom-left', 'bottom-right']),
    scale: pick(random, [0.5, 0.75, 1, 1, 1, 1.5, 2]),
    theme: pick(random, ['ember', 'vellum', 'signal']),
    stage: pick(random, ['centre', 'lower', 'area', 'open']),
    area,
    portraits: pick(random, ['round', 'large']),
    seals: random() < 0.5,
    reducedMotion: true,
    muted: true,
    ...given,
  };
  const [width, height] = look.layout === 'card' ? [580, 300] : random() < 0.3 ? [1080, 1920] : [1920, 1080];
  const foot = height > width ? 0.86 : 1;
  const rooms = {
    area: { x: area.x * width, y: area.y * height, width: across * width, height: down * height },
    lower: { x: 0, y: (foot - 0.25) * height, width, height: height / 4 },
  };
  return { look, viewport: { width, height }, room: look.layout === 'card' ? undefined : rooms[look.stage] };
}
