// Reads what the Beyond20 extension tells a page of a D&D Beyond sheet. Any script could send the same, so nothing is trusted.

export interface SheetNumbers {
  hp?: number;
  maxHp?: number;
  tempHp?: number;
  exhaustion?: number;
}

export interface SheetRoll {
  label: string;
  dice: { sides: number; face: number; dropped: boolean }[];
  total: number;
}

export interface SheetSave {
  adv: boolean;
  dis: boolean;
  bonus: string;
  /** The d20s, then the bonus dice. */
  faces: number[];
}

/** `save` is null for a death save whose dice make no sense. */
export interface SheetNews {
  name: string;
  numbers?: SheetNumbers;
  save?: SheetSave | null;
  /** Attacks, checks, saves and damage. */
  rolls?: SheetRoll[];
  /** All that the sheet has now. */
  conditions?: string[];
  /** Without digital dice each tab rolls for itself, so these are no dice that the player saw. */
  fallback?: true;
}

export const SHEET_EVENTS = ['Beyond20_UpdateHP', 'Beyond20_UpdateConditions', 'Beyond20_RenderedRoll'] as const;

const MOST_ITEMS = 30;
const MOST_HP = 9999;
const MOST_DICE = 100;
/** Among a damage roll's flags. */
const [REGULAR, VERSATILE, HEALING] = [1, 2, 8];

function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};
}

function itemsOf(value: unknown): unknown[] {
  return Array.isArray(value) && value.length <= MOST_ITEMS ? value : [];
}

