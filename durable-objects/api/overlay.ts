// What the GM does to the overlay that is no part of the game.

import { Hono } from 'hono';
import { decodeBase64 } from 'hono/utils/encode';
import { m } from '../../src/messages/text.ts';
import { answerOf, done } from '../../src/protocol/answers.ts';
import {
  appearanceSchema,
  artSchema,
  cueSchema,
  PICTURE,
  Problem,
  SOUND,
  soundSchema,
} from '../../src/protocol/schemas.ts';
import { showsDice } from '../../src/protocol/shows-dice.ts';
import type { Answer } from '../../src/protocol/wire.ts';
import { addressOf } from '../access/addresses.ts';
import type { Strangers } from '../access/strangers.ts';
import type { GameParts } from '../game/wiring.ts';
import { characterIn, gmOnly, json, type Using } from './guards.ts';

type Parts = Pick<GameParts, 'ledger' | 'cues' | 'pictures' | 'portraits' | 'sounds'> & { strangers: Strangers };

/** A new file gets a new address. */
const FOR_GOOD = { 'Cache-Control': 'public, max-age=31536000, immutable' };

const NO_DICE = m('server.sourceHiddenOr');

export const overlayRoutes = new Hono<Using<Parts>>()
  .post('/overlay', gmOnly, json(cueSchema), (c) => {
    const { keys, cues } = c.env;
    const { cue, key } = c.req.valid('json');
    const source = key === undefined ? undefined : keys.require(key);
    if (source && source.role !== 'overlay') throw new Problem(400, 'bad_request', m('server.keyNotOverlay'));
    const answer = cues.play(c.req.valid('json'), c.get('now'));
    const unseen = answer.ok && cue === 'demo' && source?.look && (source.look.hidden || !showsDice(source.look));
    return c.json<Answer, 200>(unseen ? done(NO_DICE, c.var.locale) : answerOf(answer, c.var.locale));
  })
  .post('/keys/:keyId/triggers/:index', gmOnly, (c) => {
    const { id, look } = c.env.keys.require(c.req.param('keyId'));
    const index = Number(c.req.param('index'));
    if (!look?.triggers[index]) throw new Problem(404, 'not_found', m('server.noSuchTrigger'));
    return c.json<Answer, 200>(answerOf(c.env.cues.tryTrigger(id, index, c.get('now')), c.var.locale));
  })
  .patch('/characters/:character', gmOnly, json(appearanceSchema), (c) => {
    const { ledger, portraits } = c.env;
    const who = c.req.param('character');
    const { id, name } = ledger.game.table.foes.find(({ id }) => id === who) ?? characterIn(ledger, who);
    portraits.change(id, c.req.valid('json'));
    return c.json(done(m('server.lookSaved', { name }), c.var.locale));
  })
  .put('/art', gmOnly, json(artSchema), (c) => {
    const { slot, picture } = c.req.valid('json');
    c.env.pictures.changeArt(slot, picture);
    return c.json(done(m('server.saved'), c.var.locale));
  })
  .put('/sounds', gmOnly, json(soundSchema), (c) => {
    const { moment, sound } = c.req.valid('json');
    c.env.sounds.change(moment, sound);
    return c.json(done(sound ? m('server.savedThatSound') : m('server.perilOwnSound'), c.var.locale));
  })
  // These addresses cannot be guessed, so they need no key.
  .get('/sounds/:sound', (c) => {
    c.env.strangers.admit('file', addressOf(c.req.raw), Date.now());
    const [, base64] = SOUND.exec(c.env.sounds.file(c.req.param('sound')) ?? '') ?? [];
    if (!base64) throw new Problem(404, 'not_found', m('server.noSuchSound'));
    return c.body(decodeBase64(base64), 200, { 'Content-Type': 'application/octet-stream', ...FOR_GOOD });
  })
  .get('/portraits/:portrait', (c) => {
    c.env.strangers.admit('file', addressOf(c.req.raw), Date.now());
    // Checked again, as an earlier release imported anything at all.
    const [, type, base64] = PICTURE.exec(c.env.pictures.file(c.req.param('portrait')) ?? '') ?? [];
    if (!type || !base64) throw new Problem(404, 'not_found', m('server.noSuchPortrait'));
    return c.body(decodeBase64(base64), 200, { 'Content-Type': type, ...FOR_GOOD });
  });
