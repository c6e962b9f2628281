// What a moment in an imported log must pass, as the GM can have the overlay play it again.

import * as z from 'zod';
import { isText } from '../../src/messages/render.ts';
import { m } from '../../src/messages/text.ts';
import { colourSchema } from '../../src/protocol/schemas.ts';
import { because } from '../../src/protocol/settings.ts';
import { ICONS, TONES } from '../../src/rules/core/model/display.ts';
import { LIMITS } from '../../src/rules/core/model/limits.ts';

export const message = z.unknown().refine(isText, because(m('server.unknownMessage')));
const badge = z.object({ icon: z.enum(ICONS), tone: z.enum(TONES), label: message });
const die = z.object({
  sides: z.int().min(1),
  face: z.int(),
  wave: z.int().min(0).max(LIMITS.dice).optional(),
  colour: colourSchema.optional(),
});
const meter = z.object({ max: z.number().max(LIMITS.count).nullable() });
const thrown = z.object({ name: message, dice: z.array(die), verdict: badge, meters: z.array(meter).optional() });

export const stagedSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('roll'), title: message, throws: z.array(thrown) }),
  z.object({ kind: z.literal('coin'), name: message, face: z.enum(['heads', 'tails']) }),
  z.object({ kind: z.literal('banner'), name: message, motif: z.string(), verdict: badge }),
]);
