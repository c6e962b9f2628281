import { type Locale, render } from '../../src/messages/render.ts';
import { gameWord, m } from '../../src/messages/text.ts';
import { hashOf } from '../../src/protocol/proof.ts';
import { MOST_KEYS, Problem } from '../../src/protocol/schemas.ts';
import type { KeyRole } from '../../src/protocol/wire.ts';
import type { Actor } from '../../src/rules/core/model/command.ts';
import { findCharacter, type GameState } from '../../src/rules/core/model/state.ts';
import { randomHex } from '../platform/random.ts';
import { Signal } from '../platform/signal.ts';
import type { KeyDetails, StoredKey } from '../storage/records.ts';
import type { Store } from '../storage/store.ts';
import { LOOK, laidOver } from '../storage/upgrade.ts';
import { RateLimiter } from './rate-limiter.ts';

const WRONG_KEYS_A_MINUTE = 120;

export function playerOf({ character = '', name }: StoredKey, table: GameState): Actor {
  const played = findCharacter(table, character);
  return { name: played?.name ?? name, gm: false, plays: played ? [played.id] : [] };
}

function withLook(key: StoredKey): StoredKey {
  return key.role === 'overlay' ? { ...key, look: LOOK.read(key.look) } : key;
}

export function newKey(details: KeyDetails, createdAt: number): { key: StoredKey; secret: string } {
  const secret = randomHex(20);
  const kept = details.role === 'gm' ? null : secret;
  return { key: { ...details, id: randomHex(6), hash: hashOf(secret), secret: kept, createdAt }, secret };
}

export class Keys {
  /** By hash, so that the time a lookup takes says nothing about any key. */
  readonly #keys: Map<string, StoredKey>;
  readonly #wrong: RateLimiter = new RateLimiter();
  readonly changed: Signal = new Signal();
  /** The secret of the key with this id no longer works. */
  readonly revoked: Signal<[id: string]> = new Signal();

  constructor(private readonly table: Store['keys']) {
    const keys = table.all();
    this.#keys = new Map(keys.map((key) => [key.hash, withLook(key)]));
  }

  get all(): StoredKey[] {
    return [...this.#keys.values()].sort((a, b) => a.createdAt - b.createdAt);
  }

  find(id: string): StoredKey | undefined {
    return this.all.find((key) => key.id === id);
  }

  require(id: string): StoredKey {
    const key = this.find(id);
    if (!key) throw new Problem(404, 'unknown_key', m('server.noSuchLink'));
    return key;
  }

  /** The key, if it is one of this stream's and may do this. */
  admit(secret: string, roles: readonly KeyRole[], now: number): StoredKey {
    const key = this.#keys.get(hashOf(secret));
    if (key && roles.includes(key.role)) return key;
    if (!this.#wrong.take(WRONG_KEYS_A_MINUTE, now)) throw new Problem(429, 'slow_down', m('server.tooManyWrong'));
    if (key)
      throw new Problem(
        403,
        'wrong_key',
        m('server.linkCannotDo', { overlay: key.role === 'overlay', role: gameWord(key.role) }),
      );
    throw new Problem(401, 'bad_key', m('server.linkCutShort'));
  }

  issue(details: KeyDetails, now: number): { key: StoredKey; secret: string } {
    this.#checkRoom(1);
    return this.#add(details, now);
  }

  /** The key for each of these buttons or players, made where there is none yet. */
  ensure(wanted: KeyDetails[], now: number): StoredKey[] {
    const held = ({ role, command, character }: KeyDetails): StoredKey | undefined =>
      this.all.find((key) => key.role === role && key.command === command && key.character === character);
    this.#checkRoom(wanted.filter((details) => !held(details)).length);
    return wanted.map((details) => held(details) ?? this.#add(details, now).key);
  }

  /** The owner must always be able to get back in, so at the limit the oldest GM key gives way to the new one. */
  recover(now: number, locale: Locale): string {
    const revoked = this.#keys.size >= MOST_KEYS ? this.all.find(({ role }) => role === 'gm') : undefined;
    const { secret } = this.#add({ role: 'gm', name: render(m('server.openedSetupKey'), locale) }, now);
    if (revoked) this.revoke(revoked);
    return secret;
  }

  /** Other GM keys go, and the rest keep all but their secrets. Gives the keys that no longer work. */
  replaceAllBut(own: StoredKey): StoredKey[] {
    const others = this.all.filter(({ id }) => id !== own.id);
    for (const key of others) {
      if (key.role === 'gm') {
        this.revoke(key);
      } else {
        const { hash, secret } = newKey(key, key.createdAt).key;
        // A thief may have tied an unused bot key to a channel of their own.
        this.revoked.emit(key.id);
        this.#keys.delete(key.hash);
        this.save({ ...key, hash, secret, channel: undefined });
      }
    }
    return others;
  }

  save(key: StoredKey): void {
    this.table.put(key.id, laidOver(this.table.get(key.id), key));
    this.#keys.set(key.hash, withLook(key));
    this.changed.emit();
  }

  revoke(key: StoredKey): void {
    if (key.role === 'gm' && this.all.filter(({ role }) => role === 'gm').length === 1) {
      throw new Problem(400, 'last_key', m('server.onlyGmLink'));
    }
    this.table.delete(key.id);
    this.#keys.delete(key.hash);
    this.revoked.emit(key.id);
  }

  #checkRoom(more: number): void {
    if (this.#keys.size + more > MOST_KEYS)
      throw new Problem(400, 'over_limit', m('server.limitLinks', { most: MOST_KEYS }));
  }

  #add(details: KeyDetails, now: number): { key: StoredKey; secret: string } {
    const issued = newKey(details, Math.max(now, (this.all.at(-1)?.createdAt ?? 0) + 1));
    this.save(issued.key);
    return issued;
  }
}

export function bearerOf(request: Request): string {
  return /^Bearer +(.+)$/i.exec(request.headers.get('Authorization') ?? '')?.[1] ?? '';
}
