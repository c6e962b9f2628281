/** The manifest of Peril's module for Foundry VTT. Raise its version with any change under foundry/. */
export const FOUNDRY_MODULE = {
  id: 'peril',
  title: 'Peril',
  description: 'Sends public rolls, hit points and death saves to your Peril overlay.',
  version: '1.0.0',
  compatibility: { minimum: '12' },
  esmodules: ['peril.js'],
};
