import type { Look } from './wire.ts';

export function showsDice({ layout, cardDice }: Look): boolean {
  return layout === 'card' ? cardDice : layout !== 'party';
}
