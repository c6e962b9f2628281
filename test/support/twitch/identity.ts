// id.twitch.tv.
export const CLIENT = { TWITCH_CLIENT_ID: 'the-client', TWITCH_CLIENT_SECRET: 'the-client-secret' };

export const PUBLIC_CLIENT = 'thepublicclient';

export function identityStandIn(app) {
  const codes = new Map();
  const identity = {
    /** By the code that its user is shown. */
    devices: new Map(),
    codeSeconds: 1800,
    /** The client that each token was issued to. */
    clients: new Map(),
    tokens: new Map(),
    refreshTokens: new Map(),
    scopes: new Map(),
    refreshes: 0,
    /** By login, what to do while a revocation hangs. */
    revoking: new Map(),
    expire(login) {
      for (const [token, holder] of identity.tokens) if (holder === login) identity.tokens.delete(token);
    },
    changePassword(login) {
      identity.expire(login);
      for (const [token, holder] of identity.refreshTokens) if (holder === login) identity.refreshTokens.delete(token);
    },
  };
  const issue = (login, client = CLIENT.TWITCH_CLIENT_ID) => {
    // A real refresh token can hold a %, which must survive the form's encoding.
    const [access_token, refresh_token] = [`access-${crypto.randomUUID()}`, `refresh%2F${crypto.randomUUID()}`];
    identity.tokens.set(access_token, login);
    for (const token of [access_token, refresh_token]) identity.clients.set(token, client);
    if (login) identity.refreshTokens.set(refresh_token, login);
    return {
      access_token,
      token_type: 'bearer',
      expires_in: 14_000,
      ...(login && { refresh_token, scope: identity.scopes.get(login) }),
    };
  };
  app.get('/oauth2/authorize', (c) => {
    const { client_id, redirect_uri, response_type, scope, state } = c.req.query();
    if (client_id !== CLIENT.TWITCH_CLIENT_ID || response_type !== 'code') return c.text('Bad client', 400);
    // Who is at the keyboard, and whether they agree: `old` is to what an earlier release asked for.
    const [login, consent] = (c.req.header('Cookie') ?? 'boss true').split(' ');
    const agrees = consent !== 'false';
    const code = crypto.randomUUID();
    codes.set(code, { login, redirect_uri });
    if (agrees)
      identity.scopes.set(
        login,
        scope.split(' ').filter((one) => consent !== 'old' || !one.endsWith('broadcast')),
      );
    return c.redirect(
      `${redirect_uri}?${new URLSearchParams(agrees ? { code, scope, state } : { error: 'access_denied', state })}`,
    );
  });
  app.post('/oauth2/device', async (c) => {
    const { client_id, scopes } = await c.req.parseBody();
    if (client_id !== PUBLIC_CLIENT) return c.json({ message: 'invalid client' }, 400);
    const [device_code, user_code] = [crypto.randomUUID(), crypto.randomUUID().slice(0, 8).toUpperCase()];
    const expires_in = identity.codeSeconds;
    identity.devices.set(user_code, { device_code, scopes, until: Date.now() + expires_in * 1000, polls: [] });
    const verification_uri = `http://${c.req.header('Host')}/activate?device-code=${user_code}`;
    return c.json({ device_code, user_code, verification_uri, expires_in, interval: 1 });
  });
  app.get('/activate', (c) => {
    const device = identity.devices.get(c.req.query('device-code'));
    [device.login] = (c.req.header('Cookie') ?? 'boss').split(' ');
    return c.text('Authorized');
  });
  app.post('/oauth2/token', async (c) => {
    const form = await c.req.parseBody();
    const secret = { [PUBLIC_CLIENT]: undefined, [CLIENT.TWITCH_CLIENT_ID]: CLIENT.TWITCH_CLIENT_SECRET };
    if (!(form.client_id in secret) || form.client_secret !== secret[form.client_id])
      return c.json({ message: 'invalid client' }, 403);
    if (form.grant_type === 'urn:ietf:params:oauth:grant-type:device_code') {
      const device = [...identity.devices.values()].find(({ device_code }) => device_code === form.device_code);
      device.polls.push(Date.now());
      if (device.until < Date.now()) return c.json({ message: 'invalid device code' }, 400);
      if (!device.login) return c.json({ message: 'authorization_pending' }, 400);
      device.until = 0;
      identity.scopes.set(device.login, device.scopes.split(' '));
      return c.json(issue(device.login, PUBLIC_CLIENT));
    }
    if (form.grant_type === 'client_credentials' && !form.client_secret)
      return c.json({ message: 'missing client secret' }, 400);
    if (form.grant_type === 'client_credentials') return c.json(issue(null));
    if (form.grant_type === 'refresh_token') {
      const login = identity.refreshTokens.get(form.refresh_token);
      identity.refreshes++;
      return identity.refreshTokens.delete(form.refresh_token)
        ? c.json(issue(login, identity.clients.get(form.refresh_token)))
        : c.json({ message: 'Invalid refresh token' }, 400);
    }
    const granted = codes.get(form.code);
    return codes.delete(form.code) && granted.redirect_uri === form.redirect_uri
      ? c.json(issue(granted.login))
      : c.json({ message: 'Invalid code' }, 400);
  });
  app.get('/oauth2/validate', (c) => {
    const login = identity.tokens.get(c.req.header('Authorization').split(' ')[1]);
    return login
      ? c.json({ login, user_id: `id-${login}`, scopes: identity.scopes.get(login) })
      : c.json({ message: 'invalid access token' }, 401);
  });
  app.post('/oauth2/revoke', async (c) => {
    const { token } = await c.req.parseBody();
    await identity.revoking.get(identity.tokens.get(token))?.();
    return c.body(null, identity.tokens.delete(token) ? 200 : 400);
  });
  return identity;
}
