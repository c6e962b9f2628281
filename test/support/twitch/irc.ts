// Twitch's IRC server, as its documentation describes it.

export function ircStandIn(sockets) {
  const irc = {
    channels: new Set(['boss']),
    clients: new Set(),
    connections: 0,
    received: [],
    /** Sockets that have gone dead without closing. */
    deaf: new Set(),
    joined: (channel) => [...irc.clients].filter((client) => client.channel === channel && !irc.deaf.has(client)),
    raw(channel, ...lines) {
      for (const client of irc.joined(channel)) client.send(lines.map((line) => `${line}\r\n`).join(''));
    },
  };
  sockets.on('connection', (client, { url }) => {
    if (url !== '/') return;
    irc.connections++;
    irc.clients.add(client);
    client.on('close', () => irc.clients.delete(client)).on('error', () => {});
    client.on('message', (data) => {
      const line = String(data).trim();
      const [command, argument] = line.split(' ');
      irc.received.push(line);
      if (irc.deaf.has(client)) return;
      if (command === 'CAP') client.tagged = line.includes('twitch.tv/tags') && line.includes('twitch.tv/commands');
      if (command === 'NICK' && /^justinfan\d+$/.test(argument)) {
        client.nick = argument;
        client.send(
          `:tmi.twitch.tv CAP * ACK :twitch.tv/tags twitch.tv/commands\r\n:tmi.twitch.tv 001 ${argument} :Welcome\r\n`,
        );
      }
      if (command === 'PING') client.send(':tmi.twitch.tv PONG tmi.twitch.tv :peril\r\n');
      if (line === 'JOIN #suspended')
        client.send('@msg-id=msg_channel_suspended :tmi.twitch.tv NOTICE #suspended :No\r\n');
      // A channel that does not exist, or is not in lower case, gets no answer.
      if (command === 'JOIN' && client.nick && client.tagged && irc.channels.has(argument.slice(1))) {
        client.channel = argument.slice(1);
        client.send(
          `:${client.nick}!x@x JOIN ${argument}\r\n@room-id=id-${client.channel} :tmi.twitch.tv ROOMSTATE ${argument}\r\n`,
        );
      }
    });
  });
  return irc;
}

export function privmsg(channel, login, text, tags = {}) {
  const all = {
    badges: '',
    'display-name': login,
    id: crypto.randomUUID(),
    mod: '0',
    'room-id': `id-${channel}`,
    'user-id': `id-${login}`,
    ...tags,
  };
  const written = Object.entries(all).map(([name, value]) => `${name}=${value.replaceAll(' ', '\\s')}`);
  return `@${written.join(';')} :${login}!${login}@${login}.tmi.twitch.tv PRIVMSG #${channel} :${text}`;
}

export function usernotice(channel, login, type, tags = {}, text = '') {
  const line = privmsg(channel, login, text, { 'msg-id': type, login, ...tags });
  return `${line.split(' ')[0]} :tmi.twitch.tv USERNOTICE #${channel}${text && ` :${text}`}`;
}
