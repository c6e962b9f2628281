// The shapes of what callers send, and how a wrong one is put into words.

import * as z from 'zod';
import { ENGLISH, type Locale, render } from '../messages/render.ts';
import { m, type Text } from '../messages/text.ts';
import { COLUMN_ROLES } from '../rules/core/dice/table-draft.ts';
import { LIMITS } from '../rules/core/model/limits.ts';
import { idsOf } from '../rules/core/model/state.ts';
import { tidy } from '../rules/core/model/text.ts';
import { ALL_MOMENTS } from '../rules/registry.ts';
import { answerOf } from './answers.ts';
import { ART_SLOTS, NAMEPLATE, PORTRAIT_STATES } from './appearance.ts';
import { MOST_SOUND_BYTES } from './presentation.ts';
import { because, type Look, languageSchema, shortText } from './settings.ts';
import { type Answer, OVERLAY_CUES } from './wire.ts';

export const MOST_REQUEST_BYTES = 16 * 1024;
export const MOST_UPLOAD_BYTES = 256 * 1024;
/** A page of 1 MB, or the longest table in any script, once JSON has escaped it. */
export const MOST_TABLE_BYTES = 2048 * 1024;
export const MOST_KEYS = 100;

export function isShortKey(setupKey: string): boolean {
  return setupKey.length < 16;
}

export type Status = 400 | 401 | 403 | 404 | 413 | 429;

/** A request that cannot be served, as the HTTP API reports it. */
export class Problem extends Error {
  /** That of the campaign whose object raised it, once it has reached the Worker. */
  locale: Locale | undefined;

  constructor(
    readonly status: Status,
    readonly code: string,
    readonly reply: Text,
    /** For a fault in one field: its path, and what a form can say of it under its own label. */
    readonly field?: { path: string; fault: Text },
  ) {
    super(render(reply, ENGLISH));
  }

  answerIn(locale: Locale): Answer {
    return answerOf({ ok: false, code: this.code, reply: this.reply, field: this.field }, this.locale ?? locale);
  }
}

export function checked<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const path = issue?.path.join('.');
  const own: Text | undefined = issue?.code === 'custom' ? issue.params?.fault : undefined;
  const fault = own ?? m('server.isNotRight', { why: issue?.message.slice(0, 200) ?? '' });
  const reply = path ? m('server.badField', { path, fault }) : m('server.badRequest', { fault });
  throw new Problem(400, 'bad_request', reply, path ? { path, fault } : undefined);
}

export function parseJson(text: string): unknown {
  try {
    return text === '' ? {} : JSON.parse(text);
  } catch {
    throw new Problem(400, 'bad_json', m('server.requestNotValid'));
  }
}

/** Bots and scripts send ids as numbers as often as text. */
export const anyId = z.union([z.string().max(200), z.number()]).transform(String);
const fields = z.record(z.string(), z.unknown());

/** Some of a thing's fields. They are checked once they have been laid over the rest. */
export function changesTo<Whole>(): z.ZodType<Record<string, unknown>, Changes<Whole>> {
  return fields as z.ZodType<Record<string, unknown>, Changes<Whole>>;
}

type Changes<Whole> = {
  [Field in keyof Whole]?: Whole[Field] extends unknown[] ? Whole[Field] : Partial<Whole[Field]>;
};

export const newStreamSchema = z.object({
  name: shortText(60),
  ruleset: z.string().optional(),
  language: languageSchema,
});
export type NewStream = z.output<typeof newStreamSchema>;

export const chatSchema = z.object({
  text: z.string(),
  id: anyId.nullish(),
  /** A vote is answered, and not counted. */
  rehearsal: z.boolean().default(false),
  user: z
    .object({
      id: anyId.default(''),
      login: z.string().max(200).default(''),
      name: z.string().max(200).default(''),
      role: z.enum(['broadcaster', 'moderator', 'viewer']).default('viewer'),
      platform: z.string().max(20).toLowerCase().default('twitch'),
    })
    .nullish(),
});

export const commandSchema = z.object({
  id: anyId.nullish(),
  verb: z.string(),
  args: fields.default({}),
  seen: z.record(z.string(), z.string()).optional(),
  rolled: z
    .array(z.union([z.number(), z.enum(['heads', 'tails'])]))
    .max(LIMITS.dice * 2)
    .optional(),
});

export const pageSchema = z.object({
  before: z.coerce.number().int().min(1).optional(),
  limit: z.coerce.number().int().min(1).max(200).default(50),
});

export const logSchema = pageSchema.extend({
  episode: z.coerce.number().int().min(1).optional(),
  character: z
    .string()
    .regex(/^\d+-\d+$/)
    .optional(),
});

export const episodeSchema = z.strictObject({
  title: z.literal('').or(shortText(80)).optional(),
  /** Null goes back to Peril's own lines. */
  lastTime: z.array(shortText(LIMITS.note)).max(4).nullish(),
});

