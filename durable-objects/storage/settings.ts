import type { Settings } from '../../src/protocol/settings.ts';
import type { Document, Store } from './store.ts';
import { laidOver, SETTINGS } from './upgrade.ts';

export class StreamSettings implements Document<Settings> {
  value: Settings;

  constructor(
    private readonly store: Store,
    private readonly changed: (was: Settings) => void,
  ) {
    this.value = SETTINGS.read(store.require('settings'));
  }

  set(settings: Settings): void {
    const was = this.value;
    this.store.write('settings', laidOver(this.store.read('settings'), settings));
    this.value = settings;
    this.changed(was);
  }
}
