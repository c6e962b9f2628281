// A character's numbers: as they start, as the GM corrects them, and as the card shows them.

import { capitalized, gameWord, m, type Text } from '../../messages/text.ts';
import { type Badge, type CardFace, FOR_GOOD } from '../core/model/display.ts';
import { type Field, field, sheetField } from '../core/model/fields.ts';
import { flag, modifier, number, text } from '../core/model/params.ts';
import { refuseIf } from '../core/model/refusal.ts';
import { addInjury } from '../core/model/state.ts';
import { signed } from '../core/model/text.ts';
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
const SHORT: Record<Attribute, Text> = {
  fitness: m('whirlwind.fit'),
  dexterity: m('whirlwind.dex'),
  charisma: m('whirlwind.cha'),
  learning: m('whirlwind.learn'),
  awareness: m('whirlwind.aware'),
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
    field('maxap', number(m('whirlwind.mostAdventurePoints'), 0, MOST_POINTS), sheet.maxAp, ({ sheet }, most) => {
      Object.assign(sheet, { maxAp: most, ap: Math.min(sheet.ap, most) });
    }),
    field('ap', number(m('whirlwind.adventurePoints'), 0, MOST_POINTS), sheet.ap, ({ name, sheet }, ap) => {
      refuseIf(ap > sheet.maxAp && m('whirlwind.holdAdventurePoints', { name, maxAp: sheet.maxAp }));
      sheet.ap = ap;
    }),
    sheetField(sheet, 'marked', flag(m('whirlwind.markedForDeath'))),
    field('crisis', flag(m('whirlwind.inACrisisLabel')), inCrisis(hero), ({ name, status, sheet }, crisis) => {
      refuseIf(
        crisis &&
          (status === 'dying' || status === 'dead') &&
          m('whirlwind.cannotCrisis', { name, status: gameWord(status) }),
      );
      Object.assign(sheet, { crisisSince: crisis ? now : null, offer: null });
    }),
    ...ownInjuries(hero).map(({ kind, note }) =>
      field<Whirlwind, string>(
        `${kind}Note`,
        text(m('whirlwind.noteOn', { kind: gameWord(kind) })),
        note,
        ({ injuries }, note) => {
          for (const injury of injuries) if (injury.id === kind) injury.note = note;
        },
      ),
    ),
    ...ATTRIBUTES.map((kind) =>
      field<Whirlwind, boolean>(
        `${kind}Injured`,
        flag(m('whirlwind.injured', { what: capitalized(gameWord(kind)) })),
        isInjured(hero, kind),
        (draft, injured) => {
          if (injured) addInjury(draft, injuryTo(kind));
          else draft.injuries = draft.injuries.filter(({ id }) => id !== kind);
          if (draft.sheet.offer?.injury === kind) draft.sheet.offer = null;
        },
      ),
    ),
    ...ATTRIBUTES.map((kind) =>
      field<Whirlwind, number>(
        kind,
        modifier(capitalized(gameWord(kind)), 99),
        sheet.attributes[kind],
        ({ sheet }, score) => {
          sheet.attributes[kind] = score;
        },
      ),
    ),
  ];
}

export function card(hero: Hero): CardFace {
  const { ap, maxAp, marked, attributes } = hero.sheet;
  const mark: Badge[] = marked
    ? [
        {
          icon: 'raven',
          label: m('whirlwind.marked'),
          spoken: m('whirlwind.markedPhrase'),
          tone: 'gold',
          gravity: 2 * FOR_GOOD,
        },
      ]
    : [];
  const hurts = ownInjuries(hero).map(
    ({ kind, note }): Badge => ({
      icon: ATTRIBUTE_ICONS[kind],
      label: capitalized(gameWord(kind)),
      short: SHORT[kind],
      spoken: m('whirlwind.injuredKind', { kind: gameWord(kind) }),
      tone: 'hurt',
      ...(note && { detail: note }),
    }),
  );
  return {
    ...(inCrisis(hero) && { state: { icon: 'scales', label: m('whirlwind.crisis'), tone: 'deadly' } }),
    scores: [
      ...ATTRIBUTES.map((kind) => ({ label: capitalized(gameWord(kind)), value: signed(attributes[kind]) })),
      { label: m('whirlwind.adventurePointsAp'), value: m('whirlwind.pointsOf', { ap, maxAp }) },
    ],
    badges: [...mark, ...hurts],
    meters: [{ icon: 'star', label: m('whirlwind.ap'), tone: 'plain', value: ap, max: maxAp }],
    styles: [...(marked ? ['marked', 'gilded'] : []), ...(inCrisis(hero) ? ['crisis', 'alarmed'] : [])],
    published: { crisis: inCrisis(hero), marked, adventurePoints: ap, maxAdventurePoints: maxAp, attributes },
  };
}
