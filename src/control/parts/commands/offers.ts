// Finding a move among those on offer now, and what the page shows of whatever it acts on.
import type { LegalMove, LegalMoves, Seen } from '../../../protocol/wire.ts';

export interface Offer {
  move: LegalMove;
  /** It answers a decision of the whole table's. */
  ofScene: boolean;
}

function fixedArgsOf({ args = {}, inputs = [] }: LegalMove): Record<string, unknown> {
  return Object.fromEntries(Object.entries(args).filter(([name]) => !inputs.some(({ key }) => key === name)));
}

/** The same for as long as the move means the same. */
export function keyOf(move: LegalMove): string {
  return `${move.verb} ${JSON.stringify(fixedArgsOf(move))} ${move.inputs?.some(({ key }) => key === 'totals')}`;
}

export function offerOf({ prompts, characters, table, fight }: LegalMoves, wanted: LegalMove): Offer | undefined {
  return [
    ...prompts.flatMap(({ moves, character }) => moves.map((move) => ({ move, ofScene: !character }))),
    ...[...Object.values(characters).flat(), ...table, ...fight].map((move) => ({ move, ofScene: false })),
  ].find(({ move }) => move.label === wanted.label && keyOf(move) === keyOf(wanted));
}

export function seenFor(offer: Offer | undefined, seen: Seen): Seen {
  const subjects = offer ? [fixedArgsOf(offer.move).who, offer.ofScene && 'scene'].flat() : [];
  return Object.fromEntries(Object.entries(seen).filter(([subject]) => subjects.includes(subject)));
}
