import type { AppearanceChanges } from '../../src/protocol/appearance.ts';
import type { Appearance } from '../../src/protocol/wire.ts';
import type { CharacterId } from '../../src/rules/core/model/state.ts';
import type { Store } from '../storage/store.ts';
import type { Pictures } from './pictures.ts';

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

/** Each character's colour, portraits and nameplate. They outlast the character, whose story and memorial show them. */
export class Portraits {
  constructor(
    private readonly store: Pick<Store, 'documents' | 'transaction'>,
    private readonly pictures: Pick<Pictures, 'addressOf' | 'addressesOf' | 'replace'>,
  ) {}

  of(id: CharacterId): Appearance {
    const { colour, portrait, portraits, shortName, line, performer, pronouns } =
      this.store.documents.likenesses.value[id] ?? {};
    // An id is a log entry and a place in it. Taking the colour from that keeps it when others leave the party.
    const [entry = 0, place = 0] = id.split('-').map(Number);
    return {
      colour: colour ?? COLOURS[(entry * 5 + place + 6) % COLOURS.length] ?? '',
      portrait: portrait ? this.pictures.addressOf(portrait) : null,
      portraits: portraits && this.pictures.addressesOf(portraits),
      shortName: shortName ?? null,
      line,
      performer,
      pronouns,
    };
  }

  /** Null takes a picture or a word away. */
  change(id: CharacterId, { portrait, portraits, ...words }: AppearanceChanges): void {
    const { likenesses } = this.store.documents;
    const old = likenesses.value[id] ?? {};
    this.store.transaction(() => {
      const chosen = {
        ...old,
        ...words,
        portrait: this.pictures.replace({ portrait: old.portrait }, { portrait }).portrait,
        ...(portraits && { portraits: this.pictures.replace(old.portraits ?? {}, portraits) }),
      };
      likenesses.update({ [id]: Object.fromEntries(Object.entries(chosen).filter(([, value]) => value)) });
    });
  }
}
