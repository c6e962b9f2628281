import { type Context, Hono } from 'hono';
import { fitReply } from '../chat/reply.ts';
import type { Chatter } from '../chat/roles.ts';
import { DISK_FULL, isDiskFull, unwrap } from '../protocol/http.ts';
import { Problem } from '../protocol/schemas.ts';
import { listed } from '../rules/core/words.ts';
import { BOTS } from './bot-adapters.ts';
import type { App } from './env.ts';
import { streamAt } from './streams.ts';

async function replyTo(c: Context<App>): Promise<string> {
  const { id = '', key = '', bot = '' } = c.req.param();
  const [name, adapter] = BOTS.get(bot.toLowerCase()) ?? [];
  if (!name || !adapter)
    return fitReply(`The address must end in ${listed([...BOTS.keys()], 'or')}. Copy it again from the GM page.`);
  const stream = await streamAt(c.env, id);
  const query = new URL(c.req.url).searchParams;
  // Unencoded chat text can smuggle in a second `level` or `user`.
  const repeated = new Set(query.keys()).size < query.size;
  // An object that is still running the release before cannot say.
  const needsRights = async (text: string, chatter: Chatter): Promise<boolean> =>
    unwrap(await stream.needsRights(key, text, chatter).catch(() => ({ value: true })));
  const line = repeated
    ? { refused: 'That request names a parameter twice, so it was refused. Leave out the & sign.' }
    : await adapter(query, c.req.raw.headers, { env: c.env, needsRights });
  return unwrap(await stream.answerBot(key, { bot: name, ...line }));
}

/** Always 200 and one line of text: a bot prints anything else as an error, or as it is. */
export const bots = new Hono<App>()
  .get('/:id/:key/:bot', async (c) => {
    // Hono answers a HEAD by running the GET, and a link checker must not roll.
    return c.text(c.req.method === 'HEAD' ? '' : await replyTo(c));
  })
  .get('*', (c) => c.text(fitReply('That address is not complete. Copy it again from the GM page.')))
  .onError((error, c) => {
    if (error instanceof Problem) return c.text(fitReply(error.reply));
    if (isDiskFull(error)) return c.text(fitReply(DISK_FULL));
    console.error('A bot request failed', error);
    return c.text(fitReply('Peril could not answer. Use status to see where things stand.'));
  });
