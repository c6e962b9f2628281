import { ENGLISH, rendered } from '../../src/messages/render.ts';
import type { Text } from '../../src/messages/text.ts';
import { extendChain, faceOf, NO_CHAIN, type RollRecord } from '../../src/protocol/proof.ts';
import type { Position } from '../../src/protocol/views.ts';
import type { Staged } from '../../src/protocol/wire.ts';
import { highlightsOf } from '../../src/released/api.ts';
import { type Decision, decide, settleNext } from '../../src/rules/core/engine/decide.ts';
import type { Actor, Command } from '../../src/rules/core/model/command.ts';
import { type Die, dieName } from '../../src/rules/core/model/dice.ts';
import { type Game, undoneBy } from '../../src/rules/core/model/game.ts';
import type { Refusal } from '../../src/rules/core/model/refusal.ts';
import { rulebookIn, rulesOf } from '../../src/rules/registry.ts';
import type { Episodes } from '../history/episodes.ts';
import { indexEntry } from '../history/indexer.ts';
import { looseDice, randomHex } from '../platform/random.ts';
import {
  type Change,
  ENTRY_VERSION,
  type Polls,
  type Seeded,
  type Snapshot,
  type StoredEntry,
} from '../storage/records.ts';
import type { Store } from '../storage/store.ts';
import { pollsAfter, pollsAtFirst } from './polls.ts';
import { Tables } from './tables.ts';

/** Faces are counted for the dice that a table owns. A d997 would only bloat the snapshot. */
const COUNTED_SIDES = [2, 4, 6, 8, 10, 12, 20, 100];

export function withFaces(faces: Snapshot['faces'], dice: readonly Die[]): Snapshot['faces'] {
  const counted = { ...faces };
  for (const die of dice.filter(({ sides }) => COUNTED_SIDES.includes(sides))) {
    const counts: number[] = counted[dieName(die)] ?? Array(die.sides).fill(0);
    counted[dieName(die)] = counts.with(die.face - 1, (counts[die.face - 1] ?? 0) + 1);
  }
  return counted;
}

function publicEndOf({ beforeSecrets, chain, faces }: Snapshot): Pick<Position, 'chain' | 'faces'> {
  return beforeSecrets ?? { chain: { rolls: chain.length - 1, head: chain.head }, faces };
}

export interface Staging {
  /** Why Peril itself is pausing the clock. */
  pausedBecause?: Text | undefined;
  /** What the stage plays before the change's own moments. */
  opening?: Seeded[] | undefined;
}

/** The game, its log and its dice chain, which change together or not at all. */
export class Ledger {
  readonly tables: Tables;
  #game: Game;
  #snapshot: Snapshot;
  #position: Position;

