// What the holders of keys are shown. The audience's view is built in watchers.ts, which cannot reach the live game.

import { THE_GM } from '../../src/chat/roles.ts';
import { rendered } from '../../src/messages/render.ts';
import { gmView, type Position, stateView, type ViewContext } from '../../src/protocol/views.ts';
import type { GmView, KeyView, OverlayView, PlayerView, Stage, StateView, Turn } from '../../src/protocol/wire.ts';
import { openOf } from '../../src/rules/core/model/rights.ts';
import { legalMoves } from '../../src/rules/core/views/legal-moves.ts';
import { rulesOf } from '../../src/rules/registry.ts';
import { type Keys, playerOf } from '../access/keys.ts';
import type { Votes } from '../audience/votes.ts';
import type { Ledger } from '../game/ledger.ts';
import type { Boons } from '../gifts/boons.ts';
import { type Episodes, viewOf } from '../history/episodes.ts';
import type { LogReader } from '../history/log-reader.ts';
import type { Sockets } from '../platform/sockets.ts';
import type { Cue, StoredKey } from '../storage/records.ts';
import type { Store } from '../storage/store.ts';
import { LOOK } from '../storage/upgrade.ts';
import type { Timeline } from '../timeline/timeline.ts';
import { abridged, LONGEST_WHOLE } from './abridged.ts';

/** What the GM's page shows beside the game. */
export type AboutStream = Pick<
  GmView,
  'webhooks' | 'backup' | 'buttons' | 'warnings' | 'chat' | 'gifts' | 'lanAddress'
>;

interface Parts {
  ledger: Pick<Ledger, 'game' | 'position' | 'tables' | 'pausedBecause'>;
  timeline: Pick<Timeline, 'shown' | 'shownAt' | 'pending' | 'staged'>;
  log: Pick<LogReader, 'textOf' | 'results'>;
  episodes: Pick<Episodes, 'latest' | 'lastEnded'>;
  context: ViewContext;
  keys: Pick<Keys, 'all'>;
  sockets: Pick<Sockets, 'count' | 'triggered'>;
  documents: Pick<Store['documents'], 'milestones' | 'leaders'>;
  votes: Pick<Votes, 'viewsOf'>;
  boons: Pick<Boons, 'notices'>;
  aboutStream(): AboutStream;
}

export function turnOf({ id, startsAt, pace }: Cue): Turn {
  return { id, startsAt, pace };
}

export class KeyedViews {
  constructor(private readonly parts: Parts) {}

  for(key: StoredKey, now: number): OverlayView | GmView | PlayerView {
    if (key.role === 'player') return this.#player(key, now);
    return key.role === 'gm' ? this.#gm(key, now) : this.overlay(key, now);
  }

  state({ role }: StoredKey, now: number): StateView {
    return stateView(this.parts.ledger.position, this.parts.context, now, role === 'gm' ? THE_GM : undefined);
  }

  /** The timeline, as one overlay is to play it. */
  stage(key: StoredKey, now: number): Stage {
    const { timeline, ledger } = this.parts;
    const cues = timeline.staged(now).filter(({ only = key.id }) => only === key.id);
    const first = this.overlay(key, now, cues.some(({ hold }) => hold) ? timeline.shown : ledger.position);
    const latest = cues.length > 0 ? JSON.stringify(this.overlay(key, now)) : '';
    const sized = latest.length * cues.length > LONGEST_WHOLE ? abridged : (view: OverlayView) => view;
    return {
      view: sized(first),
      turns: cues.map((cue) => ({
        ...turnOf(cue),
        moments: cue.moments,
        ...(cue.after && { view: sized(this.overlay(key, now, cue.after)) }),
      })),
    };
  }

  /** The timeline, as the players' pages are to play it. */
  turns(now: number): Stage['turns'] {
    return this.parts.timeline.staged(now).flatMap((cue) => (cue.only ? [] : { ...turnOf(cue), moments: cue.moments }));
  }

  overlay(key: StoredKey, now: number, position: Position = this.parts.ledger.position): OverlayView {
    const { context, documents, votes, boons } = this.parts;
    const state = stateView(position, context, now);
    return {
      ...state,
      notices: [...state.notices, ...boons.notices],
      ...context.presentation(),
      look: { ...(key.look ?? LOOK.usual), ...(context.settings.overlayHidden && { hidden: true }) },

      prefix: context.settings.prefix,
      hasChat: documents.milestones.value.includes('chat'),
      polls: votes.viewsOf(position),
    };
  }

  #gm(own: StoredKey, now: number): GmView {
    const { ledger, context, keys, documents, votes, episodes } = this.parts;
    return {
      ...gmView(ledger.position, ledger.game.undo.at(-1), ledger.tables.titles, context, THE_GM, now),
      results: this.parts.log.results(ledger.game.entries),
      shownAt: this.parts.timeline.shownAt,
      keys: keys.all.map((key) => this.#key(key, own, now)),
      milestones: documents.milestones.value,
      polls: votes.viewsOf(ledger.position),
      lastShow: episodes.lastEnded?.ending?.final ?? null,
      episode: episodes.latest ? viewOf(episodes.latest) : null,
      leaders: documents.leaders.value,
      pausedBecause: rendered(ledger.pausedBecause, this.parts.context.settings),
      ...this.parts.aboutStream(),
    };
  }

  #key(key: StoredKey, own: StoredKey, now: number): KeyView {
    const { id, role, name, rights, character, command, look, secret } = key;
    const { sockets } = this.parts;
    const use = { connected: sockets.count(id, now), own: id === own.id, triggered: look && sockets.triggered(id) };
    return { id, role, name, key: secret, rights, character, command, look, ...use };
  }

  #player(key: StoredKey, now: number): PlayerView {
    const { shown, pending } = this.parts.timeline;
    const { table } = shown.game;
    const player = playerOf(key, table);
    return {
      ...stateView(shown, this.parts.context, now, player),
      ...this.parts.context.presentation(),
      character: key.character ?? '',
      moves: rendered(legalMoves(rulesOf(shown.game.table), shown.game, player, now), this.parts.context.settings),
      opened: rulesOf(table).verbs.flatMap((verb) => (verb.openWith && openOf(verb, table) ? verb.name : [])),
      rolling: pending.unshown.length > 0,
      latest: this.parts.log.textOf(shown.game.entries),
    };
  }
}
