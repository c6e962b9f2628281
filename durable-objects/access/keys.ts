import { hashOf } from '../../src/protocol/proof.ts';
import { Problem } from '../../src/protocol/schemas.ts';
import { lookSchema } from '../../src/protocol/settings.ts';
import type { KeyRole } from '../../src/protocol/wire.ts';
import type { Actor } from '../../src/rules/core/rule-set.ts';
import { findCharacter, type GameState } from '../../src/rules/core/state.ts';
import { randomHex } from '../random.ts';
import type { KeyDetails, StoredKey } from '../storage/records.ts';
import type { Store } from '../storage/store.ts';
import { RateLimiter, RateLimiters } from './rate-limiter.ts';

export const MOST_KEYS = 100;
const COMMANDS_A_MINUTE = 60;
const OPEN_READS_A_MINUTE = 3000;
const WRONG_KEYS_A_MINUTE = 120;

export function playerOf({ character = '', name }: StoredKey, table: GameState): Actor {
  const played = findCharacter(table, character);
  return { name: played?.name ?? name, gm: false, plays: played ? [played.id] : [] };
}

/** A look that was stored before one of its fields existed gets that field's default. */
function withDefaults(key: StoredKey): StoredKey {
  return key.look ? { ...key, look: lookSchema.parse(key.look) } : key;
}

export class Keys {
  /** By hash, so that the time a lookup takes says nothing about any key. */
  readonly #keys: Map<string, StoredKey>;
  readonly #commands: RateLimiters = new RateLimiters();
  readonly #strangers: RateLimiter = new RateLimiter();
  readonly #wrong: RateLimiter = new RateLimiter();

  constructor(private readonly table: Store['keys']) {
    const keys = table.all().sort((a, b) => a.createdAt - b.createdAt);
    this.#keys = new Map(keys.map((key) => [key.hash, withDefaults(key)]));
  }

  get all(): StoredKey[] {
    return [...this.#keys.values()];
  }

  find(id: string): StoredKey | undefined {
    return this.all.find((key) => key.id === id);
  }

  require(id: string): StoredKey {
    const key = this.find(id);
    if (!key) throw new Problem(404, 'unknown_key', 'There is no such key. It may have been revoked already.');
    return key;
  }

  knows(secret: string): boolean {
    return this.#keys.has(hashOf(secret));
  }

  /** The key, if it is one of this stream's and may do this. */
  admit(secret: string, roles: readonly KeyRole[], now: number): StoredKey {
    const key = this.#keys.get(hashOf(secret));
    if (key && roles.includes(key.role)) return key;
    if (!this.#wrong.take(WRONG_KEYS_A_MINUTE, now))
      throw new Problem(429, 'slow_down', 'Too many wrong keys. Wait a minute and try again.');
    if (key)
      throw new Problem(
        403,
        'wrong_key',
        `That is a key for ${key.role === 'overlay' ? 'an' : 'a'} ${key.role}, and it cannot do this.`,
      );
    throw new Problem(401, 'bad_key', 'That key is missing, wrong or revoked. Get a new link from the GM page.');
  }

  /** Keeps a leaked player's key from filling the log. */
  pace({ id }: StoredKey, now: number): void {
    if (!this.#commands.take(id, COMMANDS_A_MINUTE, now))
      throw new Problem(429, 'slow_down', `The limit is ${COMMANDS_A_MINUTE} commands a minute. Wait a moment.`);
  }

  /** Reads that need no key must never crowd out the table. */
  paceStrangers(now: number): void {
    if (!this.#strangers.take(OPEN_READS_A_MINUTE, now))
      throw new Problem(429, 'slow_down', 'Too many people are asking at once. Try again in a moment.');
  }

  issue(details: KeyDetails, now: number): { key: StoredKey; secret: string } {
    const secret = randomHex(20);
    const createdAt = Math.max(now, (this.all.at(-1)?.createdAt ?? 0) + 1);
    const key = {
      ...details,
      id: randomHex(6),
      hash: hashOf(secret),
      secret: details.role === 'gm' ? null : secret,
      createdAt,
    };
    this.save(key);
    return { key, secret };
  }

  save(key: StoredKey): void {
    this.table.put(key.id, key);
    this.#keys.set(key.hash, withDefaults(key));
  }

  revoke(key: StoredKey): void {
    if (key.role === 'gm' && this.all.filter(({ role }) => role === 'gm').length === 1) {
      throw new Problem(400, 'last_key', 'That is the only GM key. Add another device first.');
    }
    this.table.delete(key.id);
    this.#keys.delete(key.hash);
  }
}

export function bearerOf(request: Request): string {
  return /^Bearer +(.+)$/i.exec(request.headers.get('Authorization') ?? '')?.[1] ?? '';
}
