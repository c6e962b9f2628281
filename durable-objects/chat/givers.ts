// Between chat and the gifts: what chat tells of, and what givers are told.

import { nameOf } from '../../src/chat/roles.ts';
import { type Locale, render } from '../../src/messages/render.ts';
import { done } from '../../src/protocol/answers.ts';
import type { TwitchGift } from '../../src/twitch/gifts.ts';
import type { WordToGiver } from '../gifts/gifts.ts';
import type { GiftNotice } from '../gifts/notice.ts';
import type { Outbox } from './outbox.ts';

export function noticeOf({ giver, own, ...gift }: TwitchGift): GiftNotice {
  const account = `${giver?.id ?? 'anonymous'}${own ? ' own' : ''}`;
  return { ...gift, unique: own, giver: account, login: giver?.login ?? '', from: giver ? nameOf(giver) : '' };
}

/** A flood of thanks must not hold up the table's answers. `shownAt` is when the overlay will have caught up. */
export function tellGiver(
  outbox: Outbox,
  { to, text, note, at, entry }: WordToGiver,
  locale: Locale,
  shownAt: number,
  now: number,
): void {
  outbox.say({ text, at, entry, minor: true }, now);
  if (note) outbox.note(render(to, locale), done(note, locale), at > now ? shownAt : now, now);
}
