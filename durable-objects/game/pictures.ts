import type { ArtSlot } from '../../src/protocol/appearance.ts';
import type { Art } from '../../src/protocol/wire.ts';
import { randomHex } from '../platform/random.ts';
import type { Store } from '../storage/store.ts';

type Ids = Partial<Record<string, string>>;

/** The uploaded pictures, and which of them are the show's own art. Each comes and goes as a `data:` URL. */
export class Pictures {
  constructor(private readonly store: Pick<Store, 'documents' | 'portraits' | 'transaction'>) {}

  get art(): Art {
    return this.addressesOf(this.store.documents.art.value);
  }

  /** Of every picture that is in use. */
  get ids(): string[] {
    const { likenesses, art } = this.store.documents;
    const portraits = Object.values(likenesses.value).map(({ portrait, portraits }) => ({ portrait, ...portraits }));
    return [...portraits, art.value].flatMap((ids) => Object.values(ids).flatMap((id) => id ?? []));
  }

  file(id: string): string | undefined {
    return this.store.portraits.get(id);
  }

  addressOf(id: string): string {
    return `/api/streams/${this.store.documents.identity.value.id}/portraits/${id}`;
  }

  addressesOf(ids: Ids): Ids {
    return Object.fromEntries(Object.entries(ids).map(([name, id = '']) => [name, this.addressOf(id)]));
  }

  changeArt(slot: ArtSlot, picture: string | null): void {
    const { art } = this.store.documents;
    this.store.transaction(() => art.set(this.replace(art.value, { [slot]: picture })));
  }

  /** Stores each new picture in place of the old one of that name, and gives the ids then. Null takes one away. */
  replace(old: Ids, pictures: Partial<Record<string, string | null>>): Ids {
    const ids = { ...old };
    for (const [name, picture] of Object.entries(pictures).filter(([, picture]) => picture !== undefined)) {
      this.store.portraits.delete(old[name] ?? '');
      delete ids[name];
      if (!picture) continue;
      ids[name] = randomHex(12);
      this.store.portraits.put(ids[name], picture);
    }
    return ids;
  }
}
