// The shapes of the boons and gifts that callers send.

import * as z from 'zod';
import { m } from '../messages/text.ts';
import { LIMITS } from '../rules/core/model/limits.ts';
import { tidy } from '../rules/core/model/text.ts';
import { GIFT_KINDS, LONGEST_BOON_NAME, MOST_BOONS } from './gifts.ts';
import { anyId, clipped } from './schemas.ts';
import { because, shortText } from './settings.ts';

const MOST_PRICE = 1_000_000_000;

export const boonSchema = z
  .object({
    name: shortText(LONGEST_BOON_NAME),
    kind: z.enum(GIFT_KINDS),
    price: z.number().min(0.01).max(MOST_PRICE),
    command: shortText(LIMITS.line),
    ask: z.boolean().default(false),
    goal: z.boolean().default(false),
  })
  .refine(({ kind, price }) => kind === 'tool' || Number.isInteger(price), {
    path: ['price'],
    ...because(m('gifts.wholePrice')),
  })
  .refine(({ kind, goal }) => kind !== 'points' || !goal, { path: ['goal'], ...because(m('gifts.noPointsGoal')) });

export const boonsSchema = z.object({
  boons: z
    .array(boonSchema)
    .refine(({ length }) => length <= MOST_BOONS, because(m('server.holdMost', { most: MOST_BOONS }))),
});

/** A bot may give it as it would print it: "$5.00", or "5,00 €". Three digits after the mark could be either. */
const printedAmount = z
  .string()
  .max(40)
  .transform((typed) => /^[^\d.,-]*(\d+(?:[.,]\d\d?)?)[^\d.,]*$/.exec(tidy(typed))?.[1]?.replace(',', '.') ?? '')
  .transform(Number);

export const giftSchema = z.object({
  id: anyId.refine((id) => id !== '', because(m('server.cannotBeEmpty'))),
  from: clipped(LIMITS.name).nullish(),
  amount: z
    .union([z.number(), printedAmount])
    .refine((amount) => amount > 0 && amount <= MOST_PRICE, because(m('gifts.badAmount'))),
  message: clipped(LIMITS.line).nullish(),
});

export const giftAnswerSchema = z.object({ approve: z.boolean(), character: z.string().nullish() });

export const giftPageSchema = z.object({ limit: z.coerce.number().int().min(1).max(10_000).default(1000) });
