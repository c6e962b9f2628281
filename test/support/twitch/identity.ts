// id.twitch.tv.
export const CLIENT = { TWITCH_CLIENT_ID: 'the-client', TWITCH_CLIENT_SECRET: 'the-client-secret' };

export function identityStandIn(app) {
  const codes = new Map();
  const identity = {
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
  const issue = (login) => {
    // A real refresh token can hold a %, which must survive the form's encoding.
    const [access_token, refresh_token] = [`access-${crypto.randomUUID()}`, `refresh%2F${crypto.randomUUID()}`];
    identity.tokens.set(access_token, login);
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
  app.post('/oauth2/token', async (c) => {
    const form = await c.req.parseBody();
    if (form.client_id !== CLIENT.TWITCH_CLIENT_ID || form.client_secret !== CLIENT.TWITCH_CLIENT_SECRET)
      return c.json({ message: 'invalid client' }, 403);
    if (form.grant_type === 'client_credentials') return c.json(issue(null));
    if (form.grant_type === 'refresh_token') {
      const login = identity.refreshTokens.get(form.refresh_token);
      identity.refreshes++;
      return identity.refreshTokens.delete(form.refresh_token)
        ? c.json(issue(login))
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
