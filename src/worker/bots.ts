import { type Context, Hono } from 'hono';
import { longForm, type ShortForm } from '../chat/clean.ts';
import { fitReply } from '../chat/reply.ts';
import type { Chatter } from '../chat/roles.ts';
import { listed, m } from '../messages/text.ts';
import { DISK_FULL, isDiskFull, unwrap } from '../protocol/http.ts';
import { Problem } from '../protocol/schemas.ts';
import { SHORT_FORMS } from '../released/api.ts';
import { BOTS } from './bot-adapters.ts';
import type { App } from './env.ts';
import { streamAt } from './streams.ts';

const MEND_IT = m('server.pleaseTellStreamer');

/** In a query a + is a space, but some bots leave a typed one as it is. It is a sign if the bot encodes spaces, and otherwise within dice, unless it encodes signs. */
function withPlusSigns(search: string): string {
  const signs = /(?<=[=+])\d*[dw](?:\d+|%25|f)[a-z!\d]*(?:[+-](?:\d*[dw])?\d[a-z!\d]*)+/gi;
  return search.replace(/(?<=[?&])q=[^&]{1,1500}/, (q) =>
    /%2B/i.test(q) ? q : q.replace(q.includes('%20') ? /.+/ : signs, (sum) => sum.replaceAll('+', '%2B')),
  );
}

async function replyTo(c: Context<App>): Promise<string> {
  const { id = '', key = '', bot = '' } = c.req.param();
  const [name, adapter] = BOTS.get(bot.toLowerCase()) ?? [];
  if (!name || !adapter)
    return fitReply(m('server.unknownBot', { list: listed([...BOTS.keys()], 'or'), mendIt: MEND_IT }), c.var.locale);
  const stream = await streamAt(c.env, id);
  const query = new URLSearchParams(withPlusSigns(new URL(c.req.url).search));
  // A bot's own !roll or !party says so here, as it sends only the words that follow.
  const form = (Object.keys(SHORT_FORMS) as ShortForm[]).find((one) => one === query.get('as'));
  const whole = (text: string): string => (form ? longForm(form, text) : text);
  // Unencoded chat text can smuggle in a second `level` or `user`.
  const repeated = new Set(query.keys()).size < query.size;
  // An object that is still running the release before cannot say.
  const needsRights = async (text: string, chatter: Chatter): Promise<boolean> =>
    unwrap(await stream.needsRights(key, whole(text), chatter).catch(() => ({ value: true })));
  const line = repeated
    ? { refused: m('server.requestNamesParameter') }
    : await adapter(query, c.req.raw.headers, { env: c.env, needsRights });
  return unwrap(await stream.answerBot(key, { bot: name, ...line, ...('text' in line && { text: whole(line.text) }) }));
}

/** Always 200 and one line of text: a bot prints anything else as an error, or as it is. */
export const bots = new Hono<App>()
  .get('/:id/:key/:bot', async (c) => {
    // Hono answers a HEAD by running the GET, and a link checker must not roll.
    return c.text(c.req.method === 'HEAD' ? '' : await replyTo(c));
  })
  .get('*', (c) => c.text(fitReply(m('server.botAddressCut', { mendIt: MEND_IT }), c.var.locale)))
  .onError((error, c) => {
    if (error instanceof Problem && error.status !== 429)
      return c.text(fitReply(m('server.botLinkWrong', { mendIt: MEND_IT }), error.locale ?? c.var.locale));
    if (error instanceof Problem) return c.text(fitReply(error.reply, error.locale ?? c.var.locale));
    if (isDiskFull(error)) return c.text(fitReply(DISK_FULL, c.var.locale));
    console.error('A bot request failed', error);
    return c.text(fitReply(m('server.botFailed'), c.var.locale));
  });
