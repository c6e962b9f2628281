import type { Message } from '../protocol/wire.ts';

/** Something for the side feed. */
export type Aside = Extract<Message, { type: 'fun' | 'crowd' | 'note' }> & { id: number; at: number };

export const ASIDE_MS = 7000;
export const MOST_ASIDES = 4;
