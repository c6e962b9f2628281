// Reads one channel's chat with no sign-in. It cannot speak.

import { type IrcMessage, parse } from '@tmi.js/irc-parser';
import { m, type Text } from '../messages/text.ts';
import { type ChatNotice, giftIn, type TwitchGift } from './gifts.ts';
import { type ChatMessage, roleOf } from './message.ts';

export const IRC_URL = 'wss://irc-ws.chat.twitch.tv:443';

const ANSWER_WITHIN_MS = 8000;
/** Twitch allows 20 logins in 10 s, and every stream on a server may be returning at once. */
const RETRY_MS = [500, 2000, 5000, 15_000];

export interface IrcListener {
  /** After any line at all. */
  received(): void;
  heard(message: ChatMessage): void;
  gifted(gift: TwitchGift): void;
  /** `fault` is null once the channel is joined. */
  changed(fault: Text | null): void;
}

/** In a shared chat, the channel's own lines carry a source too. */
function isOwn({ tags }: IrcMessage): boolean {
  return !tags['source-room-id'] || tags['source-room-id'] === tags['room-id'];
}

const NOTICE_TYPES: Record<string, string> = { subgift: 'sub_gift', submysterygift: 'community_sub_gift' };

function noticeIn({ command, tags, prefix, params }: IrcMessage): ChatNotice {
  const tag = (name: string): string => tags[name] ?? '';
  const type = tag('msg-id').replace(/^anon/, '');
  return {
    id: tag('id'),
    type: command === 'PRIVMSG' ? 'cheer' : (NOTICE_TYPES[type] ?? type),
    sender: { id: tag('user-id'), login: tag('login') || (prefix.nick ?? ''), name: tag('display-name') },
    anonymous: type !== tag('msg-id'),
    message: params[0] ?? '',
    count: Number(tag('bits') || tag('msg-param-mass-gift-count') || tag('msg-param-viewerCount')),
    bundle: tag('msg-param-community-gift-id'),
  };
}

function chatIn({ tags, prefix, params }: IrcMessage): ChatMessage | undefined {
  const tag = (name: string): string => tags[name] ?? '';

  // A reward's text is not a command.
  if (tag('custom-reward-id')) return undefined;
  const badges = tag('badges')
    .split(',')
    .map((badge) => badge.split('/')[0] ?? '');
  const role = roleOf(tag('user-id'), tag('room-id'), badges);
  return {
    id: tag('id'),
    text: params[0] ?? '',
    chatter: { platform: 'twitch', id: tag('user-id'), login: prefix.nick ?? '', name: tag('display-name'), role },
  };
}

export class IrcReader {
  #socket: WebSocket | undefined;
  #joined: boolean = false;
  #failures: number = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly url: string,
    readonly channel: string,
    private readonly listener: IrcListener,
  ) {}

  get joined(): boolean {
    return this.#joined;
  }

  /** Connects, or makes the server prove that it is still there: a dropped link often sends no close. */
  check(): void {
    if (!this.#socket) {
      this.#connect();
    } else if (this.#joined && this.#timer === undefined) {
      this.#socket.send('PING :peril');
      this.#after(ANSWER_WITHIN_MS, () => this.#fail(m('twitch.twitchWentSilent')));
    }
  }

  close(): void {
    const socket = this.#socket;
    this.#socket = undefined;
    this.#joined = false;
    this.#cancel();
    socket?.close(1000);
  }

  #connect(): void {
    const socket = new WebSocket(this.url);
    this.#socket = socket;
    let opened = false;
    // Joining a channel that does not exist gets no answer at all.
    this.#after(ANSWER_WITHIN_MS, () =>
      this.#fail(opened ? m('twitch.twitchNoChannel', { channel: this.channel }) : m('twitch.twitchDoesNotAnswer')),
    );
    socket.addEventListener('open', () => {
      if (socket !== this.#socket) return;
      opened = true;
      const nick = `justinfan${10_000 + Math.floor(Math.random() * 90_000)}`;
      for (const line of ['CAP REQ :twitch.tv/tags twitch.tv/commands', `NICK ${nick}`, `JOIN #${this.channel}`])
        socket.send(line);
    });
    socket.addEventListener('message', ({ data }) => {
      for (const line of String(data).split('\r\n')) if (line && socket === this.#socket) this.#read(parse(line));
    });
    for (const ending of ['close', 'error'] as const) {
      socket.addEventListener(ending, () => {
        if (socket === this.#socket)
          this.#fail(opened ? m('twitch.twitchDroppedConnection') : m('twitch.twitchCannotReached'));
      });
    }
  }

  #read(message: IrcMessage): void {
    const { command, params, tags } = message;
    if (this.#joined) this.#cancel();
    if (command === 'PING') {
      this.#socket?.send(`PONG :${params[0] ?? ''}`);
    } else if (command === 'PONG') {
      // Only a link that has lasted counts as recovered, or one that drops at once would be retried without a pause.
      this.#failures = 0;
    } else if (command === 'RECONNECT') {
      this.#fail(m('twitch.twitchAskedNew'));
    } else if (command === 'NOTICE' && !this.#joined) {
      this.#fail(
        tags['msg-id'] === 'msg_channel_suspended'
          ? m('twitch.twitchHasSuspended', { channel: this.channel })
          : m('twitch.twitchRefused', { why: params.at(-1) ?? '' }),
      );
    } else if (command === 'ROOMSTATE' && !this.#joined) {
      this.#joined = true;
      this.#cancel();
      this.listener.changed(null);
    } else if ((command === 'PRIVMSG' || command === 'USERNOTICE') && isOwn(message)) {
      const gift = giftIn(noticeIn(message));
      if (gift) this.listener.gifted(gift);
      const chat = command === 'PRIVMSG' && chatIn(message);
      if (chat) this.listener.heard(chat);
    }
    this.listener.received();
  }

  /** After the last quick retry, the next `check` tries again. */
  #fail(fault: Text): void {
    this.close();
    const wait = RETRY_MS[this.#failures++];
    if (wait !== undefined) this.#after(wait, () => this.#connect());
    this.listener.changed(fault);
  }

  #after(ms: number, step: () => void): void {
    this.#cancel();
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      step();
    }, ms);
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
