// What each released event adds to a character's history.
export interface Tale {
  kind?: 'injury' | 'healing' | 'note' | 'save';
  begins?: string | undefined;
  ends?: string[];
}

const ATTRIBUTES = ['fitness', 'dexterity', 'charisma', 'learning', 'awareness'];

export function releasedTale(any: { type: string }): Tale | undefined {
  const {
    type,
    face = 0,
    kind,
    injury,
  } = any as { type: string; face?: number; kind?: string; injury?: string & { id: string } };
  if (type === 'perilRolled')
    return { kind: 'injury', begins: ATTRIBUTES[face - 1] && `injury ${ATTRIBUTES[face - 1]}.` };
  if (type === 'injured' || type === 'wounded') return { kind: 'injury', begins: `injury ${injury?.id}.` };
  if (['healed', 'mended', 'woundMended'].includes(type))
    return { kind: 'healing', ends: [`injury ${kind ?? injury}.`] };
  if (type === 'refreshed') return { ends: ATTRIBUTES.map((one) => `injury ${one}.`) };
  if (type === 'tallied' || type === 'savesRevealed') return { kind: 'save' };
  return type === 'noted' || type === 'changed' ? { kind: 'note' } : undefined;
}
