// How the characters and the show look. It is no part of the game, so undo leaves it alone.

/** With the most letters in each. */
export const NAMEPLATE = { line: 40, performer: 30, pronouns: 20 } as const;

/** The states that may have a portrait of their own. */
export const PORTRAIT_STATES = ['bloodied', 'dying', 'dead'] as const;

export const ART_SLOTS = ['logo', 'cardFrame', 'cardBacking', 'stageFrame', 'stageBacking'] as const;
export type ArtSlot = (typeof ART_SLOTS)[number];
export type Art = Partial<Record<ArtSlot, string>>;

/** Pictures are given by their addresses. */
export interface Appearance extends Partial<Record<keyof typeof NAMEPLATE, string>> {
  colour: string;
  portrait: string | null;
  portraits?: Partial<Record<(typeof PORTRAIT_STATES)[number], string>>;
  /** What the overlay calls them. */
  shortName: string | null;
}

/** Pictures come as `data:` URLs. Null takes a picture or a word away. */
export type AppearanceChanges = {
  [Part in Exclude<keyof Appearance, 'colour' | 'portraits'>]?: string | null;
} & { colour?: string; portraits?: Partial<Record<(typeof PORTRAIT_STATES)[number], string | null>> };
