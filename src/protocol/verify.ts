// Checks a dice chain, in a viewer's browser, in a terminal, or on import.
import { distance } from 'fastest-levenshtein';
import { faceOf, hashOf, hashRecord, type RollRecord, type RollsPage } from './proof.ts';
import { sealOf } from './seal.ts';

/** A head that was seen earlier, on stream or on an earlier visit. */
export interface Head {
  n?: number | undefined;
  /** Its hash, or the first digits of it. */
  hash: string;
  /** A person copied it from the stream, so it may be mistyped, or ahead of what is public. */
  typed?: boolean;
}

export type Verdict =
  | { ok: true; rolls: number; tableRolls: number; undone: number; restarts: number[]; head: string }
  /** With `doubt`, the chain is sound in itself, and only a typed seal could not be found in it. */
  | { ok: false; roll: number; why: string; doubt?: 'mistyped' | 'early' };

/** How many slips in a seal are still taken for a typing mistake. */
const MOST_SLIPS = 2;

/** Two digits that change places are one slip, although they are two edits. */
function isSlipFor(typed: string, seal: string): boolean {
  const sorted = (digits: string): string => [...digits].sort().join('');
  return distance(typed, seal) <= MOST_SLIPS * (sorted(typed) === sorted(seal) ? 2 : 1);
}

/** Reads a head as the overlay shows it: "Roll 12 · 9f86d081884c7d65". */
export function readHead(typed: string): Head | undefined {
  const match = /^(?:(?:roll\s*)?(\d{1,9})[\s·•:,.-]+)?([0-9a-f]{12,64})$/.exec(
    typed.normalize('NFKC').trim().toLowerCase(),
  );
  return match?.[2] ? { n: match[1] ? Number(match[1]) : undefined, hash: match[2] } : undefined;
}

function isRecord(record: RollRecord | undefined): record is RollRecord {
  const isDie = (die: RollRecord['dice'][number]): boolean =>
    Number.isInteger(die?.sides) && die.sides >= 1 && die.sides <= 1000 && (!die.coin || die.sides === 2);
  return (
    ['start', 'rolled', 'table'].includes(record?.kind ?? '') && Array.isArray(record?.dice) && record.dice.every(isDie)
  );
}

function faultIn(record: RollRecord | undefined, before: RollRecord | undefined): string | undefined {
  if (!isRecord(record)) return 'is not a roll’s record';
  const { n, kind, dice, secret, prev, hash } = record;
  if (n !== (before?.n ?? -1) + 1) return `is missing or out of order: roll ${n} stands in its place`;
  if (kind === 'start') {
    if (dice.length > 0) return 'opens a chain, and so should hold no dice';
  } else if (hashOf(String(secret)) !== before?.next) {
    return 'does not use the secret that was promised for it';
  }
  const wrong = kind === 'rolled' ? dice.findIndex(({ sides, face }, i) => face !== faceOf(secret, n, i, sides)) : -1;
  if (wrong >= 0) return `shows a ${dice[wrong]?.face} that its secret does not give`;
  if (prev !== (before?.hash ?? '')) return 'does not follow from the roll before it';
  return hash === hashRecord(record) ? undefined : 'has been changed since it was sealed';
}

/** Takes a chain one record at a time, so that a long one need not be held. */
export class Verifier {
  #last: RollRecord | undefined;
  #failure: (Verdict & { ok: false }) | undefined;
  #unseen: Head[];
  #tableRolls: number = 0;
  /** For a head that is nearly some record's, that record. */
  readonly #nearest: Map<Head, RollRecord> = new Map();
  readonly #entries: number[] = [];
  readonly #undone: Set<number> = new Set();
  readonly #restarts: number[] = [];

  constructor(heads: Head[] = []) {
    this.#unseen = heads;
  }

