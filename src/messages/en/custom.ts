export const custom = {
  'custom.yourOwnTable': 'Your own table',
  'custom.pasteOrUpload': 'Paste or upload the injury table that your group already uses.',
  'custom.theInjuryTable': 'The injury table',
  'custom.injuryCount': '{count} {count, plural, one {injury} other {injuries}}',
  'custom.unhurt': 'Unhurt',
  'custom.roll': 'Roll',
  'custom.groupRoll': 'Group roll',
  'custom.dyingCannotRoll': '{name} is dying, and cannot roll until the GM stabilizes them or the coin falls.',
  'custom.onlyGmGives': 'Only the GM gives a roll a modifier. Just roll.',
} as const;
