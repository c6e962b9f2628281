import type { Text } from '../../src/messages/text.ts';
import type { GiftKind, GiftView } from '../../src/protocol/gifts.ts';

export interface Gift extends Pick<GiftView, 'id' | 'at' | 'boon' | 'status'> {
  kind: GiftKind;
  amount: number;
  /** Empty if they gave no name. */
  from: string;
  /** They are not to be named on air. */
  muted?: boolean;
  /** The same for one giver, whichever source tells of them. */
  giver: string;
  /** The id that each source knows it by. */
  reports: Record<string, string>;
  /** It has none if it only went towards a goal, or bought nothing. */
  command?: string | undefined;
  character?: string | undefined;
  why?: Text | undefined;
  /** The log entry that gave it. For one towards a goal, the next entry. */
  entry?: number | undefined;
  /** For channel points, Twitch's id of the reward. Once Twitch has been told that they are spent, it has none. */
  rewardId?: string | undefined;
}

/** Every gift, in the order that they came. */
export class GiftTable {
  constructor(private readonly sql: SqlStorage) {}

  get(id: string): Gift | undefined {
    return this.#gifts('WHERE id = ?', id)[0];
  }

  /** Newest first. */
  latest(most: number = -1): Gift[] {
    return this.#gifts('ORDER BY n DESC LIMIT ?', most);
  }

  /** Those from one giver among the latest few hundred, oldest first. */
  latelyFrom(giver: string): Gift[] {
    return this.#gifts("WHERE n > (SELECT max(n) FROM gifts) - 500 AND json ->> 'giver' = ? ORDER BY n", giver);
  }

  waiting(most: number = -1): Gift[] {
    return this.#gifts('WHERE waits ORDER BY n LIMIT ?', most);
  }

  get countWaiting(): number {
    return this.sql.exec<{ count: number }>('SELECT count(*) AS count FROM gifts WHERE waits').one().count;
  }

  givenIn(first: number, last: number): Gift[] {
    return this.#gifts('WHERE entry BETWEEN ? AND ? ORDER BY entry, n', first, last);
  }

  put(gift: Gift): void {
    const query = `INSERT INTO gifts (id, waits, entry, json) VALUES (?, ?, ?, ?)
      ON CONFLICT (id) DO UPDATE SET waits = excluded.waits, entry = excluded.entry, json = excluded.json`;
    this.sql.exec(query, gift.id, Number(gift.status === 'waiting'), gift.entry ?? null, JSON.stringify(gift));
  }

  #gifts(clauses: string, ...bound: (string | number)[]): Gift[] {
    const rows = this.sql.exec<{ json: string }>(`SELECT json FROM gifts ${clauses}`, ...bound).toArray();
    return rows.map(({ json }) => JSON.parse(json));
  }
}
