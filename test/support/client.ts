// A script's view of one stream. `server` is anything with `fetch(path, init)` and a `setupKey`.
export const user = (login, role = 'viewer', id = `id-${login}`) => ({ id, login, name: login, role });

export async function request(server, key, method, path, body) {
  const response = await server.fetch(path, {
    method,
    headers: key ? { Authorization: `Bearer ${key}` } : {},
    body: typeof body === 'string' || body instanceof Uint8Array ? body : JSON.stringify(body),
  });
  return { status: response.status, ...(await response.json()) };
}

export function clientOf(server, { id, keys, links }) {
  const path = `/api/streams/${id}`;
  const stream = {
    id,
    keys,
    links,
    path,
    as: (key, method, route, body) => request(server, key, method, path + route, body),
    gm: (method, route, body) => stream.as(keys.gm, method, route, body),
    chat: (text, more) => stream.gm('POST', '/chat', { text: `!peril ${text}`, ...more }),
    /** Lines that must all be obeyed. */
    async play(...lines) {
      for (const line of lines) {
        const { ok, reply } = await stream.chat(line);
        if (!ok) throw new Error(`${line}: ${reply}`);
      }
    },
    state: () => stream.gm('GET', '/state'),
    view: () => stream.gm('GET', '/view'),
    card: async (name) => (await stream.state()).party.find((card) => card.name === name),
    configure: (settings) => stream.gm('PATCH', '/settings', settings),
    issue: (details) => stream.gm('POST', '/keys', { name: 'Another', ...details }),
    async look(look) {
      const { id } = (await stream.view()).keys.find(({ role }) => role === 'overlay');
      return stream.gm('PATCH', `/keys/${id}`, { look });
    },
    async nightbot(
      q,
      {
        name = 'boss',
        level = 'owner',
        providerId = `id-${name}`,
        provider = 'twitch',
        displayName = name,
        key = keys.bot,
      } = {},
    ) {
      const headers = {
        'Nightbot-User': String(new URLSearchParams({ name, displayName, provider, providerId, userLevel: level })),
      };
      return (await server.fetch(`/bot/${id}/${key}/nightbot?q=${encodeURIComponent(q)}`, { headers })).text();
    },
  };
  return stream;
}

export async function newStream(server, ruleset = 'whirlwind', name = 'The Ashen Road', language = undefined) {
  const created = await request(server, server.setupKey, 'POST', '/api/streams', { name, ruleset, language });
  if (created.status !== 201) throw new Error(created.reply);
  return clientOf(server, created);
}

/** The server as a caller at that address meets it. Cloudflare sets this header, and Miniflare keeps one that is given. */
export function from(server, address) {
  const fetch = (path, init) =>
    server.fetch(path, { ...init, headers: { ...init?.headers, 'CF-Connecting-IP': address } });
  return { setupKey: server.setupKey, fetch };
}
