// No input makes a reader slow: the worst of the property tests' inputs, beside an ordinary one.
import fc from 'fast-check';
import { READERS } from '../test/support/hostile-input.ts';
import { ms, report } from './support/figures.ts';

const TABLE = '| d4 | Name |\n|---|---|\n| 1-4 | Cut |\n';
/** Each makes a page of about so many kilobytes. */
const ODD_PASTES = [
  ...['a\u2028', '>', '*', '|', '\t(', '\u0316\u0301'].map(
    (unit) => (kb) => TABLE + `${unit.repeat(1000 / unit.length)}\n`.repeat(kb),
  ),
  (kb) => TABLE + 'Cut: deep\n'.repeat(kb * 100),
];

function oddPastes() {
  const took = (text) =>
    Math.min(
      ...[1, 2, 3].map(() => {
        const start = performance.now();
        READERS.table.read(text);
        return performance.now() - start;
      }),
    );
  const times = Math.max(...ODD_PASTES.map((paste) => took(paste(160)) / took(paste(40))));
  report(
    'an odd paste of 160 KB, over one of 40 KB, at worst',
    times.toFixed(1),
    'in proportion, taken as ≤ 6',
    times <= 6,
  );
}

export function readers() {
  oddPastes();
  for (const [name, { inputs, read, clean }] of Object.entries(READERS)) {
    const once = (input) => {
      const start = performance.now();
      read(input);
      return performance.now() - start;
    };
    // The slowest are timed again, as a pause for garbage collection is not the input's fault.
    const best = (input) => Math.min(...Array.from({ length: 9 }, () => once(input)));
    const slowest = fc
      .sample(inputs, { seed: 20261225, numRuns: 100_000 })
      .map((input) => [once(input), input])
      .sort(([a], [b]) => b - a);
    const worst = Math.max(...slowest.slice(0, 200).map(([, input]) => best(input)));
    const times = worst / best(clean);
    report(
      `the ${name} reader’s slowest of 100,000 inputs, over an ordinary one`,
      times.toFixed(0),
      'not slow, taken as ≤ 100',
      times <= 100,
      ms(worst),
    );
  }
}
