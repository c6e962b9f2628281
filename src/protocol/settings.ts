// What the GM can set outside the game. Every field has a default, so a stream stored before it existed still opens.
import * as z from 'zod';
import { loginKey } from '../rules/core/arguments.ts';
import { lengthOf, tidy } from '../rules/core/text.ts';

export function shortText(most: number): z.ZodType<string, string> {
  return z
    .string()
    .transform(tidy)
    .refine((text) => text !== '', 'cannot be empty')
    .refine((text) => lengthOf(text) <= most, `can be at most ${most} characters long`);
}

const trigger = z
  .string()
  .transform(tidy)
  .refine((text) => /^([!?#~+*][^\s]{1,24})?$/.test(text), 'must be one word that starts with a sign, such as !peril');

const logins = z
  .array(
    z
      .string()
      .transform(loginKey)
      .refine(
        (login) => /^([a-z]+:)?[\p{L}\p{M}\p{N}_.-]{1,60}$/u.test(login),
        'must hold chat names, such as ana_plays or youtube:ana',
      ),
  )
  .max(100, 'can hold at most 100 names');

export const settingsSchema = z.strictObject({
  name: shortText(60),
  prefix: trigger.refine((text) => text !== '', 'cannot be empty').default('!peril'),
  shortForms: z
    .strictObject({
      roll: trigger.default('!roll'),
      injury: trigger.default('!injury'),
      stabilize: trigger.default('!stabilize'),
      sacrifice: trigger.default('!sacrifice'),
      party: trigger.default('!party'),
    })
    .prefault({}),
  /** People paste the channel's address as often as they type its name. */
  channel: z
    .string()
    .transform((typed) =>
      loginKey(typed)
        .replace(/^#|^(https?:\/\/)?(www\.|m\.)?twitch\.tv\/(popout\/|moderator\/)?/, '')
        .replace(/[/?].*/, ''),
    )
    .refine((login) => /^\w{0,25}$/.test(login), 'must be the name in your channel’s address, as in twitch.tv/name')
    .default(''),
  overlayNotes: z.boolean().default(true),
  gms: logins.default([]),
  moderatorsAreGms: z.boolean().default(false),
  funRolls: z.boolean().default(true),
  chatterCooldownSeconds: z.int().min(0).max(3600).default(15),
  funRollsPerMinute: z.int().min(1).max(120).default(30),
  muted: logins.default([]),
  crisisVotes: z.boolean().default(true),
  coinCalls: z.boolean().default(true),
  lastTimeCard: z.boolean().default(true),
  streamDelaySeconds: z.int().min(0).max(120).default(4),
  pauseOffAir: z.boolean().default(true),
  /** The GM enters what real dice show, so the coin at 0:00 waits for them. */
  tableDice: z.boolean().default(false),
  /** Hides every overlay, whatever its own look says. */
  overlayHidden: z.boolean().default(false),
  checklist: z.boolean().default(true),
  watchPage: z.boolean().default(true),
  mostWatchers: z.int().min(1).max(2000).default(200),
});

export type Settings = z.output<typeof settingsSchema>;

/** How one overlay source looks. */
export const lookSchema = z.strictObject({
  layout: z.enum(['everything', 'stage', 'party', 'card']).default('everything'),
  /** Whose card the `card` layout shows. */
  character: z.string().max(40).default(''),
  anchor: z
    .enum(['bottom', 'top', 'left', 'right', 'top-left', 'top-right', 'bottom-left', 'bottom-right'])
    .default('bottom'),
  scale: z.number().min(0.5).max(2).default(1),
  /** Only sizes the link that is dragged into OBS. The overlay follows whatever shape its source has. */
  vertical: z.boolean().default(false),
  theme: z.enum(['ember', 'vellum', 'signal']).default('ember'),
  reducedMotion: z.boolean().default(false),
  volume: z.int().min(0).max(100).default(60),
  muted: z.boolean().default(false),
  hidden: z.boolean().default(false),
});

export type Look = z.output<typeof lookSchema>;
