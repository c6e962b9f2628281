// What the GM does to the overlay that is no part of the game.
import { Hono } from 'hono';
import { decodeBase64 } from 'hono/utils/encode';
import { appearanceSchema, cueSchema, PICTURE, Problem } from '../../src/protocol/schemas.ts';
import type { Answer } from '../../src/protocol/wire.ts';
import { addressOf } from '../access/addresses.ts';
import type { Strangers } from '../access/strangers.ts';
import type { Broadcaster } from '../delivery/broadcaster.ts';
import type { Ledger } from '../game/ledger.ts';
import type { Portraits } from '../game/portraits.ts';
import type { Milestones } from '../milestones.ts';
import type { Staging } from '../timeline/staging.ts';
import type { Timeline } from '../timeline/timeline.ts';
import { characterIn, gmOnly, json, type Using } from './guards.ts';

interface Parts {
  strangers: Strangers;
  staging: Staging;
  timeline: Pick<Timeline, 'interject'>;
  broadcaster: Broadcaster;
  milestones: Milestones;
  portraits: Portraits;
  ledger: Pick<Ledger, 'game'>;
}

const DONE = {
  'last-time': 'Showing what happened last time.',
  replay: 'Replaying the last moment.',
  demo: 'Playing a test roll. It harms nobody.',
  reload: 'Reloading.',
  sound: 'Playing the sounds.',
};

const NOTHING = 'There is nothing to show yet. Try a test roll.';
const FULL = 'The overlay has a long queue to play. Try again when it has caught up.';

export const overlayRoutes = new Hono<Using<Parts>>()
  .post('/overlay', gmOnly, json(cueSchema), (c) => {
    const { keys, staging, timeline, broadcaster, milestones } = c.env;
    const now = c.get('now');
    const { cue, key } = c.req.valid('json');
    if (key !== undefined && keys.require(key).role !== 'overlay')
      throw new Problem(400, 'bad_request', 'That key is not an overlay’s.');
    if (cue === 'reload' || cue === 'sound') {
      broadcaster.tellOverlays({ type: cue }, now, key);
    } else {
      const moments = staging.cue(cue);
      const turn = moments.length > 0 && timeline.interject(moments, { only: key, replay: cue === 'replay' }, now);
      if (!turn) return c.json<Answer, 200>({ ok: false, code: 'not_now', reply: moments.length > 0 ? FULL : NOTHING });
      broadcaster.interjected(turn, now);
    }
    if (cue === 'demo') milestones.reach('test');
    return c.json<Answer, 200>({ ok: true, reply: DONE[cue] });
  })
  .patch('/characters/:character', gmOnly, json(appearanceSchema), (c) => {
    const { ledger, portraits, broadcaster } = c.env;
    const { id, name } = characterIn(ledger, c.req.param('character'));
    const { colour, portrait } = c.req.valid('json');
    portraits.change(ledger.game, id, colour, portrait);
    broadcaster.refreshAll(c.get('now'));
    return c.json({ ok: true, reply: `Saved ${name}’s look.` });
  })
  // Its address cannot be guessed, so it needs no key.
  .get('/portraits/:portrait', (c) => {
    c.env.strangers.admit('portrait', addressOf(c.req.raw), Date.now());
    // Checked again, as an earlier release imported anything at all.
    const [, type, base64] = PICTURE.exec(c.env.portraits.picture(c.req.param('portrait')) ?? '') ?? [];
    if (!type || !base64) throw new Problem(404, 'not_found', 'There is no such portrait.');
    // A new picture gets a new address.
    return c.body(decodeBase64(base64), 200, {
      'Content-Type': type,
      'Cache-Control': 'public, max-age=31536000, immutable',
    });
  });