  constructor(
    private readonly store: Store,
    private readonly episodes: Episodes,
  ) {
    this.tables = new Tables(store, () => this.#game.table);
    this.#snapshot = store.snapshot;
    this.#game = { ...this.#snapshot.game, undo: store.undoStack };
    this.#position = this.#positionNow();
  }

  /** Stores a game, and opens a new chain after any that it came with. */
  static open(
    store: Store,
    { undo, ...game }: Game,
    at: number,
    past: Pick<Snapshot, 'chain' | 'faces' | 'polls' | 'beforeSecrets'> = { chain: NO_CHAIN, faces: {} },
  ): void {
    const { record, chain } = extendChain(
      past.chain,
      { kind: 'start', at, entry: game.entries, dice: [] },
      randomHex(32),
    );
    store.rolls.append([record]);
    for (const point of undo) store.undoPoints.put(point.n, { ...point, upstaged: undefined });
    store.snapshot = { ...past, game, chain, commandedAt: at };
  }

  get game(): Game {
    return this.#game;
  }

  get position(): Position {
    return this.#position;
  }

  get polls(): Polls {
    return this.#snapshot.polls ?? pollsAtFirst(this.#game.table);
  }

  /** The chain's last record, secret or not. */
  get thrown(): number {
    return this.#snapshot.chain.length - 1;
  }

  /** What the stage played for that entry, or else for the latest to take it. Nothing, if it has been undone. */
  stagedBy(entry: number | undefined): Staged[] {
    const { staged, stagedBy = 0 } = this.#snapshot;
    if (entry === undefined && staged) return staged;
    const n = entry ?? stagedBy;
    const kept = this.store.undone.get(n) === undefined && this.store.log.slice(n, n + 1)[0]?.staged;
    return rendered(kept || [], this.store.settings.value);
  }

  get pausedBecause(): Text | null {
    return this.#snapshot.pausedBecause ?? null;
  }

  get commandedAt(): number {
    return this.#snapshot.commandedAt;
  }

  decide(command: Command, actor: Actor, at: number): Decision | Refusal {
    return decide(rulebookIn(this.store.settings.value), this.#game, command, actor, at, this.#dice, this.tables);
  }

  nextDue(at: number, tableDice: boolean): Decision | Refusal | undefined {
    return settleNext(rulebookIn(this.store.settings.value), this.#game, at, this.#dice, tableDice);
  }

  commit(
    { entry, game, moments, dice, tableDice, alsoRolled }: Decision,
    { pausedBecause = this.#snapshot.pausedBecause, opening = [] }: Staging,
  ): Change {
    const { store, position: before } = this;
    const locale = store.settings.value;
    const { undo, ...kept } = game;
    const snapshot: Snapshot = { ...this.#snapshot, game: kept, polls: pollsAfter(this.polls, entry, game) };
    const records: RollRecord[] = [];
    // The record is data, and the same in any language. Peril's own come first, as they were drawn from the chain as it stood.
    const thrown = rendered({ rolled: tableDice ? alsoRolled : dice, table: tableDice ? dice : [] }, ENGLISH);
    for (const kind of (['rolled', 'table'] as const).filter((kind) => thrown[kind].length > 0)) {
      const roll = { kind, at: entry.at, entry: entry.n, dice: thrown[kind] };
      const extended = extendChain(snapshot.chain, roll, randomHex(32));
      records.push(extended.record);
      snapshot.chain = extended.chain;
    }
    snapshot.faces = withFaces(snapshot.faces, thrown.rolled);
    const record = records.at(-1);
    // A record gives its dice away, and each later one is chained to it.
    if (!game.table.party.some((one) => rulesOf(game.table).hidesDice?.(one))) snapshot.beforeSecrets = undefined;
    else if (record) snapshot.beforeSecrets = { chain: { ...before.chain, waits: true }, faces: before.faces };
    const { chain } = publicEndOf(snapshot);
    snapshot.pausedBecause = game.clock.paused ? pausedBecause : undefined;
    if (entry.cause !== 'clock') snapshot.commandedAt = entry.at;
    const seed = Number.parseInt(chain.head.slice(0, 7), 16) + (chain.waits ? entry.n * 7 : 0);
    const staged = moments.map((moment, i) => ({ ...moment, seed: seed + i }));
    const upstaged = { staged: snapshot.staged, stagedBy: snapshot.stagedBy };
    const undone = undoneBy(entry);
    // What was undone must not be replayed.
    if (undone !== undefined && (snapshot.stagedBy ?? undone) === undone)
      Object.assign(snapshot, { staged: undefined, stagedBy: undefined }, store.undoPoints.get(undone)?.upstaged);
    if (staged.length > 0) Object.assign(snapshot, { staged: undefined, stagedBy: entry.n });
    const { said, by, label, whisper, facts, revisions, ...plain } = entry;
    const stored: StoredEntry = {
      v: ENTRY_VERSION,
      ...plain,
      ...rendered({ by, label, text: said, whisper }, locale),
      messages: { by, said, whisper },
      highlights: highlightsOf(facts),
      ...(facts.length + revisions.length > 0 && { facts, revisions }),
      tableDice,
      roll: record?.n ?? null,
      ...(opening.length + staged.length > 0 && { staged: [...opening, ...staged] }),
    };
    store.transaction(() => {
      fileEntries(store, [stored]);
      if (record) store.rolls.append(records);
      this.tables.keepOwn(this.#game.table, game.table);
      indexEntry(store, this.episodes, stored, snapshot.chain.length - 1, {
        game,
        ...publicEndOf(snapshot),
        polls: {},
      });
      for (const point of this.#game.undo) if (!undo.includes(point)) store.undoPoints.delete(point.n);
      for (const point of undo)
        if (!this.#game.undo.includes(point))
          store.undoPoints.put(point.n, { ...point, ...(point.n === entry.n && staged.length > 0 && { upstaged }) });
      store.snapshot = snapshot;
    });
    const was = [this.#game, this.#snapshot] as const;
    store.ifRolledBack(() => this.#hold(...was));
    this.#hold(game, snapshot);
    return { entry: stored, before, after: this.position, moments: rendered(staged, locale) };
  }

  #hold(game: Game, snapshot: Snapshot): void {
    this.#game = game;
    this.#snapshot = snapshot;
    this.#position = this.#positionNow();
  }

  #positionNow(): Position {
    return { game: this.#snapshot.game, ...publicEndOf(this.#snapshot), polls: this.polls.open };
  }

  readonly #dice = (sides: number, index?: number): number => {
    // One drawn from the chain, and not recorded in it, would foretell the next.
    if (index === undefined) return looseDice()(sides);
    const { secret, length } = this.#snapshot.chain;
    return faceOf(secret, length, index, sides);
  };
}

/** Adds entries to the log, and notes those that they undo. */
export function fileEntries(store: Store, entries: readonly StoredEntry[]): void {
  store.log.append(entries);
  for (const entry of entries) {
    const undone = undoneBy(entry);
    if (undone !== undefined) store.undone.put(undone, entry.n);
  }
}
