// What the GM can set outside the game. Every field has a default, so a stream stored before it existed still opens.

import * as z from 'zod';
import { LANGUAGE_CODES } from '../messages/languages/index.ts';
import { nearestLanguage } from '../messages/nearest.ts';
import { ENGLISH, render } from '../messages/render.ts';
import { m, type Text } from '../messages/text.ts';
import { SHORT_FORMS } from '../released/api.ts';
import { idsOf } from '../rules/core/model/state.ts';
import { lengthOf, tidy } from '../rules/core/model/text.ts';
import { loginKey } from '../rules/core/verbs/arguments.ts';
import { ALL_MOMENTS } from '../rules/registry.ts';
import { LEAST_AREA, LONGEST_OWN_WORDS, MOST_OWN_WORDS, MOST_TRIGGERS } from './presentation.ts';

/** What a check says of a field that fails it. */
export function because(fault: Text): { error(): string; params: { fault: Text } } {
  return { error: () => render(fault, ENGLISH), params: { fault } };
}

export function shortText(most: number): z.ZodType<string, string> {
  return z
    .string()
    .transform(tidy)
    .refine((text) => text !== '', because(m('server.cannotBeEmpty')))
    .refine((text) => lengthOf(text) <= most, because(m('server.mostCharactersLong', { most })));
}

const trigger = z
  .string()
  .transform(tidy)
  .refine((text) => /^([!?#~+*][^\s]{1,24})?$/.test(text), because(m('server.oneWordStarts')));

const logins = z
  .array(
    z
      .string()
      .transform(loginKey)
      .refine((login) => /^([a-z]+:)?[\p{L}\p{M}\p{N}_.-]{1,60}$/u.test(login), because(m('server.holdChatNames'))),
  )
  .refine(({ length }) => length <= 100, because(m('server.holdMost100')));

/** People write "pt-br" and "de-DE" too. */
export const languageSchema = z
  .string()
  .transform((typed) => nearestLanguage([typed], LANGUAGE_CODES) ?? typed)
  .pipe(z.enum(LANGUAGE_CODES))
  .default('en');

export const settingsSchema = z.strictObject({
  name: shortText(60),
  language: languageSchema,
  ownWords: z
    .array(z.strictObject({ line: z.string().max(200), text: shortText(LONGEST_OWN_WORDS) }))
    .refine(({ length }) => length <= MOST_OWN_WORDS, because(m('server.holdMost', { most: MOST_OWN_WORDS })))
    .default([]),
  prefix: trigger.refine((text) => text !== '', because(m('server.cannotBeEmpty'))).default('!peril'),
  shortForms: z
    .strictObject(
      Object.fromEntries(Object.keys(SHORT_FORMS).map((form) => [form, trigger.default(`!${form}`)])) as Record<
        keyof typeof SHORT_FORMS,
        z.ZodDefault<typeof trigger>
      >,
    )
    .prefault({}),
  /** People paste the channel's address as often as they type its name. */
  channel: z
    .string()
    .transform((typed) =>
      loginKey(typed)
        .replace(/^#|^(https?:\/\/)?(www\.|m\.)?twitch\.tv\/(popout\/|moderator\/)?/, '')
        .replace(/[/?].*/, ''),
    )
    .refine((login) => /^\w{0,25}$/.test(login), because(m('server.nameYourChannel')))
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
  streamMarkers: z.boolean().default(true),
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

const share = z.number().min(0).max(1);
const areaSchema = z
  .strictObject({ x: share, y: share, width: share, height: share })
  .refine(
    ({ width, height }) => width >= LEAST_AREA.width && height >= LEAST_AREA.height,
    because(m('server.leastPictureWide', { width: LEAST_AREA.width, height: LEAST_AREA.height })),
  )
  .refine(({ x, y, width, height }) => x + width < 1.001 && y + height < 1.001, because(m('server.lieInsidePicture')));

/** Empty for the theme's own, here and for a font. */
const colour = z
  .string()
  .refine((text) => /^(#[0-9a-f]{6})?$/i.test(text), because(m('server.mustBeColour')))
  .default('');
const font = z
  .string()
  .transform((typed) => tidy(typed).replace(/^["'“‘]|["'”’]$/g, ''))
  .refine((name) => /^[\p{L}\p{M}\p{N} ._&+-]{0,60}$/u.test(name), because(m('server.oneFontName')))
  .default('');

const triggerSchema = z
  .strictObject({
    when: z.enum(idsOf(ALL_MOMENTS.filter(({ everyday }) => !everyday))),
    does: z.enum(['scene', 'replay', 'action']),
    /** Of the scene or the action, letter for letter. */
    name: z.string().trim().max(100).default(''),
  })
  .refine(({ does, name }) => does === 'replay' || name !== '', because(m('server.needsNameScene')));

/** How one overlay source looks. Each default is what an overlay stored without that field looked like. */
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
  stage: z.enum(['centre', 'lower', 'area', 'open']).default('centre'),
  /** Where the `area` stage goes, in shares of the picture. */
  area: areaSchema.default({ x: 0.3, y: 0.55, width: 0.4, height: 0.4 }),
  dim: z.boolean().default(true),
  /** The `card` layout plays its own character's moments. */
  cardDice: z.boolean().default(false),
  hideUnhurt: z.boolean().default(false),
  portraits: z.enum(['round', 'large']).default('round'),
  /** Every roll shows its seal, and not only the big moments. */
  seals: z.boolean().default(false),
  dice: z.enum(['theme', 'character', 'marble', 'obsidian', 'brass', 'oak', 'jade']).default('theme'),
  colours: z.strictObject({ plate: colour, accent: colour, danger: colour, felt: colour, dice: colour }).prefault({}),
  displayFont: font,
  textFont: font,
  triggers: z
    .array(triggerSchema)
    .refine(({ length }) => length <= MOST_TRIGGERS, because(m('server.holdMost', { most: MOST_TRIGGERS })))
    .default([]),
  /** Of Streamer.bot's WebSocket server, on the computer that runs OBS. */
  botPort: z.int().min(1).max(65_535).default(8080),
});

export type Look = z.output<typeof lookSchema>;

/** A new overlay plays round the players' faces. */
export const NEW_LOOK: Look = lookSchema.parse({ stage: 'lower', anchor: 'top', dim: false, cardDice: true });
