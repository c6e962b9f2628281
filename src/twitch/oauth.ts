import { callTwitch, type TwitchApp } from './app.ts';

/** The broadcaster is both the channel and the reader, so one sign-in covers everything. */
export const SCOPES = ['user:read:chat', 'user:write:chat', 'user:bot', 'channel:bot', 'channel:manage:redemptions'];
/** Asked for too, but Peril works without it. */
export const MARKER_SCOPE = 'channel:manage:broadcast';

export interface Grant {
  access_token: string;
  refresh_token?: string;
}

export interface Validation {
  login: string;
  user_id: string;
  scopes: string[];
}

export function authorizeUrl({ idUrl, clientId }: TwitchApp, redirectUri: string, state: string): string {
  const query = {
    response_type: 'code',
    client_id: clientId,
    redirect_uri: redirectUri,
    scope: [...SCOPES, MARKER_SCOPE].join(' '),
    state,
    force_verify: 'true',
  };
  return `${idUrl}/oauth2/authorize?${new URLSearchParams(query)}`;
}

export function grant({ idUrl, clientId, clientSecret }: TwitchApp, fields: Record<string, string>): Promise<Grant> {
  return callTwitch(`${idUrl}/oauth2/token`, {
    method: 'POST',
    body: new URLSearchParams({ client_id: clientId, client_secret: clientSecret, ...fields }),
  });
}

export function validate({ idUrl }: TwitchApp, token: string): Promise<Validation> {
  return callTwitch(`${idUrl}/oauth2/validate`, { headers: { Authorization: `OAuth ${token}` } });
}

export function revoke({ idUrl, clientId }: TwitchApp, token: string): Promise<unknown> {
  return callTwitch(`${idUrl}/oauth2/revoke`, {
    method: 'POST',
    body: new URLSearchParams({ client_id: clientId, token }),
  });
}
