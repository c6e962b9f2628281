// Which solids stand for a roll's dice.
import type { RollMoment, ShownDie } from '../../protocol/wire.ts';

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
