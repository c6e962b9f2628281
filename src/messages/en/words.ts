// Words that are English in commands and in storage, and are shown too. A language has these under `words`, with those of the games' files and the starter tables.

export const WORDS: string[] = [
  // Whirlwind.
  ...['fitness', 'dexterity', 'charisma', 'learning', 'awareness', 'check', 'challenge'],
  // Old-school injuries.
  ...[
    'minor',
    'major',
    'permanent',
    'head',
    'spine',
    'arm',
    'leg',
    'painful',
    'cosmetic',
    'sword',
    'shield',
    'sword arm',
    'shield arm',
    'light',
    'serious',
  ],
  // Fifth edition.
  ...['plain', 'advantage', 'disadvantage', 'successes', 'failures'],
  // How a character is, and what a row does.
  ...['active', 'dying', 'resting', 'dead', 'injury', 'nothing'],
  // Lengths of rest.
  ...['hour', 'hours', 'day', 'days', 'week', 'weeks', 'month', 'months', 'year', 'years'],
  // Counters and foes.
  ...['everyone', 'player', 'gm', 'number', 'pips', 'bar', 'numbers', 'name', 'off'],
  // Links and sources of chat.
  ...[
    'overlay',
    'bot',
    'button',
    'tool',
    'Twitch chat',
    'Twitch events',
    'Twitch replies',
    'Twitch markers',
    'Channel points',
    'Refunds',
  ],
  // Types of damage.
  ...[
    'acid',
    'bludgeoning',
    'cold',
    'fire',
    'force',
    'lightning',
    'necrotic',
    'piercing',
    'poison',
    'psychic',
    'radiant',
    'slashing',
    'thunder',
    'bleed',
    'electricity',
    'magic',
    'mental',
    'physical',
    'sonic',
    'spirit',
    'vitality',
    'void',
  ],
];