export const webhookSchema = z.object({
  kind: z.enum(['discord', 'json']),
  // A chat app leaves angle brackets round an address.
  url: z
    .string()
    .max(2000)
    .transform((typed) => tidy(typed).replace(/^<(.*)>$/, '$1'))
    .refine(
      (url) => z.url().safeParse(url).success && /^https?:\/\/[^@/\s]+(\/\S*)?$/i.test(url),
      because(m('server.wholeAddressStarts')),
    ),
});

export const newKeySchema = z.object({
  role: z.enum(['gm', 'overlay', 'bot', 'button', 'player', 'tool']),
  name: shortText(LIMITS.name),
  rights: z.enum(['gm', 'player', 'viewer']).default('gm'),
  character: z.string().default(''),
  command: z.string().max(LIMITS.line).default(''),
});

export const keySetSchema = z.object({ role: z.enum(['button', 'player']) });

export const keyChangeSchema = z.strictObject({
  name: shortText(LIMITS.name).optional(),
  look: changesTo<Look>().optional(),
});

export const cueSchema = z.object({
  cue: z.enum(OVERLAY_CUES),
  key: z.string().optional(),
  /** For a replay of that log entry, and not of the latest moment. */
  entry: z.int().min(1).optional(),
});

export const colourSchema = z
  .string()
  .refine((colour) => /^#[0-9a-f]{6}$/i.test(colour), because(m('server.mustBeColour')));

/** An SVG can carry a script, so only plain pictures are taken. */
export const PICTURE = /^data:(image\/(?:png|jpeg|webp|gif));base64,([A-Za-z0-9+/]+=?=?)$/;

export const pictureSchema = z
  .string()
  .max(MOST_UPLOAD_BYTES)
  .refine((url) => (PICTURE.exec(url)?.[2]?.length ?? 1) % 4 === 0, because(m('server.pngJpegWebp')));

export const appearanceSchema = z.strictObject({
  colour: colourSchema.optional(),
  portrait: pictureSchema.nullish(),
  portraits: z.partialRecord(z.enum(PORTRAIT_STATES), pictureSchema.nullable()).optional(),
  shortName: shortText(LIMITS.shortName).nullish(),
  line: shortText(NAMEPLATE.line).nullish(),
  performer: shortText(NAMEPLATE.performer).nullish(),
  pronouns: shortText(NAMEPLATE.pronouns).nullish(),
});

export const artSchema = z.object({ slot: z.enum(ART_SLOTS), picture: pictureSchema.nullable() });

/** Browsers name a file's type in many ways, and find its real one from its bytes. */
export const SOUND = /^data:[^,]{0,100};base64,([A-Za-z0-9+/]+)(=?=?)$/;

export const soundFileSchema = z
  .string()
  .refine(
    (url) => {
      const [, digits = ' ', padding = ''] = SOUND.exec(url) ?? [];
      return (digits.length + padding.length) % 4 === 0;
    },
    because(m('server.soundFileData')),
  )
  .refine(
    (url) => Math.floor((SOUND.exec(url)?.[1]?.length ?? 0) * 0.75) <= MOST_SOUND_BYTES,
    because(m('server.most256Kb')),
  );

export const soundSchema = z.object({ moment: z.enum(idsOf(ALL_MOMENTS)), sound: soundFileSchema.nullable() });

/** `roles` says what the columns are, for the tables of the text in turn. */
export const pastedSchema = z.object({
  text: z.string(),
  roles: z.array(z.array(z.enum(COLUMN_ROLES)).nullable()).optional(),
});

/** Another program's words are cut to fit, so that a long title loses no roll. */
export const clipped = (most: number) =>
  z.string().transform((text) => [...tidy(text.slice(0, 1000))].slice(0, most).join('').trim());
const hitPoints = z.int().min(0).max(LIMITS.count).nullish();

export const reportedRollSchema = z.object({
  id: anyId,
  character: clipped(LIMITS.name).nullish(),
  label: clipped(LIMITS.rowName).nullish(),
  dice: z
    .array(
      z
        .object({ sides: z.int().min(1).max(LIMITS.sides), face: z.int().min(1), dropped: z.boolean().optional() })
        .refine(({ sides, face }) => face <= sides, because(m('server.faceOverSides'))),
    )
    .min(1)
    .max(LIMITS.dice),
  total: z.int().min(-1_000_000).max(1_000_000),
  /** It is a roll at death's door. */
  save: z.boolean().optional(),
});

export const reportedSheetSchema = z.object({
  id: anyId,
  character: clipped(LIMITS.name),
  hp: hitPoints,
  maxHp: hitPoints,
  tempHp: hitPoints,
  counters: z.record(z.string(), z.int()).optional(),
  conditions: z.record(z.string(), z.boolean()).optional(),
});

export const rollsSchema = z.object({ from: z.coerce.number().int().min(0).default(0) });

export const rewardSchema = z.object({ cost: z.int().min(1).max(1_000_000_000), on: z.boolean() });

export const redemptionSchema = z.object({ approve: z.boolean() });

export const codeSignInSchema = z.object({
  clientId: z
    .string()
    .transform((typed) => tidy(typed).replace(/^["'“‘]|["'”’]$/g, ''))
    .refine((id) => /^[\w-]{5,64}$/.test(id), because(m('twitch.notClientId')))
    .optional(),
});
