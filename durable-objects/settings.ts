import { type Settings, settingsSchema } from '../src/protocol/settings.ts';
import type { Document, Store } from './storage/store.ts';

export class StreamSettings implements Document<Settings> {
  value: Settings;

  constructor(
    private readonly store: Store,
    private readonly changed: (was: Settings) => void,
  ) {
    this.value = settingsSchema.parse(store.require('settings'));
  }

  set(settings: Settings): void {
    const was = this.value;
    this.store.write('settings', settings);
    this.value = settings;
    this.changed(was);
  }
}
