import { render } from '../../src/messages/render.ts';
import { toReleased } from '../../src/released/states.ts';
import { Leaderboard } from '../audience/leaderboard.ts';
import { calledIn } from '../audience/tallies.ts';
import { Sounds } from '../game/sounds.ts';
import { Episodes } from '../history/episodes.ts';
import type { Store } from '../storage/store.ts';
import { LOOK, SETTINGS } from '../storage/upgrade.ts';
import { Checksum, FORMAT, LISTS, type Summary, VERSION } from './export-format.ts';
import { pacer } from './pace.ts';

const A_PAGE = 200;

function* pagesOf<Item>(from: number, to: number, read: (from: number, to: number) => Item[]): Generator<Item[]> {
  for (let at = from; at < to; at += A_PAGE) yield read(at, Math.min(to, at + A_PAGE));
}

/** The file as it stands now. The log and the chain only grow, so play can go on while they are read. */
export function exportStream(store: Store, now: number): { body: ReadableStream; headers: Record<string, string> } {
  const { game, chain, faces, polls, beforeSecrets } = store.snapshot;
  const closed = store.read('closedPolls');
  const episodes = new Episodes(store);
  const undo = store.undoPoints.all();
  const likenesses = store.read('likenesses') ?? {};
  const summary: Summary = {
    exportedAt: now,
    settings: SETTINGS.whole(store.require('settings')),
    game: { ...game, table: toReleased(game.table) },
    chain: { length: chain.length, head: chain.head },
    faces,
    polls,
    beforeSecrets,
    shows: episodes.shows,
    episodes: episodes.all,
    tables: (store.read('tables') ?? []).map(({ id }) => ({ id, table: store.require(`table ${id}`) })),
    chat: {
      votes: store.read('crowd')?.votes ?? {},
      callers: store.read('callers') ?? {},
      tallies: store.tallies.all(),
      closed,
      called: closed?.polls.map((poll) => store.read(calledIn(poll)) ?? [[], []]),
      scores: new Leaderboard(store).all,
    },
    pins: store.read('pins') ?? {},
    likenesses,
    milestones: store.read('milestones') ?? [],
    sounds: new Sounds(store).files,
    pages: store.keys
      .all()
      .filter(({ role }) => role !== 'gm')
      .sort((a, b) => a.createdAt - b.createdAt)
      .map(({ role, name, rights, look, character, command }) => ({
        role,
        name,
        rights,
        look: look && LOOK.whole(look),
        character,
        command,
      })),
  };
  const lists: Record<(typeof LISTS)[number], Iterable<unknown[]>> = {
    undo: undo.map(({ upstaged, ...point }) => [
      { ...point, label: render(point.label), table: toReleased(point.table) },
    ]),
    portraits: Object.values(likenesses).flatMap(({ portrait: id }) =>
      id ? [[{ id, picture: store.portraits.get(id) }]] : [],
    ),
    log: pagesOf(1, game.entries + 1, (from, to) => store.log.slice(from, to)),
    rolls: pagesOf(0, summary.chain.length, (from, to) => store.rolls.slice(from, to)),
  };

  function* pieces(): Generator<string> {
    const checksum = new Checksum();
    yield `{"format":"${FORMAT}","version":${VERSION},\n"stream":${checksum.add('stream', summary)}`;
    for (const list of LISTS) {
      let separator = '\n';
      yield `,\n"${list}":[`;
      for (const page of lists[list]) {
        yield separator + page.map((item) => checksum.add(list, item)).join(',\n');
        separator = ',\n';
      }
      yield ']';
    }
    yield `,\n"checksum":"${checksum.finish()}"}\n`;
  }

  const file = pieces();
  const encoder = new TextEncoder();
  const pace = pacer();
  const body = new ReadableStream({
    async pull(controller) {
      const { done, value } = file.next();
      if (done) return controller.close();
      controller.enqueue(encoder.encode(value));
      await pace(value.length);
    },
  });
  const name = `peril-${store.require('identity').id}-${new Date(now).toISOString().slice(0, 10)}.json`;
  return {
    body,
    headers: {
      'Content-Type': 'application/json',
      'Content-Disposition': `attachment; filename="${name}"`,
      // The length is not known in advance, but the count of lines is, near enough for a progress bar.
      'Peril-Lines': String(game.entries + summary.chain.length + undo.length),
    },
  };
}
