// The limits of a look, which the pages and the server share.

/** The smallest stage that can hold a party's roll, in shares of the picture. */
export const LEAST_AREA = { width: 0.2, height: 0.15 };

export const MOST_SOUND_BYTES = 256 * 1024;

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

export const MOST_OWN_WORDS = 60;
export const LONGEST_OWN_WORDS = 140;
