import type { Presentation } from '../../src/protocol/wire.ts';
import { randomHex } from '../platform/random.ts';
import type { Store } from '../storage/store.ts';

/** The sounds that the GM has uploaded, as `data:` URLs. */
export class Sounds {
  constructor(private readonly store: Pick<Store, 'documents' | 'read' | 'write' | 'erase' | 'transaction'>) {}

  get addresses(): Presentation['sounds'] {
    return this.#each((id) => `/api/streams/${this.store.documents.identity.value.id}/sounds/${id}`);
  }

  get files(): Presentation['sounds'] {
    return this.#each((id) => this.file(id));
  }

  file(id: string): string | undefined {
    return this.store.read(`sound ${id}`);
  }

  /** Null brings back Peril's own. */
  change(moment: string, file: string | null): void {
    const { [moment]: old, ...kept } = this.store.documents.sounds.value;
    const id = randomHex(12);
    this.store.transaction(() => {
      if (old) this.store.erase(`sound ${old}`);
      if (file) this.store.write(`sound ${id}`, file);
      this.store.documents.sounds.set(file ? { ...kept, [moment]: id } : kept);
    });
  }

  #each(read: (id: string) => string | undefined): Presentation['sounds'] {
    return Object.fromEntries(
      Object.entries(this.store.documents.sounds.value).map(([moment, id]) => [moment, read(id) ?? '']),
    );
  }
}
