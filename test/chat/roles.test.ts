import { expect, test } from 'vitest';
import { actorOf } from '../../src/chat/roles.ts';
import { whirlwind } from '../support/story.ts';

const t = whirlwind('link Ana @Ana_Plays', 'link Bo bo_yt youtube');
const chatter = (login, more) => ({
  platform: 'twitch',
  id: `id-${login}`,
  login,
  name: login,
  role: 'viewer',
  ...more,
});

function seating(roster = {}) {
  const pins = {};
  return (speaker, rights = 'gm') => {
    const { actor, pinned } = actorOf(
      speaker,
      t.game.table,
      { gms: [], moderatorsAreGms: false, ...roster },
      pins,
      rights,
    );
    Object.assign(pins, pinned);
    return actor;
  };
}

test('a link is made by login, and then holds to the platform and its user id', () => {
  const seat = seating();
  expect(seat(chatter('ana_plays')).plays).toEqual([t.id('Ana')]);
  expect(seat(chatter('renamed', { id: 'id-ana_plays' })).plays).toEqual([t.id('Ana')]);
  expect(seat(chatter('ana_plays', { id: 'took-the-old-login' })).plays).toEqual([]);
  expect(seat(chatter('ana_plays', { platform: 'youtube' })).plays).toEqual([]);
  expect([seat(chatter('bo_yt')).plays, seat(chatter('bo_yt', { platform: 'youtube' })).plays]).toEqual([
    [],
    [t.id('Bo')],
  ]);
});

test('a display name grants nothing, and takes nothing away', () => {
  const seat = seating({ gms: ['cogm'] });
  expect(seat(chatter('troll', { name: 'ana_plays' })).plays).toEqual([]);
  expect(seat(chatter('troll', { name: 'cogm' })).gm).toBe(false);
  expect(seat(chatter('boss', { name: 'テスト', role: 'broadcaster' }))).toMatchObject({ gm: true, name: 'テスト' });
});

test('moderators are GMs only by option, and a named GM only on their own platform', () => {
  const moderator = chatter('mod', { role: 'moderator' });
  expect([seating()(moderator).gm, seating({ moderatorsAreGms: true })(moderator).gm]).toEqual([false, true]);
  const seat = seating({ gms: ['cogm', 'kick:other'] });
  expect(
    [
      chatter('cogm', { platform: 'youtube' }),
      chatter('cogm'),
      chatter('other'),
      chatter('other', { platform: 'kick' }),
    ].map((one) => seat(one).gm),
  ).toEqual([false, true, false, true]);
});

test('a source’s rights cap what its word is taken for', () => {
  const boss = chatter('ana_plays', { role: 'broadcaster' });
  expect(seating()(boss, 'player')).toMatchObject({ gm: false, plays: [t.id('Ana')] });
  expect(seating()(boss, 'viewer')).toMatchObject({ gm: false, plays: [] });
  expect(seating()(chatter('ana_plays', { id: '' })).plays).toEqual([]);
});

test('on a Twitch show, a namesake elsewhere cannot take a link by speaking first', () => {
  const seat = seating({ channel: 'boss' });
  expect([seat(chatter('ana_plays', { platform: 'youtube' })).plays, seat(chatter('ana_plays')).plays]).toEqual([
    [],
    [t.id('Ana')],
  ]);
});
