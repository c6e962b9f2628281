// What every control on a GM's or a player's page works through: sending, asking first, and saying what happened.
import { createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Answer, Card, Command, LegalMove } from '../../protocol/wire.ts';
import type { Reply, StreamCall } from './api.ts';

export interface Commands {
  busy: boolean;
  party: Card[];
  /** Calls a route of this stream. */
  ask<T>(call: StreamCall<T>): Promise<Reply<T>>;
  /** The same, and says what happened. */
  call<T>(call: StreamCall<T>): Promise<Reply<T>>;
  send(command: Command): Promise<Answer>;
  play(move: LegalMove): void;
  open(title: string, content: VNode): void;
  close(): void;
  say(answer: Answer): void;
}

export const CommandContext = createContext<Commands | null>(null);

export function useCommands(): Commands {
  const commands = useContext(CommandContext);
  if (!commands) throw new Error('No command context');
  return commands;
}
