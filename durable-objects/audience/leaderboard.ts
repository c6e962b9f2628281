// Chat's right calls, over the whole campaign. It holds only what the audience has seen.

import type { Leader } from '../../src/protocol/wire.ts';
import { loginKey } from '../../src/rules/core/verbs/arguments.ts';
import type { Scores } from '../storage/documents.ts';
import type { Store } from '../storage/store.ts';

/** A raid must not write a row each, and a row holds 2 MB: so the chatters are shared among a few rows. */
const PARTS = [0, 1, 2, 3];
const MOST_A_PART = 15_000;
const MOST_LEADERS = 10;

function partOf(voter: string): number {
  return Number.parseInt(voter.charAt(0), 16) % PARTS.length;
}

export class Leaderboard {
  #parts: Scores[] | undefined;

  constructor(private readonly store: Pick<Store, 'documents' | 'read' | 'write' | 'ifRolledBack'>) {}

  get leaders(): Leader[] {
    return this.store.documents.leaders.value;
  }

  get all(): Scores {
    return Object.assign({}, ...this.#loaded);
  }

  /** `place` is shared by those with as many right. */
  scoreOf(voter: string): (Leader & { place: number }) | undefined {
    const score = this.#loaded[partOf(voter)]?.[voter];
    if (!score) return undefined;
    const [name, right, calls] = score;
    let place = 1;
    for (const part of this.#loaded) for (const other in part) if ((part[other]?.[1] ?? 0) > right) place++;
    return { name, right, calls, place };
  }

  /** Counts one poll's calls, or with -1 takes them back. A newcomer is taken on if `names` has them. */
  count([right, wrong]: [string[], string[]], sign: 1 | -1, names: Record<string, string>): void {
    const parts = this.#loaded;
    const room = parts.map((part) => MOST_A_PART - Object.keys(part).length);
    for (const [i, voter] of [...right, ...wrong].entries()) {
      const at = partOf(voter);
      const part = parts[at] ?? {};
      const known = part[voter];
      if (!known && (sign < 0 || !names[voter] || (room[at] ?? 0) <= 0)) continue;
      if (!known) room[at] = (room[at] ?? 0) - 1;
      const [name, points, calls] = known ?? [names[voter] ?? '', 0, 0];
      part[voter] = [name, Math.max(0, points + (i < right.length ? sign : 0)), calls + sign];
      if (calls + sign <= 0) delete part[voter];
    }
    this.#save();
  }

  /** Says whether there was anyone of that name. */
  remove(name: string): boolean {
    const scores = Object.entries(this.all);
    const kept = scores.filter(([, [other]]) => loginKey(other) !== loginKey(name));
    if (kept.length < scores.length) this.replace(Object.fromEntries(kept));
    return kept.length < scores.length;
  }

  replace(scores: Scores): void {
    const all = Object.entries(scores);
    this.#parts = PARTS.map((part) => Object.fromEntries(all.filter(([voter]) => partOf(voter) === part)));
    this.#save();
  }

  get #loaded(): Scores[] {
    this.#parts ??= PARTS.map((part) => this.store.read(`scores ${part}`) ?? {});
    return this.#parts;
  }

  #save(): void {
    this.store.ifRolledBack(() => {
      this.#parts = undefined;
    });
    for (const [part, scores] of this.#loaded.entries()) this.store.write(`scores ${part}`, scores);
    const leaders = Object.values(this.all)
      .filter(([, right]) => right > 0)
      .sort((a, b) => b[1] - a[1] || a[2] - b[2] || (a[0] < b[0] ? -1 : 1))
      .slice(0, MOST_LEADERS);
    this.store.documents.leaders.set(leaders.map(([name, right, calls]) => ({ name, right, calls })));
  }
}
