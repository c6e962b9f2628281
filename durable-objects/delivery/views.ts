// What the holders of keys are shown. The audience's view is built in watchers.ts, which cannot reach the live game.
import { THE_GM } from '../../src/chat/roles.ts';
import { type Dressing, gmView, stateView } from '../../src/protocol/views.ts';
import type { ChatView, GmView, KeyView, OverlayView, PlayerView, StateView } from '../../src/protocol/wire.ts';
import { legalMoves } from '../../src/rules/core/legal-moves.ts';
import { rulebook } from '../../src/rules/registry.ts';
import { type Keys, playerOf } from '../access/keys.ts';
import type { Votes } from '../chat/votes.ts';
import type { Ledger } from '../game/ledger.ts';
import type { Milestones } from '../milestones.ts';
import type { StoredKey } from '../storage/records.ts';
import { LOOK } from '../storage/upgrade.ts';
import type { Timeline } from '../timeline/spoiler-delay.ts';
import type { Sockets } from './sockets.ts';

interface Parts {
  ledger: Pick<Ledger, 'position' | 'shows'>;
  timeline: Pick<Timeline, 'shown' | 'rolling' | 'latest'>;
  dressing: Dressing;
  keys: Pick<Keys, 'all'>;
  sockets: Pick<Sockets, 'count'>;
  milestones: Pick<Milestones, 'reached'>;
  votes: Pick<Votes, 'viewsOf'>;
  chat(): ChatView;
  lanAddress: string | null;
}

export class KeyedViews {
  constructor(private readonly parts: Parts) {}

  for(key: StoredKey, now: number): OverlayView | GmView | PlayerView {
    if (key.role === 'player') return this.#player(key, now);
    return key.role === 'gm' ? this.#gm(key, now) : this.overlay(key, now);
  }

  state(now: number): StateView {
    return stateView(this.parts.ledger.position, this.parts.dressing, now);
  }

  overlay(key: StoredKey, now: number): OverlayView {
    const { ledger, dressing, milestones, votes } = this.parts;
    const { position } = ledger;
    return {
      ...stateView(position, dressing, now),
      look: key.look ?? LOOK.usual,
      prefix: dressing.settings.prefix,
      hasChat: milestones.reached.includes('chat'),
      polls: votes.viewsOf(position),
    };
  }

  #gm(own: StoredKey, now: number): GmView {
    const { ledger, dressing, keys, milestones, lanAddress, votes, chat } = this.parts;
    return {
      ...gmView(ledger.position, dressing, THE_GM, now),
      keys: keys.all.map((key) => this.#key(key, own, now)),
      milestones: milestones.reached,
      lanAddress,
      polls: votes.viewsOf(ledger.position),
      lastShow: ledger.shows.last?.final ?? null,
      chat: chat(),
    };
  }

  #key({ id, role, name, secret, rights, character, command, look }: StoredKey, own: StoredKey, now: number): KeyView {
    return {
      id,
      role,
      name,
      key: secret,
      connected: this.parts.sockets.count(id, now),
      own: id === own.id,
      rights,
      character,
      command,
      look,
    };
  }

  #player(key: StoredKey, now: number): PlayerView {
    const { shown, rolling, latest } = this.parts.timeline;
    return {
      ...stateView(shown, this.parts.dressing, now),
      character: key.character ?? '',
      moves: legalMoves(rulebook, shown.game, playerOf(key, shown.game.table), now),
      rolling,
      latest,
    };
  }
}
