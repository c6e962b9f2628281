// What every control on a GM's or a player's page works through: sending, asking first, and saying what happened.
import { createContext, type VNode } from 'preact';
import { useContext, useEffect } from 'preact/hooks';
import type { Answer, Card, Command, FoeCard, LegalMoves, Seen } from '../../../protocol/wire.ts';
import type { Reply, StreamCall } from './api.ts';

/** The game as this page shows it. */
export interface Showing {
  party: Card[];
  foes: FoeCard[];
  moves: LegalMoves;
  seen: Seen;
  /** Dice are in the air, and the rest is from before they were thrown. */
  held: boolean;
}

export type SeenCommand = Command & { seen?: Seen };

export interface Commands extends Showing {
  sheetOpen: boolean;
  said: Answer | undefined;
  /** Calls a route of this stream. */
  ask<T>(call: StreamCall<T>): Promise<Reply<T>>;
  /** The same, and says what happened. */
  call<T>(call: StreamCall<T>): Promise<Reply<T>>;
  /** If it is obeyed, the sheet that it came from closes. */
  send(command: SeenCommand): Promise<Answer>;
  open(title: string, content: VNode): void;
  /** `why` is said, unless the sheet's own command is what ended it. */
  close(why?: string): void;
  say(answer: Answer | undefined): void;
  /** What was refused is being mended. */
  withdrawRefusal(): void;
}

export const CommandContext = createContext<Commands | null>(null);

export function useCommands(): Commands {
  const commands = useContext(CommandContext);
  if (!commands) throw new Error('No command context');
  return commands;
}

/** Closes the sheet once its reason has gone. */
export function useWhile(stands: boolean, why: string): void {
  const { close } = useCommands();
  useEffect(() => {
    if (!stands) close(why);
  }, [stands]);
}
