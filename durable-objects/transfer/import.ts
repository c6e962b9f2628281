import { JSONParser } from '@streamparser/json';
import { lowered, m, type Text, unstopped } from '../../src/messages/text.ts';
import type { RollRecord } from '../../src/protocol/proof.ts';
import { Problem } from '../../src/protocol/schemas.ts';
import { Verifier } from '../../src/protocol/verify.ts';
import type { Created } from '../../src/protocol/wire.ts';
import { readClock } from '../../src/rules/core/model/clock.ts';
import type { UndoPoint } from '../../src/rules/core/model/game.ts';
import { LIMITS } from '../../src/rules/core/model/limits.ts';
import { idsOf } from '../../src/rules/core/model/state.ts';
import { ALL_MOMENTS } from '../../src/rules/registry.ts';
import { Leaderboard } from '../audience/leaderboard.ts';
import { calledIn } from '../audience/tallies.ts';
import { fileEntries, Ledger } from '../game/ledger.ts';
import { Sounds } from '../game/sounds.ts';
import { Tables } from '../game/tables.ts';
import { indexLog } from '../history/indexer.ts';
import { migrate } from '../storage/migrations.ts';
import type { StoredEntry } from '../storage/records.ts';
import { Store } from '../storage/store.ts';
import { readState } from '../storage/upgrade.ts';
import { switchOn } from './create.ts';
import { Checksum, FORMAT, LISTS, type Part, type Summary, VERSION } from './export-format.ts';
import { CHECKS } from './import-checks.ts';
import { pacer, standAside } from './pace.ts';

/** A row holds 2 MB. */
const CHUNK_CHARACTERS = 250_000;
/** If the object dies half-way, its alarm clears up. */
const ABANDONED_MS = 60 * 60_000;

const NOT_AN_EXPORT = new Problem(400, 'not_an_export', m('server.fileNotPeril'));

function damaged(how: Text): Problem {
  return new Problem(400, 'damaged_export', m('server.exportDamaged', { how }));
}

/** Gathers a list's items into rows. */
class Chunks<Item> {
  #items: Item[] = [];
  #characters: number = 0;

  constructor(private readonly write: (items: Item[]) => void) {}