  add(record: RollRecord): void {
    if (this.#failure) return;
    const roll = (this.#last?.n ?? -1) + 1;
    const fault = faultIn(record, this.#last);
    if (fault) {
      this.#failure = { ok: false, roll, why: `Roll ${roll} ${fault}.` };
      return;
    }
    this.#unseen = this.#unseen.filter(({ n = roll, hash }) => n !== roll || !record.hash.startsWith(hash));
    for (const head of this.#unseen) {
      const digits = sealOf(head.hash);
      if (head.typed && isSlipFor(digits, record.hash.slice(0, digits.length))) this.#nearest.set(head, record);
    }
    if (record.kind !== 'start') this.#entries.push(record.entry);
    if (record.kind === 'table') this.#tableRolls++;
    if (record.kind === 'start' && roll > 0) this.#restarts.push(roll);
    this.#last = record;
  }

  /** Notes that a log entry was undone, and with it any roll that it made. */
  undo(entry: number): void {
    this.#undone.add(entry);
  }

  get verdict(): Verdict {
    if (this.#failure) return this.#failure;
    const last = this.#last;
    const roll = (last?.n ?? -1) + 1;
    if (!last) return { ok: false, roll, why: 'Roll 0 is missing: the chain has been cut short.' };
    // A doubt about one head must not hide proof against another.
    const failures = this.#unseen.map((head) => this.#whyUnseen(head, roll));
    const failure = failures.find(({ doubt }) => !doubt) ?? failures[0];
    if (failure) return failure;
    const undone = this.#entries.filter((entry) => this.#undone.has(entry)).length;
    return { ok: true, rolls: last.n, tableRolls: this.#tableRolls, undone, restarts: this.#restarts, head: last.hash };
  }

  /** Why a head is not in a chain that ends before roll `end`. */
  #whyUnseen(head: Head, end: number): Verdict & { ok: false } {
    const { n, hash, typed } = head;
    const meant = this.#nearest.get(head);
    if (meant) {
      const why = `The nearest is: Roll ${meant.n} · ${sealOf(meant.hash)}. Compare that with the stream.`;
      return { ok: false, roll: meant.n, why, doubt: 'mistyped' };
    }
    if (n !== undefined && n < end) {
      const why = `Roll ${n} is not the one that was seen earlier: ${typed ? 'check that you typed it as it was shown. If you did, ' : ''}it, or a roll before it, has been rewritten.`;
      return { ok: false, roll: n, why };
    }
    if (!typed) return { ok: false, roll: end, why: `Roll ${end} is missing: the chain has been cut short.` };
    const why = `The chain is sound up to roll ${end - 1}, and does not hold ${sealOf(hash)}. If the roll was made just now, check again in a minute. If it never appears, the chain has been cut short or rewritten.`;
    return { ok: false, roll: end, why, doubt: 'early' };
  }
}

const DOUBTS = { mistyped: 'That seal looks mistyped.', early: 'That seal is not in the record yet.' };

/** What a verdict does and does not show, in plain words. */
export function explain(verdict: Verdict): string[] {
  if (!verdict.ok) return [verdict.doubt ? DOUBTS[verdict.doubt] : 'The dice do not check out.', verdict.why];
  const { rolls, tableRolls, undone, restarts, head } = verdict;
  const own = rolls - tableRolls - restarts.length;
  return [
    `The dice check out, up to roll ${rolls} · ${sealOf(head)}.`,
    `Rolls that Peril threw: ${own}. Each was fixed before anyone asked for it, and none has been changed, dropped or moved since any seal that you saw on stream and have checked.`,
    ...(tableRolls > 0
      ? [`Rolls that the GM typed in from real dice: ${tableRolls}. Nothing can vouch for those.`]
      : []),
    ...restarts.map((roll) => `The campaign was imported at roll ${roll}, and a new chain of secrets starts there.`),
    `Rolls that the GM undid: ${undone}, by the log. They stay in the chain.`,
    'This does not show that the server’s owner never looked at the next roll.',
  ];
}

/** Checks a live stream, by its API address, a page at a time. */
export async function verifyStream(path: string, heads: Head[]): Promise<Verdict> {
  const verifier = new Verifier(heads);
  for (let from: number | null = 0; from !== null; ) {
    const response = await fetch(`${path}/watch/rolls?from=${from}`, { signal: AbortSignal.timeout(30_000) });
    const page = (await response.json()) as RollsPage & { reply?: string };
    if (!response.ok) throw new Error(page.reply);
    for (const record of page.rolls) verifier.add(record);
    for (const entry of page.undone ?? []) verifier.undo(entry);
    from = page.next !== null && page.next > from && page.rolls.length > 0 ? page.next : null;
  }
  return verifier.verdict;
}
