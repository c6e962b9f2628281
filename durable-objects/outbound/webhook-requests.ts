// One try at a Discord channel or a JSON webhook.

import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { decodeBase64, encodeBase64 } from 'hono/utils/encode';
import { m, type Text } from '../../src/messages/text.ts';
import { plain } from '../../src/protocol/recap.ts';
import type { OutboundEvent, Webhook } from '../storage/documents.ts';
import { ENDED, fitLines } from './events.ts';

const MOST_BYTES_READ = 4096;
/** Discord's code for a post to a forum that names no thread. */
const NEEDS_THREAD = 220001;
const SECRET_PREFIX = 'whsec_';
const LONGEST_POST = 2000;
const NO_PREVIEWS = 4;

/** Nothing of the answer's body is kept: the address could be that of something private. */
export interface Attempt {
  ok: boolean;
  detail: Text;
  /** The least wait before another try, if one may mend it. */
  retryMs?: number;
  gone?: boolean;
}

export function newSecret(): string {
  return SECRET_PREFIX + encodeBase64(crypto.getRandomValues(new Uint8Array(32)).buffer);
}

function discordRequest(url: URL, { type, text }: OutboundEvent): RequestInit {
  // A copied address names no version, and the default one counts its waits in milliseconds.
  url.pathname = url.pathname.replace(/^\/api\/(v\d+\/)?/, '/api/v10/');
  url.searchParams.set('wait', 'true');
  // The recap is already Markdown, with users' words made plain.
  const content = fitLines(type === ENDED ? text : plain(text), LONGEST_POST);
  return {
    headers: { 'User-Agent': 'DiscordBot (peril, 1)' },
    body: JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: NO_PREVIEWS }),
  };
}

/** As the Standard Webhooks specification says. */
function signedRequest(secret: string, event: OutboundEvent): RequestInit {
  const body = JSON.stringify(event);
  const timestamp = String(Math.floor(Date.now() / 1000));
  const key = decodeBase64(secret.slice(SECRET_PREFIX.length));
  const signature = hmac(sha256, key, utf8ToBytes(`${event.id}.${timestamp}.${body}`));
  return {
    headers: {
      'User-Agent': 'Peril',
      'webhook-id': event.id,
      'webhook-timestamp': timestamp,
      'webhook-signature': `v1,${encodeBase64(signature.buffer)}`,
    },
    body,
  };
}

/** What Discord says of a refusal. Only the start of a body is read, as it could be of any length. */
async function faultIn({ body }: Response): Promise<{ code?: unknown; retry_after?: unknown }> {
  const start: number[] = [];
  try {
    for await (const bytes of body ?? [])
      if (start.push(...bytes.subarray(0, MOST_BYTES_READ)) >= MOST_BYTES_READ) break;
    return { ...JSON.parse(new TextDecoder().decode(new Uint8Array(start))) };
  } catch {
    return {};
  }
}

/** `Retry-After` is seconds or a date. */
function waitAskedBy({ headers }: Response): number {
  const asked = headers.get('Retry-After') ?? '';
  return Math.max(0, (Number.isNaN(Number(asked)) ? Date.parse(asked) - Date.now() : 1000 * Number(asked)) || 0);
}

export async function attempt(
  { kind, url, secret }: Webhook,
  event: OutboundEvent,
  patienceMs: number,
): Promise<Attempt> {
  const address = new URL(url);
  const { headers, body } = kind === 'discord' ? discordRequest(address, event) : signedRequest(secret, event);
  const aborter = new AbortController();
  const timer = setTimeout(() => aborter.abort(), patienceMs);
  try {
    const response = await fetch(address.href, {
      method: 'POST',
      headers: { ...headers, 'Content-Type': 'application/json' },
      body,
      redirect: 'manual',
      signal: aborter.signal,
    });
    const { ok, status } = response;
    if (ok) return { ok, detail: m('server.working') };
    const { code, retry_after } =
      kind === 'discord' && (status === 429 || status === 400) ? await faultIn(response) : {};
    const retryMs = 1000 * Number(retry_after) || waitAskedBy(response);
    if (status === 429) return { ok, detail: m('server.askedPerilSlow'), retryMs };
    if (code === NEEDS_THREAD) return { ok, detail: m('server.forumChannelWhere') };
    if (status < 400) return { ok, detail: m('server.pointsAnotherAddress') };
    if (status === 410 || (kind === 'discord' && (status === 404 || status === 401)))
      return { ok, gone: true, detail: m('server.beenDeletedPeril') };
    const passing = kind === 'json' || status >= 500;
    return { ok, detail: m('server.answeredError', { status }), ...(passing && { retryMs }) };
  } catch {
    return { ok: false, detail: m('server.didNotAnswer'), retryMs: 0 };
  } finally {
    clearTimeout(timer);
    // This lets go of a body that never ends.
    aborter.abort();
  }
}
