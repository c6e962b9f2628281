import { HOUR, MINUTE, SECOND } from './limits.ts';

export function listed(items: readonly string[], joiner: string = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

export function namesOf(characters: readonly { name: string }[], joiner?: string): string {
  return listed(
    characters.map(({ name }) => name),
    joiner,
  );
}

export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** As it stands in a sum: "+ 2". */
export function added(amount: number): string {
  return amount < 0 ? `− ${-amount}` : `+ ${amount}`;
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** A length of time in words: "1 hour 10 minutes". */
export function spoken(ms: number): string {
  const whole = Math.ceil(ms / SECOND) * SECOND;
  const parts: [number, string][] = [
    [Math.floor(whole / HOUR), 'hour'],
    [Math.floor((whole % HOUR) / MINUTE), 'minute'],
    [(whole % MINUTE) / SECOND, 'second'],
  ];
  const said = parts.filter(([count]) => count > 0).map(([count, unit]) => counted(count, unit));
  return said.join(' ') || '0 seconds';
}

/** Quotes what somebody typed, short enough to leave room for the advice. */
export function quoted(text: string): string {
  const letters = [...text];
  return `“${letters.length > 40 ? `${letters.slice(0, 40).join('')}…` : text}”`;
}

/** Pieces of text as sentences, whether or not whoever typed them put the full stop. The last is left as it is. */
export function sentences(pieces: readonly string[]): string {
  return pieces
    .filter(Boolean)
    .map((piece, i, all) => (i < all.length - 1 ? stopped(piece) : piece))
    .join(' ');
}

export function stopped(text: string): string {
  return text.replace(/[^.!?…。]$/u, '$&.');
}
