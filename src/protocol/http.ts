// How the Worker and a stream's object both answer over HTTP.

import type { ErrorHandler, MiddlewareHandler, NotFoundHandler } from 'hono';
import { m } from '../messages/text.ts';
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

export const notFound: NotFoundHandler = (c) =>
  c.json(new Problem(404, 'not_found', m('server.nothingThisAddress')), 404);

/** The Worker's mark on a read that it is trying again, as the first try found the disk full. */
export const READ_ONLY = 'Peril-Read-Only';
export const DISK_FULL = m('server.diskPerilSaves');

/** A failed write resets the object, so only the Worker sees this, and only as text. */
export function isDiskFull(error: unknown): boolean {
  return error instanceof Error && error.message.includes('SQLITE_FULL');
}

export const answerFault: ErrorHandler = (error, c) => {
  if (isDiskFull(error)) return c.json(answerOf({ ok: false, code: 'disk_full', reply: DISK_FULL }), 503);
  if (error instanceof Problem) return c.json(error, error.status);
  // The URL is left out: a bot's or a button's holds its key.
  console.error('A request failed', error);
  return c.json(answerOf({ ok: false, code: 'server_error', reply: m('server.perilCouldNotAnswer') }), 503);
};

/** What a call to an object gives. A thrown error would lose its fields on the way. */
export type Result<Value> = { value: Value } | { problem: { status: Status; code: string; reply: string } };

export async function attempt<Value>(work: () => Value | Promise<Value>): Promise<Result<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { problem: { status: error.status, code: error.code, reply: error.message } };
  }
}

export function unwrap<Value>(result: Result<Value>): Value {
  if ('value' in result) return result.value;
  throw new Problem(result.problem.status, result.problem.code, result.problem.reply);
}
