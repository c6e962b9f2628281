// The overlay fills these in itself, so in any language they have values and no plurals.

export const overlay = {
  'overlay.more': '{count} more',
  'overlay.moreDice': '+{count} more',
  'overlay.moreFromChat': '{count} more from chat',
  'overlay.mostly': 'Mostly',
  'overlay.natural': 'Natural {face}',
  'overlay.total': 'Total {total}',
  'overlay.defeated': 'Defeated',
  'overlay.advice': 'Chat’s advice to {name}',
  'overlay.callCoin': 'Call the coin for {name}',
  'overlay.callFate': 'Call the fate of {name}',
  'overlay.coinDecides': 'The coin decides for',
  'overlay.calledIt': '{right} of {all} in chat called it',
  'overlay.calls': 'Chat calls {heads} heads, {tails} tails',
  'overlay.heads': 'Heads',
  'overlay.tails': 'Tails',
  'overlay.realDice': 'Real dice',
  'overlay.seal': 'Roll {roll} · {seal}',
} as const;
