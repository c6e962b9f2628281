// What the setup key can do to the computer that a local Peril runs on.

import { Hono } from 'hono';
import * as z from 'zod';
import { json } from '../../durable-objects/api/guards.ts';
import { hostOf } from '../../durable-objects/env.ts';
import { joined, m, type Text } from '../messages/text.ts';
import { done } from '../protocol/answers.ts';
import type { Host } from '../protocol/host.ts';
import { MOST_REQUEST_BYTES, Problem } from '../protocol/schemas.ts';
import { atMost } from './bodies.ts';
import type { App, Env } from './env.ts';
import { ownerOnly } from './guards.ts';
import { rescan } from './rescan.ts';

const small = atMost(MOST_REQUEST_BYTES);

const FAULTS = {
  no_campaigns: m('computer.noCampaigns'),
  running: m('computer.running'),
  not_copied: m('computer.notCopied'),
  same_folder: m('computer.sameFolder'),
} satisfies Record<string, Text>;

function required(env: Env): Host {
  const host = hostOf(env);
  if (!host) throw new Problem(404, 'not_local', m('computer.notLocal'));
  return host;
}

export const computerRoutes = new Hono<App>()
  .get('/computer', ownerOnly, async (c) => c.json(await required(c.env).computer()))
  .put('/computer/lan', ownerOnly, small, json(z.object({ lan: z.boolean() })), async (c) => {
    await required(c.env).letNetworkIn(c.req.valid('json').lan);
    return c.json(done(m('server.saved'), c.var.locale));
  })
  .post('/computer/stop', ownerOnly, small, json(z.object({ stop: z.literal(true) })), async (c) => {
    await required(c.env).stop();
    return c.json(done(m('computer.stopped'), c.var.locale));
  })
  .post('/computer/adoptions', ownerOnly, small, json(z.object({ folder: z.string() })), async (c) => {
    const adoption = await required(c.env).adopt(c.req.valid('json').folder);
    if ('fault' in adoption) throw new Problem(400, adoption.fault, FAULTS[adoption.fault]);
    const { fresh, port } = adoption;
    // An attempt that failed half-way left some copied, and not yet listed.
    const [count, known] = [await rescan(c.env, fresh), await rescan(c.env, adoption.known)];
    const told = [
      m('computer.brought', { count }),
      known > 0 ? m('computer.known', { known }) : '',
      count < fresh.length ? m('computer.unreadable', { count: fresh.length - count }) : '',
      port && count > 0 ? m('computer.otherPort', { port: String(port) }) : '',
    ];
    return c.json(done(joined(told), c.var.locale));
  });
