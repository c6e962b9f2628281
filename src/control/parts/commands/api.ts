// Calling the server. Paths, bodies and replies all take their types from its routes.
import { type ClientResponse, hc } from 'hono/client';
import type { Answer } from '../../../protocol/wire.ts';
import { streamPath } from '../../../ui/connection.ts';
import type { ServerApi, StreamApi } from '../../../worker/api.ts';
import { language, t } from '../words.ts';

const TIMEOUT_MS = 8000;

export type Reply<T> = (T & { ok: true; reply?: string }) | (Answer & { ok: false });

type Call<Api, T> = (api: Api) => Promise<ClientResponse<T, number, 'json'>>;
export type StreamCall<T> = Call<ReturnType<typeof hc<StreamApi>>, T>;

export function headersFor(key: string): Record<string, string> {
  return { Authorization: `Bearer ${key}`, 'Accept-Language': language() };
}

/** A phone on plain http has no `crypto.randomUUID`. */
export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

export function askServer<T>(
  setupKey: string,
  call: Call<ReturnType<typeof hc<ServerApi>>, T>,
  timeoutMs?: number,
): Promise<Reply<T>> {
  return request(setupKey, (options) => call(hc<ServerApi>('/api', options)), timeoutMs);
}

export function askStream<T>(key: string, call: StreamCall<T>, path: string = streamPath()): Promise<Reply<T>> {
  return request(key, (options) => call(hc<StreamApi>(path, options)));
}

/** Whether the server takes the key that a call was made with. Undefined if it could not say. */
export async function isAccepted(asking: Promise<Reply<unknown>>): Promise<boolean | undefined> {
  const reply = await asking;
  return reply.ok || (['bad_key', 'wrong_key'].includes(reply.code ?? '') ? false : undefined);
}

/** Never throws: a failure is an answer like any other. */
async function request<T>(
  key: string,
  send: Call<{ headers: Record<string, string>; init: RequestInit }, T>,
  timeoutMs: number = TIMEOUT_MS,
): Promise<Reply<T>> {
  const aborter = new AbortController();
  const timer = setTimeout(() => aborter.abort(), timeoutMs);
  try {
    const response = await send({
      headers: headersFor(key),
      init: { signal: aborter.signal },
    });
    return { ok: response.ok, ...(await response.json()) } as Reply<T>;
  } catch {
    return {
      ok: false,
      code: 'no_answer',
      reply: t('parts.perilDidNot'),
    };
  } finally {
    clearTimeout(timer);
  }
}
