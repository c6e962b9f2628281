// Checks a dice chain, in a viewer's browser, in a terminal, or on import.
import { distance } from 'fastest-levenshtein';
import { type Message, m } from '../messages/text.ts';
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
  | { ok: false; roll: number; why: Message; doubt?: 'mistyped' | 'early' };

/** How many slips in a seal are still taken for a typing mistake. */
const MOST_SLIPS = 2;

/** Two digits that change places are one slip, although they are two edits. */
function isSlipFor(typed: string, seal: string): boolean {
  const sorted = (digits: string): string => [...digits].sort().join('');
  return distance(typed, seal) <= MOST_SLIPS * (sorted(typed) === sorted(seal) ? 2 : 1);
}

/** Reads a head as the overlay shows it, in any language: "Roll 12 · 9f86d081884c7d65". */
export function readHead(typed: string): Head | undefined {
  const match = /^(?:\D*(\d{1,9})[\s·•:,.-]+)?([0-9a-f]{12,64})$/.exec(typed.normalize('NFKC').trim().toLowerCase());
  return match?.[2] ? { n: match[1] ? Number(match[1]) : undefined, hash: match[2] } : undefined;
}

function isRecord(record: RollRecord | undefined): record is RollRecord {
  const isDie = (die: RollRecord['dice'][number]): boolean =>
    Number.isInteger(die?.sides) && die.sides >= 1 && die.sides <= 1000 && (!die.coin || die.sides === 2);
  return (
    ['start', 'rolled', 'table'].includes(record?.kind ?? '') && Array.isArray(record?.dice) && record.dice.every(isDie)
  );
}

function faultIn(record: RollRecord | undefined, before: RollRecord | undefined, roll: number): Message | undefined {
  if (!isRecord(record)) return m('verify.notRecord', { roll });
  const { n, kind, dice, secret, prev, hash } = record;
  if (n !== roll) return m('verify.outOfOrder', { roll, n });
  if (kind === 'start') {
    if (dice.length > 0) return m('verify.opensChain', { roll });
  } else if (hashOf(String(secret)) !== before?.next) {
    return m('verify.wrongSecret', { roll });
  }
  const wrong = kind === 'rolled' ? dice.findIndex(({ sides, face }, i) => face !== faceOf(secret, n, i, sides)) : -1;
  if (wrong >= 0) return m('verify.wrongFace', { roll, face: String(dice[wrong]?.face) });
  if (prev !== (before?.hash ?? '')) return m('verify.doesNotFollow', { roll });
  return hash === hashRecord(record) ? undefined : m('verify.changed', { roll });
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
    const fault = faultIn(record, this.#last, roll);
    if (fault) {
      this.#failure = { ok: false, roll, why: fault };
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
    if (!last) return { ok: false, roll, why: m('verify.cutShort', { roll }) };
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
      const why = m('verify.nearest', { roll: meant.n, seal: sealOf(meant.hash) });
      return { ok: false, roll: meant.n, why, doubt: 'mistyped' };
    }
    if (n !== undefined && n < end) {
      const why = m('verify.rewritten', { roll: n, typed: !!typed });
      return { ok: false, roll: n, why };
    }
    if (!typed) return { ok: false, roll: end, why: m('verify.cutShort', { roll: end }) };
    const why = m('verify.notYet', { roll: end - 1, seal: sealOf(hash) });
    return { ok: false, roll: end, why, doubt: 'early' };
  }
}

/** For an export, which states where its chain ends. */
export function endsElsewhere(roll: number): Message {
  return m('verify.fileEnd', { roll });
}

const DOUBTS = { mistyped: m('verify.mistyped'), early: m('verify.early') };

/** What a verdict does and does not show, in plain words. */
export function explain(verdict: Verdict): Message[] {
  if (!verdict.ok) return [verdict.doubt ? DOUBTS[verdict.doubt] : m('verify.failed'), verdict.why];
  const { rolls, tableRolls, undone, restarts, head } = verdict;
  const own = rolls - tableRolls - restarts.length;
  return [
    m('verify.passed', { roll: rolls, seal: sealOf(head) }),
    m('verify.own', { count: own }),
    ...(tableRolls > 0 ? [m('verify.typedIn', { count: tableRolls })] : []),
    ...restarts.map((roll) => m('verify.imported', { roll })),
    m('verify.undone', { count: undone }),
    m('verify.limits'),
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
