import type { Appearance } from '../../src/protocol/wire.ts';
import type { CharacterId } from '../../src/rules/core/model/state.ts';
import { randomHex } from '../platform/random.ts';
import type { Store } from '../storage/store.ts';

/** Muted, and none of them the red of dying or the gold of the mark. */
const COLOURS = [
  '#5b8fb9',
  '#6fa073',
  '#a27bb8',
  '#c9855a',
  '#4fa6a0',
  '#c47a96',
  '#8d95c9',
  '#9aa25a',
  '#7f9ba6',
  '#b08f78',
  '#6f7fd0',
  '#58a88a',
];

/** Each character's colour, portrait and short name. They outlast the character, whose story and memorial show them. */
export class Portraits {
  constructor(private readonly store: Pick<Store, 'documents' | 'portraits' | 'transaction'>) {}

  of(id: CharacterId): Appearance {
    const { likenesses, identity } = this.store.documents;
    const { colour, portrait, shortName = null } = likenesses.value[id] ?? {};
    // An id is a log entry and a place in it. Taking the colour from that keeps it when others leave the party.
    const [entry = 0, place = 0] = id.split('-').map(Number);
    return {
      colour: colour ?? COLOURS[(entry * 5 + place + 6) % COLOURS.length] ?? '',
      portrait: portrait ? `/api/streams/${identity.value.id}/portraits/${portrait}` : null,
      shortName,
    };
  }

  /** As a `data:` URL. */
  picture(portrait: string): string | undefined {
    return this.store.portraits.get(portrait);
  }

  /** The portrait comes as a `data:` URL. Null takes it, or the short name, away. */
  change(id: CharacterId, { colour, portrait: picture, shortName: called }: Partial<Appearance>): void {
    const { likenesses } = this.store.documents;
    const { portrait: old, shortName: was, ...kept } = likenesses.value[id] ?? {};
    const shortName = called === undefined ? was : called;
    const portrait = picture === undefined ? old : picture && randomHex(12);
    const chosen = {
      ...kept,
      ...(colour && { colour }),
      ...(portrait && { portrait }),
      ...(shortName && { shortName }),
    };
    this.store.transaction(() => {
      if (old && old !== portrait) this.store.portraits.delete(old);
      if (picture && portrait) this.store.portraits.put(portrait, picture);
      likenesses.update({ [id]: chosen });
    });
  }
}
