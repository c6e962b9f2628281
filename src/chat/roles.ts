// Who a chatter is to this table. Rights come from ids and badges, never from a display name.

import { m } from '../messages/text.ts';
import type { Actor } from '../rules/core/model/command.ts';
import { LIMITS } from '../rules/core/model/limits.ts';
import type { GameState } from '../rules/core/model/state.ts';
import { tidy } from '../rules/core/model/text.ts';
import { loginKey } from '../rules/core/verbs/arguments.ts';

export const CHAT_ROLES = ['broadcaster', 'moderator', 'viewer'] as const;
export type ChatRole = (typeof CHAT_ROLES)[number];

export const RIGHTS = ['gm', 'player', 'viewer'] as const;
/** The most that a source can vouch for. */
export type Rights = (typeof RIGHTS)[number];

export interface Chatter {
  platform: string;
  /** The platform's own id, which survives a change of login. `''` if the source gives none. */
  id: string;
  login: string;
  name: string;
  role: ChatRole;
}

export interface Roster {
  /** Twitch logins, or `platform:login`. */
  gms: string[];
  moderatorsAreGms: boolean;
  /** The stream's Twitch channel, or `''`. */
  channel: string;
}

/** The account that each link, and each named GM, holds to once that login has spoken. */
export type Pins = Record<string, string>;

export const THE_GM: Actor = { name: m('chat.theGm'), gm: true, plays: [] };

export function accountOf({ platform, id, login }: Chatter): string {
  return id ? `${platform}:${id}` : `${platform}:@${loginKey(login)}`;
}

export function nameOf({ name, login }: Pick<Chatter, 'name' | 'login'>): string {
  return [...(tidy(name) || tidy(login))].slice(0, LIMITS.name).join('');
}

export function isListed(list: readonly string[], chatter: Pick<Chatter, 'platform' | 'login'>): boolean {
  const login = loginKey(chatter.login);
  return list.includes(login) || list.includes(`${chatter.platform}:${login}`);
}

/**
 * Gives the chatter's rights, and the pins to keep from now on.
 * A chatter with no id has only a viewer's rights, unless the GM is rehearsing as them.
 */
export function actorOf(
  chatter: Chatter,
  table: GameState,
  roster: Roster,
  pins: Pins,
  rights: Rights | 'rehearsal',
): { actor: Actor; pinned: Pins } {
  const pinned: Pins = {};
  const holds = (pin: string, login: string, platform: string | null): boolean => {
    const named = login === loginKey(chatter.login) && (platform ?? chatter.platform) === chatter.platform;
    if (!chatter.id) return rights === 'rehearsal' && named;
    if (pins[pin] !== undefined) return pins[pin] === accountOf(chatter);
    if (named) pinned[pin] = accountOf(chatter);
    return named;
  };
  const namedGm = (entry: string): boolean => {
    const [login = '', platform = 'twitch'] = entry.split(':').reverse();
    return holds(`gm ${entry}`, login, platform);
  };
  const gm =
    (rights === 'gm' || rights === 'rehearsal') &&
    (chatter.role === 'broadcaster' ||
      (chatter.role === 'moderator' && roster.moderatorsAreGms) ||
      roster.gms.some(namedGm));
  // On a show that is known to be on Twitch, a namesake elsewhere must not take a link that names no platform.
  const home = roster.channel ? 'twitch' : null;
  const played =
    rights === 'viewer'
      ? []
      : table.party.filter(({ player }) => player && holds(`link ${player.id}`, player.login, player.platform ?? home));
  return { actor: { name: nameOf(chatter) || m('chat.someone'), gm, plays: played.map(({ id }) => id) }, pinned };
}
