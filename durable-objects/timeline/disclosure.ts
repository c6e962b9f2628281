// What a reader may know yet. The GM knows the live game, the players the shown one, and the audience the released one.

import type { Locale } from '../../src/messages/render.ts';
import { m, type Text } from '../../src/messages/text.ts';
import { answerOf } from '../../src/protocol/answers.ts';
import type { Answer } from '../../src/protocol/wire.ts';
import type { Hold, Lead, Receipt } from '../storage/records.ts';

/** The changes that are on their way, oldest first. */
export interface Pending {
  unshown: Hold[];
  unreleased: Hold[];
}

/** What an answer was worked out from: the released game, the live game's rules, names and players, or all of it. */
export type Basis = 'released' | 'cast' | 'live';

/** How far ahead of its readers an answer is, as it is given, and from when chat may hear it. */
export function leadOf({ unshown, unreleased }: Pending, basis: Basis, now: number): Lead & { airsAt: number } {
  const first = unreleased.findIndex(({ spoiler }) => spoiler);
  const behind = first < 0 ? [] : unreleased.slice(first);
  // Behind a spoiler, a new name or an undo may itself have come of the dice.
  const spoils = basis === 'live' ? behind.length > 0 : basis === 'cast' && behind.some(({ recast }) => recast);
  const last = (holds: Hold[]): Hold | undefined =>
    holds.findLast(({ spoiler }) => spoiler && (basis === 'live' || spoils));
  const airsAt = Math.max(now, last(unshown)?.shownAt ?? 0, last(unreleased)?.releasedAt ?? 0);
  return { unshown: unshown.length > 0, spoils, airsAt };
}

/** As much of an answer as that reader may be given now. Nothing, if even a yes or a no could give held dice away. */
export function disclosed(
  pending: Pending,
  reader: 'player' | 'audience',
  receipt: Receipt,
  locale: Locale,
): Answer | undefined {
  const { answer, teaser, unshown, spoils } = receipt;
  const { ok, code } = answer;
  const instead = (reply: Text): Answer => answerOf({ ok, code, reply }, locale);
  if (reader === 'audience') {
    if (spoils && pending.unreleased.some(({ spoiler }) => spoiler)) return undefined;
    return teaser && pending.unreleased.length > 0 ? instead(teaser) : answer;
  }
  if (teaser) return instead(teaser);
  // "Ana is in a crisis" would give away a die that is still rolling.
  return unshown && (ok || code === 'not_now') ? instead(m('server.waitForDice', { ok })) : answer;
}
