import { callTwitch, type TwitchApp } from './app.ts';

/** The broadcaster is both the channel and the reader, so one sign-in covers everything. */
export const USER_SCOPES = ['user:read:chat', 'user:write:chat', 'channel:manage:redemptions'];
/** A webhook reads chat as the application, which takes two more. */
export const SCOPES = [...USER_SCOPES, 'user:bot', 'channel:bot'];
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
    body: new URLSearchParams({ client_id: clientId, ...(clientSecret && { client_secret: clientSecret }), ...fields }),
  });
}

export interface DeviceCode {
  device_code: string;
  user_code: string;
  verification_uri: string;
  /** In seconds, as is the next. */
  expires_in: number;
  interval: number;
}

const DEVICE_SCOPES = [...USER_SCOPES, MARKER_SCOPE].join(' ');

export function askForCode({ idUrl, clientId }: TwitchApp): Promise<DeviceCode> {
  const body = new URLSearchParams({ client_id: clientId, scopes: DEVICE_SCOPES });
  return callTwitch(`${idUrl}/oauth2/device`, { method: 'POST', body });
}

export function grantByCode(app: TwitchApp, device_code: string): Promise<Grant> {
  return grant(app, { grant_type: 'urn:ietf:params:oauth:grant-type:device_code', device_code, scopes: DEVICE_SCOPES });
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
