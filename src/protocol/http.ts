// How the Worker and a stream's object both answer over HTTP.

import type { Context, ErrorHandler, MiddlewareHandler } from 'hono';
import type { Locale } from '../messages/render.ts';
import { m, type Text } from '../messages/text.ts';
import { answerOf } from './answers.ts';
import { Problem, type Status } from './schemas.ts';

export const NO_STREAM = new Problem(404, 'unknown_stream', m('server.noSuchCampaign'));

/** Answers hold users' bytes, and come from the origin that holds the keys, so none may ever run as a page. */
const SAFE_HEADERS = {
  'Cache-Control': 'no-store',
  'X-Content-Type-Options': 'nosniff',
  'Content-Security-Policy': "default-src 'none'; frame-ancestors 'none'; sandbox",
};

export const safeHeaders: MiddlewareHandler = (c, next) => {
  for (const [name, value] of Object.entries(SAFE_HEADERS)) c.header(name, value);
  return next();
};

/** What every route, the Worker's or an object's, knows of whom it is answering. */
export interface Speaking {
  Variables: { locale: Locale };
}

export const notFound = (c: Context): Response =>
  c.json(new Problem(404, 'not_found', m('server.nothingThisAddress')).answerIn(c.var.locale), 404);

/** The Worker's mark on a read that it is trying again, as the first try found the disk full. */
export const READ_ONLY = 'Peril-Read-Only';
export const DISK_FULL = m('server.diskPerilSaves');

/** A failed write resets the object, so only the Worker sees this, and only as text. */
export function isDiskFull(error: unknown): boolean {
  return error instanceof Error && error.message.includes('SQLITE_FULL');
}

export const answerFault: ErrorHandler = (error, c) => {
  const { locale } = c.var;
  if (isDiskFull(error)) return c.json(answerOf({ ok: false, code: 'disk_full', reply: DISK_FULL }, locale), 503);
  if (error instanceof Problem) return c.json(error.answerIn(locale), error.status);
  // The URL is left out: a bot's or a button's holds its key.
  console.error('A request failed', error);
  return c.json(answerOf({ ok: false, code: 'server_error', reply: m('server.perilCouldNotAnswer') }, locale), 503);
};

/** What a call to an object gives. A thrown error would lose its fields on the way. */
export type Result<Value> =
  { value: Value } | { problem: { status: Status; code: string; reply: Text; locale?: Locale | undefined } };

export async function attempt<Value>(
  work: () => Value | Promise<Value>,
  localeOf?: () => Locale | undefined,
): Promise<Result<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { problem: { status: error.status, code: error.code, reply: error.reply, locale: localeOf?.() } };
  }
}

export function unwrap<Value>(result: Result<Value>): Value {
  if ('value' in result) return result.value;
  const { status, code, reply, locale } = result.problem;
  throw Object.assign(new Problem(status, code, reply), { locale });
}
