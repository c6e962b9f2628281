// A character's numbers: as they start, as the GM corrects them, and as the card shows them.
import type { CardFace } from '../core/model/display.ts';
import { type Badge, FOR_GOOD } from '../core/model/display.ts';
import type { Field } from '../core/model/fields.ts';
import { field } from '../core/model/fields.ts';
import { flag, modifier, number, text } from '../core/model/params.ts';
import { refuseIf } from '../core/model/refusal.ts';
import { addInjury } from '../core/model/state.ts';
import { capitalized, signed } from '../core/model/words.ts';
import {
  ATTRIBUTE_ICONS,
  ATTRIBUTES,
  type Attribute,
  type Hero,
  inCrisis,
  injuryTo,
  isInjured,
  ownInjuries,
  type Sheet,
  type Whirlwind,
} from './model.ts';

const MOST_POINTS = 99;
const SHORT: Record<Attribute, string> = {
  fitness: 'Fit',
  dexterity: 'Dex',
  charisma: 'Cha',
  learning: 'Learn',
  awareness: 'Aware',
};

export function newSheet(): Sheet {
  return {
    attributes: { fitness: 0, dexterity: 0, charisma: 0, learning: 0, awareness: 0 },
    ap: 3,
    maxAp: 3,
    marked: false,

    crisisSince: null,
    offer: null,
  };
}

export function fields(hero: Hero, now: number): Field<Whirlwind>[] {
  const { sheet } = hero;
  return [
    field('maxap', number('Most adventure points', 0, MOST_POINTS), sheet.maxAp, ({ sheet }, most) => {
      Object.assign(sheet, { maxAp: most, ap: Math.min(sheet.ap, most) });
    }),
    field('ap', number('Adventure points', 0, MOST_POINTS), sheet.ap, ({ name, sheet }, ap) => {
      refuseIf(
        ap > sheet.maxAp &&
          `${name} can hold ${sheet.maxAp} adventure points. Raise the most that they can hold first. Use maxap for that.`,
      );
      sheet.ap = ap;
    }),
    field('marked', flag('Marked for death'), sheet.marked, ({ sheet }, marked) => {
      sheet.marked = marked;
    }),
    field('crisis', flag('In a crisis'), inCrisis(hero), ({ name, status, sheet }, crisis) => {
      refuseIf(
        crisis &&
          (status === 'dying' || status === 'dead') &&
          `${name} is ${status}, and so cannot be in a crisis. Change their status too.`,
      );
      Object.assign(sheet, { crisisSince: crisis ? now : null, offer: null });
    }),
    ...ownInjuries(hero).map(({ kind, note }) =>
      field<Whirlwind, string>(`${kind}Note`, text(`Note on ${kind}`), note, ({ injuries }, note) => {
        for (const injury of injuries) if (injury.id === kind) injury.note = note;
      }),
    ),
    ...ATTRIBUTES.map((kind) =>
      field<Whirlwind, boolean>(
        `${kind}Injured`,
        flag(`${capitalized(kind)} injured`),
        isInjured(hero, kind),
        (draft, injured) => {
          if (injured) addInjury(draft, injuryTo(kind));
          else draft.injuries = draft.injuries.filter(({ id }) => id !== kind);
          if (draft.sheet.offer?.injury === kind) draft.sheet.offer = null;
        },
      ),
    ),
    ...ATTRIBUTES.map((kind) =>
      field<Whirlwind, number>(kind, modifier(capitalized(kind), 99), sheet.attributes[kind], ({ sheet }, score) => {
        sheet.attributes[kind] = score;
      }),
    ),
  ];
}

export function card(hero: Hero): CardFace {
  const { ap, maxAp, marked, attributes } = hero.sheet;
  const mark: Badge[] = marked
    ? [{ icon: 'raven', label: 'Marked', spoken: 'marked', tone: 'gold', gravity: 2 * FOR_GOOD }]
    : [];
  const hurts = ownInjuries(hero).map(
    ({ kind, note }): Badge => ({
      icon: ATTRIBUTE_ICONS[kind],
      label: capitalized(kind),
      short: SHORT[kind],
      spoken: `${kind} injured`,
      tone: 'hurt',
      ...(note && { detail: note }),
    }),
  );
  return {
    ...(inCrisis(hero) && { state: { icon: 'scales', label: 'Crisis', tone: 'deadly' } }),
    scores: [
      ...ATTRIBUTES.map((kind) => ({ label: capitalized(kind), value: signed(attributes[kind]) })),
      { label: 'Adventure points (AP)', value: `${ap} of ${maxAp}` },
    ],
    badges: [...mark, ...hurts],
    meters: [{ icon: 'star', label: 'AP', tone: 'plain', value: ap, max: maxAp }],
    published: { crisis: inCrisis(hero), marked, adventurePoints: ap, maxAdventurePoints: maxAp, attributes },
  };
}
