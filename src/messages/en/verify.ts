export const verify = {
  'verify.notRecord': 'Roll {roll} is not a roll’s record.',
  'verify.outOfOrder': 'Roll {roll} is missing or out of order: roll {n} stands in its place.',
  'verify.opensChain': 'Roll {roll} opens a chain, and so should hold no dice.',
  'verify.wrongSecret': 'Roll {roll} does not use the secret that was promised for it.',
  'verify.wrongFace': 'Roll {roll} shows a {face} that its secret does not give.',
  'verify.doesNotFollow': 'Roll {roll} does not follow from the roll before it.',
  'verify.changed': 'Roll {roll} has been changed since it was sealed.',
  'verify.cutShort': 'Roll {roll} is missing: the chain has been cut short.',
  'verify.nearest': 'The nearest is: Roll {roll} · {seal}. Compare that with the stream.',
  'verify.rewritten':
    'Roll {roll} is not the one that was seen earlier: {typed, select, true {check that you typed it as it was shown. If you did, } other {}}it, or a roll before it, has been rewritten.',
  'verify.notYet':
    'The chain is sound up to roll {roll}, and does not hold {seal}. If the roll was made just now, check again in a minute. If it never appears, the chain has been cut short or rewritten.',
  'verify.mistyped': 'That seal looks mistyped.',
  'verify.early': 'That seal is not in the record yet.',
  'verify.failed': 'The dice do not check out.',
  'verify.passed': 'The dice check out, up to roll {roll} · {seal}.',
  'verify.own':
    'Rolls that Peril threw: {count}. Each was fixed before anyone asked for it, and none has been changed, dropped or moved since any seal that you saw on stream and have checked.',
  'verify.typedIn': 'Rolls that the GM typed in from real dice: {count}. Nothing can vouch for those.',
  'verify.imported': 'The campaign was imported at roll {roll}, and a new chain of secrets starts there.',
  'verify.undone': 'Rolls that the GM undid: {count}, by the log. They stay in the chain.',
  'verify.limits': 'This does not show that the server’s owner never looked at the next roll.',
  'verify.fileEnd': 'The file’s chain should end at roll {roll} with another seal, so rolls were dropped or rewritten.',
} as const;
