import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { extendChain, faceOf, hashOf, hashRecord, NO_CHAIN } from '../../src/protocol/proof.ts';
import { recapOf } from '../../src/protocol/recap.ts';
import { readHead, Verifier } from '../../src/protocol/verify.ts';
import { ENGLISH, rendered } from '../support/render.ts';

/** `salt` changes the secrets from the fourth roll on, as an owner who rewrote history would. */
function chainOf(length, salt = '') {
  let { record, chain } = extendChain(NO_CHAIN, { kind: 'start', at: 0, entry: 0, dice: [] }, hashOf('0'));
  const records = [record];
  for (let n = 1; n <= length; n++) {
    const dice = [0, 1].map((i) => ({ sides: 6, who: 'Ana', face: faceOf(chain.secret, n, i, 6) }));
    ({ record, chain } = extendChain(
      chain,
      { kind: 'rolled', at: n, entry: n, dice },
      hashOf(`${n}${n >= 3 ? salt : ''}`),
    ));
    records.push(record);
  }
  return records;
}

function verdictOf(records, heads) {
  const verifier = new Verifier(heads);
  for (const record of records) verifier.add(record);
  return rendered(verifier.verdict);
}

const changed = (n, change) => chainOf(8).map((record) => (record.n === n ? change(record) : record));
const resealed = (record) => ({ ...record, hash: hashRecord(record) });
const otherFace = (record) => ({
  ...record,
  dice: [{ ...record.dice[0], face: (record.dice[0].face % 6) + 1 }, record.dice[1]],
});

test('an honest chain verifies, against any head that was seen on the way', () => {
  const records = chainOf(8);
  expect(
    verdictOf(records, [readHead(`Roll 5 · ${records[5].hash.slice(0, 16).toUpperCase()}`), readHead(records[2].hash)]),
  ).toMatchObject({ ok: true, rolls: 8 });
});

test.each([
  ['a changed face', changed(4, otherFace), 4],
  ['a changed face, sealed again', changed(8, (record) => resealed(otherFace(record))), 8],
  [
    'a die given to somebody else',
    changed(4, (record) => ({ ...record, dice: record.dice.map((die) => ({ ...die, who: 'Bo' })) })),
    4,
  ],
  ['a swapped secret', changed(8, (record) => resealed({ ...record, secret: hashOf('luckier'), dice: [] })), 8],
  ['a roll passed off as table dice', changed(4, (record) => resealed({ ...otherFace(record), kind: 'table' })), 5],
  ['a dropped roll', chainOf(8).toSpliced(3, 1), 3],
  ['a dropped start', chainOf(8).slice(1), 0],
  ['two rolls reordered', chainOf(8).map((_, n, all) => all[{ 5: 6, 6: 5 }[n] ?? n]), 5],
  ['a record that is none', changed(2, () => null), 2],
])('%s is caught, and the first bad roll is named', (_, records, roll) => {
  expect(verdictOf(records)).toMatchObject({ ok: false, roll, why: expect.stringMatching(`^Roll ${roll} `) });
});

test('a rewritten or shortened chain is sound in itself, and is caught by a head seen earlier', () => {
  const seen = { n: 6, hash: chainOf(8)[6].hash.slice(0, 16) };
  expect(verdictOf(chainOf(8, 'rewritten')).ok).toBe(true);
  expect(verdictOf(chainOf(8, 'rewritten'), [seen])).toMatchObject({
    ok: false,
    roll: 6,
    why: expect.stringContaining('rewritten'),
  });
  expect(verdictOf(chainOf(8, 'rewritten'), [{ hash: seen.hash }]).ok).toBe(false);
  expect(verdictOf(chainOf(4), [seen])).toMatchObject({ ok: false, roll: 5 });
});

test('a typed seal with a slip, the wrong number or no roll yet is doubted, and a rewritten chain is not excused', () => {
  const hash = chainOf(8)[6].hash.slice(0, 16);
  const slipped = { n: 6, hash: hash.slice(0, 5) + hash.slice(6), typed: true };
  const swapped = { n: 6, hash: hash.replace(/^(.)(.)(.{6})(.)(.)/, '$2$1$3$5$4'), typed: true };
  for (const head of [slipped, swapped, { n: 5, hash, typed: true }, { n: 66, hash, typed: true }])
    expect(verdictOf(chainOf(8), [head])).toMatchObject({ ok: false, doubt: 'mistyped', roll: 6 });
  const typed = { n: 6, hash, typed: true };
  expect(verdictOf(chainOf(4), [typed])).toMatchObject({ ok: false, doubt: 'early' });
  expect(verdictOf(chainOf(8, 'rewritten'), [typed])).not.toHaveProperty('doubt');
  expect(verdictOf(chainOf(8, 'rewritten'), [typed]).why).toContain('check that you typed it');
  expect(verdictOf(chainOf(4), [typed, { n: 6, hash }])).not.toHaveProperty('doubt');
});

// Each limit is the chi-squared value that fair dice pass 999 times in 1,000.
test.each([
  [2, 10.8],
  [4, 16.3],
  [6, 20.5],
  [8, 24.3],
  [10, 27.9],
  [12, 31.3],
  [20, 43.8],
  [100, 148.2],
])('a d%i is fair over 30,000 seeded throws', (sides, limit) => {
  const counts = Array(sides).fill(0);
  for (let n = 0; n < 30_000; n++) counts[faceOf(hashOf(`${sides} ${n >> 2}`), n >> 2, n & 3, sides) - 1]++;
  const fair = 30_000 / sides;
  expect(counts.reduce((sum, count) => sum + (count - fair) ** 2 / fair, 0)).toBeLessThan(limit);
});

test('the test vector in the docs is what the scheme gives, by Peril’s code and by the docs’ own steps', () => {
  const records = JSON.parse(/```json\n([^`]+)```/.exec(readFileSync('docs/dice.md', 'utf8'))[1]);
  const sha = (text) => createHash('sha256').update(text).digest('hex');
  const { at, entry, secret, next, prev, hash, dice } = records[1];
  const faces = [6, 2].map((sides, i) => (Number.parseInt(sha(`${secret}:1:${i}:0`).slice(0, 8), 16) % sides) + 1);
  expect(dice.map(({ face }) => face)).toEqual(faces);
  expect(
    sha(
      `peril-roll-1\n1\nrolled\n${at}\n${entry}\n${secret}\n${next}\n${prev}\nd6 ${faces[0]} Ana\ncoin ${faces[1]} Zoë`,
    ),
  ).toBe(hash);
  expect(verdictOf(records)).toMatchObject({ ok: true, rolls: 1 });
});

test('chapters start at 0:00, are at least 10 seconds long, and count from the start of the show', () => {
  const show = { startedAt: 5000, until: 7_205_000, campaign: 'A', title: '', rolls: 3, rollsBefore: 1, head: 'ab' };
  const nothing = { party: [], helpers: [], injuries: [], votes: [], leaders: [] };
  const moments = [
    [70_000, 'Ana is dying.'],
    [670_000, 'Heads.'],
    [671_000, '<Ana> is marked.'],
    [3_730_000, 'Bo is dead.'],
  ].map(([at, text]) => ({ at, text }));
  expect(recapOf({ ...show, ...nothing, moments }, ENGLISH).chapters).toBe(
    '0:00 The show begins\n1:05 Ana is dying\n11:05 Heads. ‹Ana› is marked\n1:02:05 Bo is dead',
  );
});
