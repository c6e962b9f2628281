// What must be true of a stream after a soak.

import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { verifyStream } from '../../src/protocol/verify.ts';
import { toReleased } from '../../src/released/states.ts';
import { nextDeadlineAt } from '../../src/rules/core/model/clock.ts';
import { newGame } from '../../src/rules/core/model/fresh.ts';
import { undoneBy } from '../../src/rules/core/model/game.ts';
import { ruleSets } from '../../src/rules/registry.ts';
import { evolve } from '../support/evolve.ts';

/** G13: a wake this late is played through. */
const LATEST_MS = 20_000;
/** G14: this is said to whoever started the episode, and is not logged. */
const OFFER_TO_REOPEN = / Use reopen to carry on episode \d+ instead\.$/;

/** Gives how many coins the clock flipped. */
export async function audit(origin, { stream, ruleset, answers, gifts, watcher }, delayMs) {
  const { log, rolls, stream: stored } = await stream.gm('GET', '/export');
  // Each command was given under a name of its own.
  const entriesBy = new Map();
  for (const entry of log) entriesBy.set(entry.by, [...(entriesBy.get(entry.by) ?? []), entry.text]);
  for (const [id, { ok, reply }] of answers)
    assert.deepEqual(
      entriesBy.get(id) ?? [],
      ok ? [reply.replace(OFFER_TO_REOPEN, '')] : [],
      `command ${id} is in the log once if it was obeyed, and otherwise never`,
    );

  const undone = new Set(log.map(undoneBy));
  assert.deepEqual(stored.gifts.map(({ id }) => id).sort(), [...gifts].sort(), 'each gift is stored once');
  assert.deepEqual(
    stored.gifts.flatMap(({ status, entry }) => (status === 'given' ? entry : [])).sort((a, b) => a - b),
    log.filter(({ n, by }) => by === 'Fan’s gift' && !undone.has(n)).map(({ n }) => n),
    'a gift is given exactly when its boon stands in the log',
  );
  assert.ok(
    stored.gifts.every(({ status, why }) => status === 'given' || why),
    'any other waits with a reason',
  );

  let game = newGame(
    ruleSets.find(({ id }) => id === ruleset),
    rolls[0].at,
  );
  const { sightings } = watcher;
  let [coins, sighting, held] = [0, 0, 0];
  for (const entry of log) {
    const dueAt = nextDeadlineAt(game.table, game.clock) ?? Number.POSITIVE_INFINITY;
    // G13: a crash can come between a resume with no time left and its coin, and Peril pauses at that instant.
    const forestalled = dueAt === entry.at && entry.messages.said.id === 'server.perilNotRunning';
    const due = dueAt <= entry.at && !forestalled;
    assert.equal(
      entry.cause === 'clock',
      due,
      `an entry is the clock’s exactly when a deadline was due: ${ruleset} ${entry.n}, at ${entry.at - dueAt} ms, by ${entry.by}: ${entry.text}`,
    );
    if (due && entry.roll !== null) coins++;
    if (due && game.show !== 'off')
      assert.ok(entry.at - dueAt <= LATEST_MS, `entry ${entry.n} was not decided while Peril was off the air`);
    while (sightings[sighting]?.entries < entry.n) sighting++;
    if (game.show !== 'off' && entry.roll !== null && sightings[sighting] && ++held)
      assert.ok(sightings[sighting].now >= entry.at + delayMs, `entry ${entry.n} was not released early`);
    game = evolve(game, entry);
  }
  assert.ok(held > 0, 'a watcher saw a roll from a show');
  const { undo, ...folded } = game;
  // As JSON, which has no field that is undefined.
  const exported = JSON.parse(JSON.stringify({ ...folded, table: toReleased(folded.table) }));
  assert.deepEqual(exported, stored.game, 'the log folds to the snapshot');
  assert.deepEqual(
    rolls.slice(1).map(({ entry }) => entry),
    log.filter(({ roll }) => roll !== null).map(({ n }) => n),
    'each roll has one log entry',
  );
  // The public chain waits for the overlay's backlog.
  const { entries } = await stream.view();
  for (let waited = 0; waited < 120 && (await stream.gm('GET', '/watch')).entries < entries; waited++)
    await sleep(1000);
  const verdict = await verifyStream(origin + stream.path, [{ n: stored.chain.length - 1, hash: stored.chain.head }]);
  assert.ok(verdict.ok, JSON.stringify(verdict));
  return coins;
}
