// One try at a Discord channel or a JSON webhook.
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { decodeBase64, encodeBase64 } from 'hono/utils/encode';
import { plain } from '../../src/protocol/recap.ts';
import type { Happening, Webhook } from '../storage/records.ts';
import { ENDED } from './happenings.ts';

/** Shorter than a page waits for the answer to a test. */
const TIMEOUT_MS = 6000;
const SECRET_PREFIX = 'whsec_';
const LONGEST_POST = 2000;
const NO_PREVIEWS = 4;

/** Nothing of the answer's body is kept: the address could be that of something private. */
export interface Attempt {
  ok: boolean;
  detail: string;
  /** The least wait before another try, if one may mend it. */
  retryMs?: number;
  gone?: boolean;
}

export function newSecret(): string {
  return SECRET_PREFIX + encodeBase64(crypto.getRandomValues(new Uint8Array(32)).buffer);
}

/** Whole lines, as many as fit. */
export function fitLines(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, text.lastIndexOf('\n', most - 2) + 1)}…`;
}

function discordRequest(url: URL, { type, text }: Happening): RequestInit {
  url.searchParams.set('wait', 'true');
  // The recap is already Markdown, with users' words made plain.
  const content = fitLines(type === ENDED ? text : plain(text), LONGEST_POST);
  return {
    headers: { 'User-Agent': 'DiscordBot (peril, 1)' },
    body: JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: NO_PREVIEWS }),
  };
}

/** As the Standard Webhooks specification says. */
function signedRequest(secret: string, happening: Happening): RequestInit {
  const body = JSON.stringify(happening);
  const timestamp = String(Math.floor(Date.now() / 1000));
  const key = decodeBase64(secret.slice(SECRET_PREFIX.length));
  const signature = hmac(sha256, key, utf8ToBytes(`${happening.id}.${timestamp}.${body}`));
  return {
    headers: {
      'User-Agent': 'Peril',
      'webhook-id': happening.id,
      'webhook-timestamp': timestamp,
      'webhook-signature': `v1,${encodeBase64(signature.buffer)}`,
    },
    body,
  };
}

async function waitAskedBy(response: Response, kind: Webhook['kind']): Promise<number> {
  const body = kind === 'discord' ? await response.json<{ retry_after?: number }>().catch(() => undefined) : undefined;
  return 1000 * (Number(body?.retry_after || response.headers.get('Retry-After')) || 0);
}

export async function attempt({ kind, url, secret }: Webhook, happening: Happening): Promise<Attempt> {
  const address = new URL(url);
  const { headers, body } = kind === 'discord' ? discordRequest(address, happening) : signedRequest(secret, happening);
  const aborter = new AbortController();
  const timer = setTimeout(() => aborter.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(address.href, {
      method: 'POST',
      headers: { ...headers, 'Content-Type': 'application/json' },
      body,
      redirect: 'manual',
      signal: aborter.signal,
    });
    const { ok, status } = response;
    if (ok) return { ok, detail: 'Working.' };
    if (status === 429)
      return { ok, detail: 'It asked Peril to slow down.', retryMs: await waitAskedBy(response, kind) };
    if (status < 400)
      return { ok, detail: 'It points to another address, which Peril does not follow. Give that one.' };
    if (status === 410 || (kind === 'discord' && (status === 404 || status === 401)))
      return { ok, gone: true, detail: 'It has been deleted, so Peril has stopped sending. Add a new one.' };
    const passing = kind === 'json' || status >= 500;
    return { ok, detail: `It answered with error ${status}.`, ...(passing && { retryMs: 0 }) };
  } catch {
    return { ok: false, detail: 'It did not answer.', retryMs: 0 };
  } finally {
    clearTimeout(timer);
    // This lets go of a body that never ends.
    aborter.abort();
  }
}
