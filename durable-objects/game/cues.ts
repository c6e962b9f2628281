import { m, type Text } from '../../src/messages/text.ts';
import type { Reply } from '../../src/protocol/answers.ts';
import type { OverlayCue } from '../../src/protocol/wire.ts';
import type { Broadcaster } from '../delivery/broadcaster.ts';
import type { Sockets } from '../platform/sockets.ts';
import type { Timeline } from '../timeline/timeline.ts';
import type { Milestones } from './milestones.ts';
import type { Staging } from './staging.ts';

interface Parts {
  staging: Staging;
  timeline: Pick<Timeline, 'interject'>;
  broadcaster: Pick<Broadcaster, 'tellOverlays' | 'interjected'>;
  sockets: Pick<Sockets, 'tagged' | 'count'>;
  milestones: Milestones;
}

const DONE: Record<OverlayCue, Text> = {
  'last-time': m('server.showingWhatHappened'),
  replay: m('server.replayingLastMoment'),
  demo: m('server.playingTestRoll'),
  reload: m('server.reloading'),
  sound: m('server.playingTheSounds'),
};

const NOTHING = m('server.nothingShowYet');
const FULL = m('server.overlayLongQueue');
const NOBODY = m('server.noOverlayOpen');

/** What the GM has the overlay play that is no part of the game. */
export class Cues {
  constructor(private readonly parts: Parts) {}

  tryTrigger(key: string, index: number, now: number): Reply {
    if (this.parts.sockets.count(key, now) === 0) return { ok: false, code: 'no_overlay', reply: NOBODY };
    this.parts.broadcaster.tellOverlays({ type: 'trigger', index }, now, key);
    return { ok: true, reply: m('server.tryingObs') };
  }

  /** `only` is one overlay's key. */
  play(cue: OverlayCue, only: string | undefined, now: number): Reply {
    const { staging, timeline, broadcaster, sockets, milestones } = this.parts;
    if (sockets.tagged(only ?? 'overlay').length === 0) return { ok: false, code: 'no_overlay', reply: NOBODY };
    if (cue === 'reload' || cue === 'sound') {
      broadcaster.tellOverlays({ type: cue }, now, only);
    } else {
      const moments = staging.cue(cue);
      const turn = moments.length > 0 && timeline.interject(moments, { only, replay: cue === 'replay' }, now);
      if (!turn) return { ok: false, code: 'not_now', reply: moments.length > 0 ? FULL : NOTHING };
      broadcaster.interjected(turn, now);
    }
    if (sockets.count(only ?? 'overlay', now) === 0) return { ok: true, reply: m('server.wentOnlySilent') };
    if (cue === 'demo') milestones.reach('test');
    return { ok: true, reply: DONE[cue] };
  }
}
