// Which solids stand for a roll's dice.
import type { RollMoment, ShownDie, Throw } from '../../protocol/wire.ts';

/** One solid on the tray. A percentile roll is two of them. */
export interface Piece extends ShownDie {
  /** The same however many of the roll's other dice are shown. A canvas is painted for one piece, so this is its key. */
  id: number;
  labelOf?(face: number): string;
}

export function isCupped({ motif }: RollMoment): boolean {
  return motif === 'secret' || motif === 'reveal';
}

function piecesOf(die: ShownDie, place: number): Piece[] {
  const id = 2 * place;
  if (die.fate) return [{ ...die, id, labelOf: (face) => '− +'.charAt(face - 1) }];
  if (die.sides !== 100) return [{ ...die, id }];
  return [
    { ...die, id, sides: 10, face: Math.floor(die.face / 10) % 10 || 10, labelOf: (face) => `${face % 10}0` },
    { ...die, id: id + 1, sides: 10, face: die.face % 10 || 10, labelOf: (face) => `${face % 10}` },
  ];
}

/** Every die if `most` solids hold them, and otherwise the kept ones, with a count of the rest. Waves after `upTo` are not there yet. */
export function shownOf(
  all: readonly ShownDie[],
  most: number,
  upTo: number = Number.POSITIVE_INFINITY,
): { pieces: Piece[]; more: number } {
  const dice = all.filter(({ wave = 0 }) => wave <= upTo);
  const areHeld = (some: readonly ShownDie[]): boolean => some.flatMap(piecesOf).length <= most;
  const shown = areHeld(dice)
    ? dice
    : dice.filter(({ dropped }) => !dropped).filter((_, i, kept) => i === 0 || areHeld(kept.slice(0, i + 1)));
  return { pieces: shown.flatMap((die) => piecesOf(die, all.indexOf(die))), more: dice.length - shown.length };
}

function soleD20Of({ dice }: Throw): ShownDie | undefined {
  const [first, second] = dice.filter(({ dropped, sides }) => !dropped && sides === 20);
  return second ? undefined : first;
}

/** A d20 that counts alone, or else every kept die, shows its best face or its worst. It is no natural where the rules make that face the reverse. */
export function naturalOf(thrown: Throw): 'high' | 'low' | undefined {
  const { dice, under, verdict } = thrown;
  const { tone } = verdict;
  const d20 = soleD20Of(thrown);
  const kept = d20 ? [d20] : dice.filter(({ dropped }) => !dropped);
  if (!kept.some(({ sides }) => sides >= 4)) return undefined;
  if (kept.every(({ face, sides }) => face === (under ? 1 : sides)))
    return tone === 'deadly' || tone === 'hurt' ? undefined : 'high';
  return kept.every(({ face, sides }) => face === (under ? sides : 1)) && tone !== 'good' && tone !== 'gold'
    ? 'low'
    : undefined;
}

export interface NaturalD20 {
  moment: 'critical' | 'fumble';
  face: number;
}

/** A d20 on a long table only picks a row. */
export function naturalD20Of(thrown: Throw): NaturalD20 | undefined {
  const [d20, natural] = [soleD20Of(thrown), naturalOf(thrown)];
  return d20 && natural && !thrown.reel
    ? { moment: natural === 'high' ? 'critical' : 'fumble', face: d20.face }
    : undefined;
}
