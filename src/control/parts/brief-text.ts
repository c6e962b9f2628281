import type { Card } from '../../protocol/wire.ts';

/** For a single line, which a long name would fill. */
export function withBriefNames(text: string, party: Card[]): string {
  return [...party]
    .sort((a, b) => b.name.length - a.name.length)
    .reduce((text, { name, brief }) => (brief.length < name.length ? text.split(name).join(brief) : text), text);
}
