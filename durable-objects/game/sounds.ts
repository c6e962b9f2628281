import type { Presentation } from '../../src/protocol/wire.ts';
import { randomHex } from '../platform/random.ts';
import type { Documents } from '../storage/documents.ts';
import type { Document, Store } from '../storage/store.ts';

/** The sounds that the GM has uploaded, as `data:` URLs. */
export class Sounds {
  readonly #ids: Document<Documents['sounds']>;

  constructor(private readonly store: Pick<Store, 'document' | 'read' | 'write' | 'erase' | 'transaction'>) {
    this.#ids = store.document('sounds', {});
  }

  addressesIn(streamId: string): Presentation['sounds'] {
    return this.#each((id) => `/api/streams/${streamId}/sounds/${id}`);
  }

  get files(): Presentation['sounds'] {
    return this.#each((id) => this.file(id));
  }

  file(id: string): string | undefined {
    return this.store.read(`sound ${id}`);
  }

  /** Null brings back Peril's own. */
  change(moment: string, file: string | null): void {
    const { [moment]: old, ...kept } = this.#ids.value;
    const id = randomHex(12);
    this.store.transaction(() => {
      if (old) this.store.erase(`sound ${old}`);
      if (file) this.store.write(`sound ${id}`, file);
      this.#ids.set(file ? { ...kept, [moment]: id } : kept);
    });
  }

  #each(read: (id: string) => string | undefined): Presentation['sounds'] {
    return Object.fromEntries(Object.entries(this.#ids.value).map(([moment, id]) => [moment, read(id) ?? '']));
  }
}
