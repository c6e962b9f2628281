// Seeded definitions. They are well formed, and make no sense.
import { pick } from './random-play.ts';

const COUNTERS = ['a', 'b', 'c'];
const PLAIN = [...COUNTERS, 'hp', 'maxhp', 'is_up', 'is_dying', 'is_out', 'timed', 'flip'];
const STARTS = ['owed', 'owed', 'command', 'command', 'hit', 'hit', 'change', 'saved', 'rest', 'revive'];

export function randomGame(random) {
  const any = (...items) => pick(random, items);
  const some = (most, make) => Array.from({ length: Math.floor(random() * (most + 1)) }, (_, i) => make(i));
  const maybe = (fields, chance = 0.4) => (random() < chance ? fields : {});
  const expression = (names, depth = 2) => {
    if (depth === 0 || random() < 0.35) return String(any(...names, ...names, 0, 1, 2, 3, 7, 9999, -1, -9999));
    const [left, right] = [expression(names, depth - 1), expression(names, depth - 1)];
    return any(
      `(max(${left}) ${any(...'+ - * / < >= == != && ||'.split(' '))} ${right})`,
      `min(${left}, ${right})`,
      `!(${left})`,
    );
  };
  const effect = (names, runnable) => ({
    ...maybe({ if: expression(names) }, 0.25),
    ...any(
      ...Array.from({ length: 3 }, () => ({
        do: any('set', 'add'),
        counter: any(...COUNTERS, 'hp', 'maxa'),
        value: expression(names),
      })),
      { do: 'status', status: any('active', 'dying', 'dying', 'resting'), words: 'At {a} and {hp}' },
      { do: 'status', status: any('dying', 'dead'), ...maybe({ grand: true }) },
      { do: 'condition', name: 'Dazed', ...maybe({ value: expression(names) }), ...maybe({ off: true }) },
      { do: 'injure', name: 'A cut' },
      {
        do: 'countdown',
        value: expression(names),
        unit: any('rounds', 'minutes', 'hours'),
        move: any('r0', 'r1', 'r2'),
      },
      { do: 'table', name: any('Fire', 'Falling', 'None'), ...maybe({ value: expression(names) }) },
      { do: 'show', name: '{b}', ...maybe({ grand: true }) },
      ...runnable.map((move) => ({ do: 'run', move })),
    ),
  });
  const move = (id, on, runnable) => {
    const dice =
      on === 'owed' || random() < 0.3
        ? [{ id: 'die', sides: any(2, 6, 20) }, ...some(1, () => ({ id: 'other', sides: 4, label: 'Other' }))]
        : [];
    const before = [...PLAIN, 'maxa', ...(on === 'hit' ? ['damage', 'excess', 'dropped'] : [])];
    const names = [...before, ...dice.map(({ id }) => id)];
    const last = ({ do: kind }) => Number(kind === 'countdown');
    const band = (i) => ({
      label: `Band ${i}`,
      ...maybe({ when: expression(names) }, 0.7),
      effects: some(3, () => effect(names, runnable)).sort((a, b) => last(a) - last(b)),
    });
    return {
      ...{ id, label: `Move ${id}`, on, dice, bands: [...some(2, band), band(9)] },
      ...maybe({ when: expression(before) }, on === 'change' ? 1 : 0.4),
      ...maybe({ secret: expression(PLAIN) }, 0.15),
      ...(on === 'command' && { ...maybe({ waits: expression(before) }), ...maybe({ by: any('player', 'party') }) }),
    };
  };
  const counter = (id) => ({
    ...{ id, label: `Counter ${id}`, show: any('always', 'raised', 'score', 'never') },
    ...Object.assign({}, ...['start', 'max', 'secret'].map((key) => maybe({ [key]: expression(PLAIN) }))),
    ...Object.assign({}, ...['whileDying', 'full', 'quick', 'ask'].map((key) => maybe({ [key]: true }))),
    ...maybe({ min: any(-3, 1) }),
    ...maybe({ overflow: any('r0', 'r2') }),
  });
  return {
    ...{ format: 1, name: 'Nonsense', switches: [{ id: 'flip', label: 'Flip' }], counters: COUNTERS.map(counter) },
    hit: maybe({ loss: expression([...PLAIN, 'damage']) }),
    moves: [
      ...[0, 1, 2, 3, 4, 5].map((i) => move(`m${i}`, pick(random, STARTS), ['r0', 'r1', 'r2'])),
      ...some(2, (i) => ({
        id: `w${i}`,
        label: 'Watch',
        on: 'change',
        when: `b == ${1 + i}`,
        bands: [{ effects: [{ do: 'set', counter: 'b', value: 2 - i }] }],
      })),
      ...[move('r0', 'run', ['r1', 'r2']), move('r1', 'run', ['r2']), move('r2', 'run', [])],
    ],
  };
}

const JUNK = [
  null,
  '',
  'constructor',
  '__proto__',
  'a.b',
  'x()',
  '1.5',
  '('.repeat(199),
  1e99,
  -0.5,
  true,
  [],
  {},
  'hit',
  '{nope}',
];

/** The same, with one value somewhere in it replaced. */
export function spoilt(random, value) {
  const key = typeof value === 'object' && value && random() < 0.9 ? pick(random, Object.keys(value)) : undefined;
  if (key === undefined) return pick(random, JUNK);
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: spoilt(random, value[key]) });
}
