import type { ShownDie, Throw } from './wire.ts';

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
