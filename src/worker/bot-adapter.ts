import type { BotLine } from '../../durable-objects/chat/bots.ts';
import type { Chatter } from '../chat/roles.ts';
import type { Env } from './env.ts';

interface Tools {
  env: Env;
  /** Whether this line would be taken differently from a viewer's, if its chatter is who they seem. */
  needsRights(text: string, chatter: Chatter): Promise<boolean>;
}

/** Reads one bot's request. */
export type BotAdapter = (query: URLSearchParams, headers: Headers, tools: Tools) => BotLine | Promise<BotLine>;
