import { useEffect, useReducer, useRef } from 'preact/hooks';

export interface Slot<Item> {
  key: string;
  item: Item;
  /** When it left the list. It holds its place so that those after it do not move. */
  goneAt?: number | undefined;
}

/** Keeps a list in the order that it arrived. With `lingerMs`, an empty place is closed after that long, or taken by a newcomer. */
export function useSlots<Item>(items: Item[], keyOf: (item: Item) => string, lingerMs?: number): Slot<Item>[] {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const kept = useRef<Slot<Item>[]>([]);
  const now = performance.now();
  const current = new Map(items.map((item) => [keyOf(item), item]));
  const slots = kept.current
    .map(({ key, item, goneAt = now }): Slot<Item> => {
      const live = current.get(key);
      current.delete(key);
      return live ? { key, item: live } : { key, item, goneAt };
    })
    .filter(({ goneAt = now }) => now - goneAt < (lingerMs ?? Number.POSITIVE_INFINITY));
  for (const [key, item] of current) {
    const empty = lingerMs === undefined ? -1 : slots.findIndex(({ goneAt }) => goneAt !== undefined);
    slots[empty < 0 ? slots.length : empty] = { key, item };
  }
  while (slots.at(-1)?.goneAt !== undefined) slots.pop();
  kept.current = slots;
  const closesAt = Math.min(
    ...slots.map(({ goneAt = Number.POSITIVE_INFINITY }) => goneAt + (lingerMs ?? Number.POSITIVE_INFINITY)),
  );
  useEffect(() => {
    if (!Number.isFinite(closesAt)) return;
    const timer = setTimeout(redraw, closesAt - performance.now() + 5);
    return () => clearTimeout(timer);
  }, [closesAt]);
  return slots;
}
