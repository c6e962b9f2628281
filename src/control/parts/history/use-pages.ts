import { useState } from 'preact/hooks';
import type { Reply } from '../commands/api.ts';
import { useAsked } from '../hooks/use-asked.ts';
import { language } from '../words.ts';

interface Page<Line> {
  lines: Line[];
  older: number | null;
}

export interface Pages<First, Line> {
  first: Reply<First> | undefined;
  lines: Line[];
  fault: string;
  /** Undefined at the end. */
  more: (() => Promise<void>) | undefined;
}

/** A list that is newest first. Older pages are added below, so the reader keeps their place as `inputs` change. */
export function usePages<First extends Page<{ n: number }>>(
  load: (before: number | undefined) => Promise<Reply<First>>,
  inputs: unknown[],
): Pages<First, First['lines'][number]> {
  const [read, setRead] = useState<Page<First['lines'][number]> & { upTo: number; spoken: string }>();
  const [fault, setFault] = useState('');
  const first = useAsked(() => load(undefined), inputs);
  if (!first?.ok) return { first, lines: [], fault, more: undefined };
  const reached = first.older ?? 0;
  // If more than a page has happened since, what was read before no longer joins on.
  const joined = read?.spoken === language() && read.upTo >= reached - 1 ? read : undefined;
  const lines = [...first.lines, ...(joined?.lines.filter(({ n }) => n < reached) ?? [])];
  const { older } = joined ?? first;
  const more = async (): Promise<void> => {
    const reply = await load(older ?? undefined);
    if (reply.ok)
      setRead({
        lines: [...lines, ...reply.lines],
        older: reply.older,
        upTo: Math.max(lines[0]?.n ?? 0, reached - 1),
        spoken: language(),
      });
    setFault(reply.ok ? '' : reply.reply);
  };
  return { first, lines, fault, more: older === null ? undefined : more };
}
