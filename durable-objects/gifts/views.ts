import { type Locale, render } from '../../src/messages/render.ts';
import { m } from '../../src/messages/text.ts';
import type { GiftView } from '../../src/protocol/gifts.ts';
import { WHO } from '../../src/rules/core/model/command.ts';
import type { Gift } from '../storage/gift-table.ts';
import { priceOf } from './boons.ts';

/** For the GM, who is told even a muted giver's name. */
export function giftView(
  { id, at, from, boon, status, kind, amount, why = '', character, command }: Gift,
  locale: Locale,
): GiftView {
  return {
    ...{ id, at, boon, status, character: character ?? null, needsCharacter: !!command?.includes(WHO) },
    from: from || render(m('gifts.anonymous'), locale),
    paid: render(priceOf(kind, amount), locale),
    reason: render(why, locale, { for: 'page' }),
  };
}
