import { ENGLISH, render } from '../messages/render.ts';
import { m, type Text } from '../messages/text.ts';

export interface TwitchEnv {
  TWITCH_CLIENT_ID?: string;
  TWITCH_CLIENT_SECRET?: string;
  /** A public application's, offered to whoever signs in by a code. */
  TWITCH_PUBLIC_CLIENT_ID?: string;
  TWITCH_IRC_URL?: string;
  TWITCH_EVENTS_URL?: string;
  TWITCH_ID_URL?: string;
  TWITCH_API_URL?: string;
}

/** An application at dev.twitch.tv. A public one has no secret. */
export interface TwitchApp {
  clientId: string;
  clientSecret: string;
  idUrl: string;
  apiUrl: string;
}

export function publicApp(env: TwitchEnv, clientId: string): TwitchApp {
  const [idUrl, apiUrl] = [env.TWITCH_ID_URL || 'https://id.twitch.tv', env.TWITCH_API_URL || 'https://api.twitch.tv'];
  return { clientId, clientSecret: '', idUrl, apiUrl };
}

/** The server's owner's own, if they have set one up. */
export function twitchAppOf(env: TwitchEnv): TwitchApp | undefined {
  const [clientId, clientSecret] = [env.TWITCH_CLIENT_ID?.trim(), env.TWITCH_CLIENT_SECRET?.trim()];
  return clientId && clientSecret ? { ...publicApp(env, clientId), clientSecret } : undefined;
}

/** Twitch said no. `status` is 0 if it said nothing. */
export class TwitchError extends Error {
  constructor(
    readonly status: number,
    readonly reason: Text,
    /** With 429: when the bucket refills, if it is the bucket that ran out. */
    readonly retryAt?: number,
    /** Twitch's own word for it, such as `authorization_pending`. */
    readonly code?: string,
  ) {
    super(render(reason, ENGLISH));
  }
}

/** For a `catch`: throws again, unless Twitch gave one of these answers. */
export function unless(...statuses: number[]): (error: unknown) => undefined {
  return (error) => {
    if (!(error instanceof TwitchError) || !statuses.includes(error.status)) throw error;
  };
}

const TIMEOUT_MS = 8000;

export async function callTwitch<T>(url: string, init: RequestInit): Promise<T> {
  let response: Response;
  let text: string;
  try {
    response = await fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
    text = await response.text();
  } catch {
    throw new TwitchError(0, m('twitch.twitchDidNotAnswer'));
  }
  const body = response.headers.get('Content-Type')?.includes('json') && text ? JSON.parse(text) : {};
  if (response.ok) return body;
  const spent = Number(response.headers.get('Ratelimit-Remaining')) === 0;
  const retryAt = (spent && Number(response.headers.get('Ratelimit-Reset')) * 1000) || undefined;
  throw new TwitchError(
    response.status,
    m('twitch.twitchAnswered', { status: response.status, hasMessage: !!body.message, message: body.message }),
    retryAt,
    body.message,
  );
}
