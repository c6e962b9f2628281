// The limits of a look, which the pages and the server share.

/** The smallest stage that can hold a party's roll, in shares of the picture. */
export const LEAST_AREA = { width: 0.2, height: 0.15 };

/** The moments for which the GM can upload a sound. */
export const SOUNDS = [
  'roll',
  'high',
  'low',
  'coin',
  'crisis',
  'dying',
  'last-minute',
  'stabilized',
  'mark',
  'death',
  'sacrifice',
  'refresh',
] as const;
export type Sound = (typeof SOUNDS)[number];
export const MOST_SOUND_BYTES = 256 * 1024;
