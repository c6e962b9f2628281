// Events in the shapes that Beyond20's docs/api.md gives. The extension itself has not been tried.
export const sheetOf = (name, more) => ({
  name,
  type: 'Character',
  hp: 20,
  'max-hp': 30,
  'temp-hp': 0,
  exhaustion: 0,
  ...more,
});

export const dice = (faces, ...rolls) => ({
  faces,
  rolls: rolls.map((roll) => ({ roll: Math.abs(roll), discarded: roll < 0 })),
});

export const hpUpdate = (character) => ['Beyond20_UpdateHP', [{ action: 'hp-update', character }]];
export const conditions = (character) => ['Beyond20_UpdateConditions', [{ action: 'conditions-update', character }]];
export const deathSave = (character, rolls, { whisper = 0, type = 'death-save', rendered } = {}) => [
  'Beyond20_RenderedRoll',
  [
    {
      action: 'rendered-roll',
      request: { type, character, whisper },
      character,
      whisper,
      rendered,
      attack_rolls: rolls,
    },
  ],
];
