import { type Locale, rendered } from '../../src/messages/render.ts';
import { m, type Text } from '../../src/messages/text.ts';
import type { Reply } from '../../src/protocol/answers.ts';
import type { Milestone, OverlayCue, Staged } from '../../src/protocol/wire.ts';
import { refusal } from '../../src/rules/core/model/refusal.ts';
import type { GameState } from '../../src/rules/core/model/state.ts';
import { rulesOf } from '../../src/rules/registry.ts';
import type { Stories } from '../history/stories.ts';
import { looseDice } from '../platform/random.ts';
import type { Sockets } from '../platform/sockets.ts';
import type { Current, Document } from '../storage/document.ts';
import type { Timeline } from '../timeline/timeline.ts';
import type { Ledger } from './ledger.ts';
import { reach } from './milestones.ts';

interface Parts {
  settings: Current<Locale>;
  ledger: Pick<Ledger, 'game' | 'stagedBy'>;
  stories: Pick<Stories, 'lastTimeCard'>;
  timeline: Pick<Timeline, 'interject'>;
  sockets: Pick<Sockets, 'tagged' | 'count' | 'tellOverlays'>;
  milestones: Document<Milestone[]>;
}

const DONE: Record<OverlayCue, Text> = {
  'last-time': m('server.showingWhatHappened'),
  replay: m('server.replayingLastMoment'),
  demo: m('server.playingTestRoll'),
  reload: m('server.reloading'),
  sound: m('server.playingTheSounds'),
};

const NOBODY = m('server.noOverlayOpen');

function testRoll(state: GameState, locale: Locale): Staged[] {
  const [rules, roll] = [rulesOf(state), looseDice()];
  const throws = [{ name: m('server.nobody'), ...rules.roll.forFun(state, roll) }];
  const moment = { ...rules.roll.stakes(state), title: m('server.onlyATest'), throws };
  return [{ kind: 'roll', motif: 'roll', ...rendered(moment, locale), test: true, seed: roll(1_000_000) }];
}

/** What the GM has the overlay play that is no part of the game. */
export class Cues {
  constructor(private readonly parts: Parts) {}

  tryTrigger(key: string, index: number, now: number): Reply {
    if (this.parts.sockets.count(key, now) === 0) return { ok: false, code: 'no_overlay', reply: NOBODY };
    this.parts.sockets.tellOverlays({ type: 'trigger', index }, key);
    return { ok: true, reply: m('server.tryingObs') };
  }

  /** With a `key`, only that overlay plays it. */
  play({ cue, key: only, entry }: { cue: OverlayCue; key?: string; entry?: number }, now: number): Reply {
    const { settings, ledger, stories, timeline, sockets, milestones } = this.parts;
    if (sockets.tagged(only ?? 'overlay').length === 0) return { ok: false, code: 'no_overlay', reply: NOBODY };
    if (cue === 'reload' || cue === 'sound') {
      sockets.tellOverlays({ type: cue }, only);
    } else {
      const moments =
        cue === 'demo'
          ? testRoll(ledger.game.table, settings.value)
          : cue === 'replay'
            ? ledger.stagedBy(entry)
            : stories.lastTimeCard(ledger.game.entries);
      if (moments.length === 0) return refusal('not_now', m('server.nothingShowYet'));
      if (!timeline.interject(moments, { only, replay: cue === 'replay' }, now))
        return refusal('not_now', m('server.overlayLongQueue'));
    }
    if (sockets.count(only ?? 'overlay', now) === 0) return { ok: true, reply: m('server.wentOnlySilent') };
    if (cue === 'demo') reach(milestones, 'test');
    return { ok: true, reply: entry && cue === 'replay' ? m('server.playingAgain') : DONE[cue] };
  }
}
