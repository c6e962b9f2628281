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
  'revival',
  'refresh',
] as const;
export type Sound = (typeof SOUNDS)[number];
export const MOST_SOUND_BYTES = 256 * 1024;

/** The moments at which an overlay can set something off. */
export const TRIGGER_MOMENTS = [
  'crisis',
  'dying',
  'last-minute',
  'coin',
  'stabilized',
  'mark',
  'death',
  'sacrifice',
  'revival',
] as const;
export const MOST_TRIGGERS = 12;

export const TRIGGER_RESULTS = [
  'done',
  'no_obs',
  'not_allowed',
  'no_scene',
  'no_buffer',
  'no_bot',
  'no_action',
] as const;
export type TriggerResult = (typeof TRIGGER_RESULTS)[number];
