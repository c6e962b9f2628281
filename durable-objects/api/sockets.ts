import { Hono, type MiddlewareHandler } from 'hono';
import { m } from '../../src/messages/text.ts';
import { Problem } from '../../src/protocol/schemas.ts';
import { bearerOf } from '../access/keys.ts';
import { type SocketHandler, subprotocolsOf } from '../delivery/socket-handler.ts';
import type { Watchers } from '../delivery/watchers.ts';
import { settleFor, type Using } from './guards.ts';

const upgrading: MiddlewareHandler = (c, next) => {
  if (c.req.header('Upgrade')?.toLowerCase() !== 'websocket')
    throw new Problem(400, 'bad_request', m('server.thisAddressTakes'));
  return next();
};

export const socketRoutes = new Hono<Using<{ socketHandler: SocketHandler; watchers: Watchers }>>()
  .get('/socket', upgrading, ({ env: { keys, alarm, socketHandler }, req: { raw } }) => {
    const now = Date.now();
    const key = keys.admit(subprotocolsOf(raw)[1] ?? bearerOf(raw), ['gm', 'overlay', 'player'], now);
    settleFor(raw, alarm, now);
    return socketHandler.connect(raw, key, now);
  })
  .get('/watch/socket', upgrading, ({ env: { watchers, alarm, socketHandler }, req: { raw } }) => {
    const now = Date.now();
    watchers.admit();
    settleFor(raw, alarm, now);
    return socketHandler.connect(raw, undefined, now);
  });
