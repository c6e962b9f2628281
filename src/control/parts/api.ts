import type { Answer } from '../../protocol/wire.ts';

const TIMEOUT_MS = 8000;

export type Reply<T> = (T & { ok: true; reply?: string }) | (Answer & { ok: false });

/** A phone on plain http has no `crypto.randomUUID`. */
export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

/** Calls the server, and never throws: a failure is an answer like any other. */
export async function request<T = object>(key: string, method: string, path: string, body?: object): Promise<Reply<T>> {
  const aborter = new AbortController();
  const timer = setTimeout(() => aborter.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(path, {
      method,
      headers: { Authorization: `Bearer ${key}` },
      body: JSON.stringify(body),
      signal: aborter.signal,
    });
    return { ok: response.ok, ...(await response.json()) };
  } catch {
    return {
      ok: false,
      code: 'no_answer',
      reply: 'Peril did not answer. Check how things stand before you try again.',
    };
  } finally {
    clearTimeout(timer);
  }
}
