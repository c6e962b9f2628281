import { join } from 'node:path';
import { Hono } from 'hono';
import { bearerAuth } from 'hono/bearer-auth';
import { HTTPException } from 'hono/http-exception';
import type { Adoption, Computer } from '../src/protocol/host.ts';
import { BackupFolder } from './backups.ts';
import { discardObject } from './repair.ts';

/** What the setup page can ask of this process. */
export interface Controls {
  describe(): Computer;
  letNetworkIn(lan: boolean): void;
  stop(): void;
  adopt(typed: string): Adoption;
}

/** Long enough for the Worker's answer to reach the page. */
const ANSWER_MS = 300;

/** Miniflare takes these calls on a port that is as open as Peril's own, so only the holder of `key` is answered. */
export function hostOf(data: string, key: string, controls: Controls): Hono {
  const backups = new BackupFolder(join(data, 'backups'));
  return new Hono()
    .use(bearerAuth({ token: key }))
    .get('/computer', (c) => c.json(controls.describe()))
    .on(['PUT', 'DELETE'], '/lan', (c) => {
      setTimeout(() => controls.letNetworkIn(c.req.method === 'PUT'), ANSWER_MS);
      return c.body(null, 204);
    })
    .post('/stop', (c) => {
      setTimeout(controls.stop, ANSWER_MS);
      return c.body(null, 204);
    })
    .post('/adoptions', async (c) => c.json(controls.adopt(await c.req.text())))
    .get('/backups', (c) => c.json(backups.list()))
    .put('/backups/:stream{[0-9a-f]{12}}', async (c) => {
      const content = c.req.raw.body as unknown as AsyncIterable<Uint8Array>;
      await backups.save(c.req.param('stream'), JSON.parse(c.req.query('facts') ?? ''), content);
      return c.body(null, 204);
    })
    .get('/backups/:stream/:file', (c) => {
      const file = backups.open(c.req.param('stream'), c.req.param('file'));
      return file ? c.body(file) : c.notFound();
    })
    .delete('/objects/:id{[0-9a-f]{64}}', (c) => {
      discardObject(data, c.req.param('id'));
      return c.body(null, 204);
    })
    .onError((error, c) => {
      if (error instanceof HTTPException) return error.getResponse();
      console.error(`Peril could not use its data folder: ${error.message}`);
      return c.body(null, 500);
    });
}