  add(item: Item, characters: number): void {
    this.#items.push(item);
    this.#characters += characters;
    // A page of the log reads whole chunks, so they stay small.
    if (this.#characters > CHUNK_CHARACTERS || this.#items.length >= 100) this.flush();
  }

  flush(): void {
    this.write(this.#items);
    this.#items = [];
    this.#characters = 0;
  }
}

/** Stores a file's parts as they arrive, in whatever order. */
class Unpacker {
  readonly #fields: { format?: unknown; version?: unknown; checksum?: unknown; stream?: Summary } = {};
  readonly #checksum: Checksum = new Checksum();
  readonly #verifier: Verifier = new Verifier();
  readonly #undo: UndoPoint[] = [];
  readonly #log: Chunks<StoredEntry>;
  readonly #rolls: Chunks<RollRecord>;
  #entries: number = 0;
  /** Told last, as a newer format or a broken checksum would explain it better. */
  #fault: Text | undefined;

  constructor(private readonly store: Store) {
    this.#log = new Chunks((entries) => fileEntries(store, entries));
    this.#rolls = new Chunks((records) => store.rolls.append(records));
  }

  get isExport(): boolean {
    return this.#fields.format === FORMAT;
  }

  takeField(name: string, value: unknown): void {
    Object.assign(this.#fields, { [name]: value });
    if (name === 'stream') this.#take(name, value);
    const { version } = this.#fields;
    if (this.isExport && typeof version === 'number' && version > VERSION) {
      throw new Problem(400, 'newer_export', m('server.exportFormatFrom', { version, most: VERSION }));
    }
  }

  takeItem(list: Part, item: unknown): void {
    const length = this.#take(list, item);
    if (list === 'log' && (item as StoredEntry).n !== ++this.#entries)
      throw damaged(m('server.logEntryMissing', { entries: this.#entries }));
    if (list === 'rolls') this.#verifier.add(item as RollRecord);
    if (this.#fault) return;
    if (list === 'undo') this.#undo.push(item as UndoPoint);
    if (list === 'portraits')
      this.store.portraits.put((item as { id: string }).id, (item as { picture: string }).picture);
    if (list === 'log') this.#log.add(item as StoredEntry, length);
    if (list === 'rolls') this.#rolls.add(item as RollRecord, length);
  }

  async finish(id: string, origin: string): Promise<Created> {
    const { store } = this;
    const { version, checksum, stream } = this.#fields;
    const { verdict } = this.#verifier;
    if (!this.isExport) throw NOT_AN_EXPORT;
    if (!stream || version !== VERSION) throw damaged(m('server.versionStreamMissing', { hasStream: !!stream }));
    if (!verdict.ok) throw damaged(lowered(unstopped(verdict.why)));
    if (checksum !== this.#checksum.finish()) throw damaged(m('server.badChecksum'));
    if (this.#fault) throw damaged(this.#fault);
    const { exportedAt, game, chain, faces, polls, beforeSecrets, chat } = stream;
    if (game.entries !== this.#entries || chain.length !== verdict.rolls + 1 || chain.head !== verdict.head)
      throw damaged(m('server.gameOutOfStep'));
    if (stream.episodes?.some(({ first, ending }) => Math.max(first, ending?.final ?? 0) > game.entries))
      throw damaged(m('server.episodeLiesBeyond'));
    if (beforeSecrets && beforeSecrets.chain.rolls >= chain.length) throw damaged(m('server.secretDiceMissing'));
    if (this.#undo.length > LIMITS.undo) throw damaged(m('server.undoMoreThan', { most: LIMITS.undo }));
    const now = Date.now();
    // The game takes up where the export left it: no time passes inside a file.
    const resumed = {
      ...game,
      // They hold whole characters, which nothing has checked.
      lapses: undefined,
      table: readState(game.table),
      undo: this.#undo.map((point) => ({ ...point, table: readState(point.table) })),
      clock: { ...game.clock, reading: readClock(game.clock, exportedAt), at: now },
    };
    store.transaction(() => {
      this.#log.flush();
      this.#rolls.flush();
      const { documents } = store;
      for (const name of ['settings', 'pins', 'likenesses', 'milestones'] as const)
        documents[name].set(stream[name] as never);
      const sounds = new Sounds(store);
      for (const moment of idsOf(ALL_MOMENTS))
        if (stream.sounds?.[moment]) sounds.change(moment, stream.sounds[moment]);
      Ledger.open(store, resumed, now, { chain: { ...chain, secret: '' }, faces, polls, beforeSecrets });
      const tables = new Tables(store, () => game.table);
      for (const { id, table } of stream.tables ?? []) tables.put(id, table);

      documents.art.set(stream.art ?? {});
      documents.boons.set(stream.boons ?? []);
      for (const gift of stream.gifts ?? []) store.gifts.put(gift);
      if (chat) {
        documents.crowd.set({ votes: chat.votes, rolledAt: [] });
        documents.callers.set(chat.callers);
        for (const tally of chat.tallies) store.tallies.put(tally.n, tally);
        if (chat.closed) documents.closedPolls.set(chat.closed);
        for (const [i, poll] of chat.closed?.polls.entries() ?? [])
          store.write(calledIn(poll), chat.called?.[i] ?? [[], []]);
        new Leaderboard(store).replace(chat.scores);
      }
    });
    for (const _ of indexLog(store, stream.shows, stream.episodes)) await standAside();
    return store.transaction(() => switchOn(store, id, origin, Date.now(), stream.pages));
  }

  /** Gives the value's length as JSON. */
  #take(part: Part, value: unknown): number {
    const issue = this.#fault ? undefined : CHECKS[part].safeParse(value).error?.issues[0];
    if (issue) {
      const where = [part, ...issue.path].join('.').slice(0, 100);
      this.#fault = m('server.wouldNotAccepted', { where, why: issue.message.slice(0, 200).replace(/\.$/, '') });
    }
    return this.#checksum.add(part, value).length;
  }
}

export async function importStream(storage: DurableObjectStorage, id: string, request: Request): Promise<Created> {
  migrate(storage);
  await storage.setAlarm(Date.now() + ABANDONED_MS);
  const unpacker = new Unpacker(new Store(storage));
  const parser = new JSONParser({
    paths: ['$.format', '$.version', '$.stream', '$.checksum', ...LISTS.map((list) => `$.${list}.*`)],
    keepStack: false,
  });
  parser.onValue = ({ key, value, stack }) =>
    stack.length === 1 ? unpacker.takeField(String(key), value) : unpacker.takeItem(stack[1]?.key as Part, value);
  const pace = pacer();
  try {
    for await (const bytes of request.body?.values({ preventCancel: true }) ?? []) {
      parser.write(bytes);
      await pace(bytes.length);
    }
    if (!parser.isEnded) parser.end();
    return await unpacker.finish(id, new URL(request.url).origin);
  } catch (error) {
    await storage.deleteAlarm();
    await storage.deleteAll();
    // A browser that is still sending would see a broken connection in place of the reason.
    await request.body?.pipeTo(new WritableStream()).catch(() => {});
    if (error instanceof Problem) throw error;
    throw unpacker.isExport ? damaged(m('server.cutShortOr')) : NOT_AN_EXPORT;
  }
}
