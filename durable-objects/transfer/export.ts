import { render } from '../../src/messages/render.ts';
import { m } from '../../src/messages/text.ts';
import { toReleased } from '../../src/released/states.ts';
import type { InjuryTable } from '../../src/rules/core/model/table.ts';
import { Leaderboard } from '../audience/leaderboard.ts';
import { calledIn } from '../audience/tallies.ts';
import { Pictures } from '../game/pictures.ts';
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
  const { settings, tables, crowd, callers, closedPolls, pins, likenesses, milestones, identity } = store.documents;
  const episodes = new Episodes(store);
  const undo = store.undoPoints.all();
  const summary: Summary = {
    exportedAt: now,
    settings: SETTINGS.whole(settings.value),
    game: { ...game, table: toReleased(game.table) },
    chain: { length: chain.length, head: chain.head },
    faces,
    polls,
    beforeSecrets,
    shows: episodes.shows,
    episodes: episodes.all,
    tables: tables.value.map(({ id }) => ({ id, table: store.read(`table ${id}`) as InjuryTable })),
    chat: {
      votes: crowd.value.votes,
      callers: callers.value,
      tallies: store.tallies.all(),
      closed: closedPolls.value,
      called: closedPolls.value.polls.map((poll) => store.read(calledIn(poll)) ?? [[], []]),
      scores: new Leaderboard(store).all,
    },
    boons: store.documents.boons.value,
    // None is in line in another campaign.
    gifts: store.gifts
      .latest()
      .reverse()
      .map((gift) =>
        store.documents.giftLine.value.includes(gift.id) ? { ...gift, why: m('gifts.stoppedFirst') } : gift,
      ),
    pins: pins.value,
    likenesses: likenesses.value,
    art: store.documents.art.value,
    milestones: milestones.value,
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
      { ...point, label: render(point.label, store.settings.value), table: toReleased(point.table) },
    ]),
    portraits: new Pictures(store).ids.map((id) => [{ id, picture: store.portraits.get(id) }]),
    log: pagesOf(1, game.entries + 1, (from, to) => store.log.slice(from, to)),
    rolls: pagesOf(0, summary.chain.length, (from, to) => store.rolls.slice(from, to)),
  };

  // Written now, as play goes on while the file is read.
  const checksum = new Checksum();
  const opening = `{"format":"${FORMAT}","version":${VERSION},\n"stream":${checksum.add('stream', summary)}`;

  function* pieces(): Generator<string> {
    yield opening;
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
  const name = `peril-${identity.value.id}-${new Date(now).toISOString().slice(0, 10)}.json`;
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