function isWhole(value: unknown, least: number, most: number): value is number {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

interface Sum {
  kept: number[];
  discarded: number[];
  bonus: string;
  bonusFaces: number[];
}

/** One roll's parts, if they come to its total. */
function sumIn({ parts, total }: Record<string, unknown>): Sum | undefined {
  const sum: Sum = { kept: [], discarded: [], bonus: '', bonusFaces: [] };
  let [sign, counted] = [1, 0];
  for (const part of itemsOf(parts)) {
    if (part === '+' || part === '-') {
      sign *= part === '-' ? -1 : 1;
      continue;
    }
    if (isWhole(part, -99, 99)) {
      counted += sign * part;
      sum.bonus += `${sign * part < 0 ? '-' : '+'}${Math.abs(part)}`;
    } else {
      const { faces: sides, rolls } = fieldsOf(part);
      const isFirst = sum.kept.length === 0;
      if (!isWhole(sides, 2, 20) || (isFirst && (sides !== 20 || sign < 0))) return undefined;
      for (const { roll, discarded } of itemsOf(rolls).map(fieldsOf)) {
        if (!isWhole(roll, 1, sides)) return undefined;
        if (!discarded) counted += sign * roll;
        if (isFirst) sum[discarded ? 'discarded' : 'kept'].push(roll);
        else if (!discarded) {
          sum.bonus += `${sign < 0 ? '-' : '+'}1d${sides}`;
          sum.bonusFaces.push(roll);
        }
      }
    }
    sign = 1;
  }
  return sum.kept.length === 1 && counted === total ? sum : undefined;
}

/** Advantage comes as two rolls or as two d20s, with one discarded. Of two that both stand, the first counts. */
function saveIn(attackRolls: unknown): SheetSave | null {
  const rolls = itemsOf(attackRolls).map(fieldsOf);
  const sum = sumIn(rolls.find(({ discarded }) => !discarded) ?? {});
  const [face] = sum?.kept ?? [];
  if (!sum || !face) return null;
  const [other] = [...rolls.flatMap((roll) => (roll.discarded ? (sumIn(roll)?.kept ?? []) : [])), ...sum.discarded];
  return {
    adv: !!other && other <= face,
    dis: !!other && other > face,
    bonus: sum.bonus,
    faces: [face, ...(other ? [other] : []), ...sum.bonusFaces],
  };
}

/** Several rolls as one, if their dice and totals make sense. */
function rollIn(label: string, given: unknown[]): SheetRoll[] {
  const rolls = given.map(fieldsOf);
  const dice = rolls.flatMap((roll) =>
    itemsOf(roll.parts)
      .map(fieldsOf)
      .flatMap(({ faces: sides, rolls }) =>
        itemsOf(rolls)
          .map(fieldsOf)
          .map(({ roll: face, discarded }) => ({ sides, face, dropped: !!(discarded || roll.discarded) })),
      ),
  );
  const totals = rolls.flatMap(({ total, discarded }) => (discarded ? [] : [total]));
  const sound =
    dice.every(({ sides, face }) => isWhole(sides, 1, 100) && isWhole(face, 1, sides)) &&
    totals.every((total) => isWhole(total, -999, MOST_HP));
  if (!sound || dice.length === 0 || dice.length > MOST_DICE) return [];
  return [{ label, dice: dice as SheetRoll['dice'], total: totals.reduce((sum, total) => sum + total, 0) }];
}

/** A versatile weapon comes with its damage for one hand and for two, and only the first is shown. */
function rollsIn({ title, attack_rolls, damage_rolls }: Record<string, unknown>): SheetRoll[] {
  const label = typeof title === 'string' ? [...title].slice(0, 60).join('') : '';
  const attacks = itemsOf(attack_rolls);
  const first = attacks.find((roll) => !fieldsOf(roll).discarded);
  const damages = itemsOf(damage_rolls)
    .map(itemsOf)
    .filter(([, , flags]) => isWhole(flags, 1, 31));
  const oneHanded = damages.some(([, , flags]) => Number(flags) & REGULAR);
  const counted = damages.filter(([, , flags]) => !(oneHanded && Number(flags) & VERSATILE));
  const heals = counted.every(([, , flags]) => Number(flags) & HEALING);
  return [
    ...rollIn(
      label,
      attacks.filter((roll) => roll === first || fieldsOf(roll).discarded),
    ),
    ...rollIn(
      `${label}: ${heals ? 'healing' : 'damage'}`,
      counted.map(([, roll]) => roll),
    ),
  ];
}

export function newsIn(event: string, detail: unknown): SheetNews | undefined {
  const message = fieldsOf(itemsOf(detail)[0]);
  const request = fieldsOf(message.request);
  const sheet = fieldsOf(request.character ?? message.character);
  const { name, type = 'Character', hp, 'max-hp': maxHp, 'temp-hp': tempHp, exhaustion } = sheet;
  // A familiar, or a druid's wild shape, has a sheet too.
  if (typeof name !== 'string' || name.length > 200 || type !== 'Character') return undefined;
  if (event === 'Beyond20_UpdateConditions') {
    // Exhaustion is listed too, with its level.
    const conditions = itemsOf(sheet.conditions).filter(
      (one): one is string => typeof one === 'string' && /^(?!exhaustion)\p{L}.{0,23}$/iu.test(one),
    );
    return isWhole(exhaustion, 0, 6)
      ? { name, numbers: { exhaustion }, ...(Array.isArray(sheet.conditions) && { conditions }) }
      : undefined;
  }
  if (event === 'Beyond20_UpdateHP') {
    const temp = tempHp ?? 0;
    const whole = isWhole(maxHp, 1, MOST_HP) && isWhole(hp, 0, maxHp) && isWhole(temp, 0, MOST_HP);
    return whole ? { name, numbers: { hp, maxHp, tempHp: temp } } : undefined;
  }
  const whispered = message.whisper || request.whisper;
  if (whispered) return undefined;
  if (request.type !== 'death-save') {
    const rolls = message.rendered === 'fallback' ? [] : rollsIn(message);
    return rolls.length > 0 ? { name, rolls } : undefined;
  }
  return message.rendered === 'fallback' ? { name, fallback: true } : { name, save: saveIn(message.attack_rolls) };
}
