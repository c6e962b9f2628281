import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newsIn, SHEET_EVENTS } from '../../src/control/player/beyond20/messages.ts';
import { conditions, deathSave, dice, hpUpdate, sheetOf } from '../support/beyond20.ts';

const ana = sheetOf('Ana');
const plain = [{ parts: [dice(20, 12)], total: 12 }];

test('hit points and exhaustion each come from their own event', () => {
  expect(newsIn(...hpUpdate(sheetOf('Ana', { 'temp-hp': null }))).numbers).toEqual({ hp: 20, maxHp: 30, tempHp: 0 });
  expect(newsIn(...conditions(sheetOf('Ana', { exhaustion: 2 }))).numbers).toEqual({ exhaustion: 2 });
});

test.each([
  [plain, { faces: [12], bonus: '', adv: false, dis: false }],
  [[{ parts: [dice(20, 7), '+', dice(4, 3), '+', '-', 2], total: 8 }], { faces: [7, 3], bonus: '+1d4-2' }],
  [[{ parts: [dice(20, -4, 15)], total: 15 }], { faces: [15, 4], adv: true }],
  [
    [
      { ...plain[0], discarded: true },
      { parts: [dice(20, 3)], total: 3 },
    ],
    { faces: [3, 12], dis: true },
  ],
])('a death save is read from its dice: %j', (rolls, save) => {
  expect(newsIn(...deathSave(ana, rolls)).save).toMatchObject(save);
});

test.each([
  ['a wrong total', [{ parts: [dice(20, 12)], total: 19 }]],
  ['a 21', [{ parts: [dice(20, 21)], total: 21 }]],
  ['no d20', [{ parts: [dice(6, 6)], total: 6 }]],
  ['nothing', []],
])('a death save with %s is unreadable', (_, rolls) => expect(newsIn(...deathSave(ana, rolls)).save).toBeNull());

test.each([
  ['a whisper', deathSave(ana, plain, { whisper: 1 })],
  ['a whispered check', deathSave(ana, plain, { type: 'skill', whisper: 1 })],
  ['a check that the sheet did not roll', deathSave(ana, plain, { type: 'skill', rendered: 'fallback' })],
  ['a wild shape', hpUpdate(sheetOf('Ana', { type: 'Creature' }))],
  ['points past the maximum', hpUpdate(sheetOf('Ana', { hp: 31 }))],
  ['points that are no number', hpUpdate(sheetOf('Ana', { hp: '<b>' }))],
])('%s is ignored', (_, event) => expect(newsIn(...event)).toBeUndefined());

test('an attack comes as its d20s and then its damage, for one hand', () => {
  const [type, [message]] = deathSave(
    ana,
    [
      { parts: [dice(20, 4)], total: 9, discarded: true },
      { parts: [dice(20, 17), '+', 5], total: 22 },
    ],
    { type: 'attack' },
  );
  const damage_rolls = [
    ['Slashing', { parts: [dice(8, 6), '+', 3], total: 9 }, 1],
    ['Two-handed', { parts: [dice(10, 2)], total: 5 }, 2],
    ['Fire', { parts: [dice(6, 1)], total: 1 }, 4],
    ['A note', 'text', 0],
  ];
  expect(newsIn(type, [{ ...message, title: 'Longsword', damage_rolls }]).rolls).toMatchObject([
    {
      label: 'Longsword',
      total: 22,
      dice: [
        { face: 4, dropped: true },
        { face: 17, dropped: false },
      ],
    },
    { label: 'Longsword: damage', total: 10, dice: [{ sides: 8 }, { sides: 6 }] },
  ]);
});

test('junk, alone or as a save’s rolls, never throws and is never taken for a save', () => {
  fc.assert(
    fc.property(fc.constantFrom(...SHEET_EVENTS), fc.anything(), (type, junk) => {
      for (const event of [[type, junk], [type, [junk]], deathSave(ana, junk), deathSave(ana, [{ parts: junk }])])
        expect(newsIn(...event)?.save).toBeFalsy();
    }),
    { seed: 16, numRuns: 300 },
  );
});
