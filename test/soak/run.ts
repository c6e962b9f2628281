// Random play in every rule set from several clients, through crashes, suspensions, evictions, dropped sockets and repeated commands.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import ReconnectingWebSocket from 'partysocket/ws';
import WebSocket from 'ws';
import { newStream } from '../support/client.ts';
import { LINES, OPENING, pick, randomLine, seeded } from '../support/random-play.ts';
import { addTables } from '../support/tables.ts';
import { audit } from './audit.ts';
import { faultsOf, startEvictable, suspend } from './faults.ts';

const { values } = parseArgs({
  options: {
    short: { type: 'boolean' },
    faults: { type: 'string', default: '60' },
    seed: { type: 'string', default: '1' },
  },
});
const FAULT_COUNT = values.short ? 6 : Number(values.faults);
const DELAY_MS = 2000;
/** One fault in this many is a sleep long enough to stop the clock. */
const SLEEP_EVERY = 50;
const CLIENTS = 3;
const PATIENCE_MS = 60_000;
const BOONS = [
  { name: 'Gold', kind: 'tool', price: 1, command: 'counter gold +1' },
  { name: 'Chance', kind: 'tool', price: 2, command: 'grant {who}' },
];

const peril = await startEvictable();
const tally = { retries: 0, repeats: 0, drops: 0, sleeps: 0 };
let playing = true;

async function persist(work) {
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(100)) {
    const answer = await work().catch(() => undefined);
    if (answer?.status === 200) return answer;
    tally.retries++;
  }
  throw new Error('Peril never answered');
}

function page(stream, key) {
  const socket = new ReconnectingWebSocket(
    `${peril.origin.replace('http', 'ws')}${stream.path}${key ? '' : '/watch'}/socket`,
    key ? ['peril', key] : ['peril'],
    { WebSocket, minReconnectionDelay: 100, maxReconnectionDelay: 500 },
  );
  const opened = { socket, view: undefined, sightings: [] };
  socket.onmessage = ({ data }) => {
    const { view, now } = JSON.parse(data);
    if (!key) opened.sightings.push({ entries: view.entries, now });
    if (view) assert.ok(view.seq >= (opened.view?.seq ?? 0), 'no page is shown a change that is then lost');
    opened.view = view ?? opened.view;
  };
  return opened;
}

async function play({ stream, ruleset, answers, gifts, pages }, client, seed) {
  const random = seeded(seed);
  const sent = [];
  for (let n = 0; playing; n++) {
    await sleep(random() * 120);
    const again = random() < 0.15 && pick(random, sent);
    // The dead are cleared away, so that play never runs dry.
    const fallen = pages[0].view?.party.find(({ status }) => status === 'dead');
    const [id, line] = again || [
      `${client}-${n}`,
      fallen && random() < 0.2 ? `remove ${fallen.name}` : randomLine(random, ruleset),
    ];
    const answer = await persist(() =>
      stream.chat(line, { id, user: { id: 'boss', login: 'boss', name: id, role: 'broadcaster' } }),
    );
    if (again) {
      tally.repeats++;
      assert.deepEqual(answer, answers.get(id), 'the same id gets the same answer');
    } else {
      sent.push([id, line]);
      answers.set(id, answer);
    }
    if (random() < 0.05) {
      // All of a table's clients report the same gifts.
      const gift = { id: Math.floor(n / 10), from: 'Fan', amount: 1 + (Math.floor(n / 10) % 2), message: 'Ana' };
      await persist(() => stream.gm('POST', '/gifts', gift));
      gifts.add(String(gift.id));
    }
    if (random() < 0.02 && ++tally.drops) pick(random, pages).socket.reconnect();
  }
}

/** G13, at a table of its own, where nobody else can pause the clock. */
async function sleepThroughDeath() {
  const stream = await newStream(peril);
  await stream.play('add Ana', 'start', 'set dying 5s', 'Ana rolled 6', 'dying Ana');
  await suspend(peril, 27_000);
  const { paused, party } = await persist(stream.state);
  assert.deepEqual([paused, party[0].status], [true, 'dying'], 'nobody dies while Peril sleeps');
  tally.sleeps++;
}

try {
  const tables = [];
  for (const ruleset of Object.keys(LINES)) {
    const stream = await newStream(peril, ruleset);
    await addTables(stream);
    await stream.play(OPENING);
    await stream.gm('PUT', '/boons', { boons: BOONS });
    for (const changes of [{ secretSaves: true, injuryAtZero: true }, { secret_timer: true }])
      await stream.gm('POST', '/commands', { verb: 'options', args: { changes } });
    await stream.configure({ streamDelaySeconds: DELAY_MS / 1000 });
    for (const line of ['start', 'set dying 1s', 'set rest 1s']) await stream.chat(line);
    tables.push({
      stream,
      ruleset,
      answers: new Map(),
      gifts: new Set(),
      pages: [page(stream, stream.keys.overlay), page(stream, stream.keys.gm)],
      watcher: page(stream),
    });
  }
  const random = seeded(Number(values.seed));
  const faults = faultsOf(
    peril,
    tables.map(({ stream }) => stream),
    persist,
  );
  const breaking = async () => {
    for (let n = 0; n < FAULT_COUNT; n++) {
      await sleep(300 + random() * 1200);
      // Half of the faults fall on a running dying clock.
      if (random() < 0.5 || n === 0)
        for (const line of [`add K${n}`, `K${n} rolled 6`, `dying K${n}`, 'resume'])
          await persist(() => tables[0].stream.chat(line));
      await (n % SLEEP_EVERY === 5 ? sleepThroughDeath() : faults[n % faults.length]());
      await persist(() => tables[0].stream.chat(`remove K${n - 1}`));
    }
    playing = false;
  };
  await Promise.all([
    breaking(),
    ...tables.flatMap((table) =>
      Array.from({ length: CLIENTS }, (_, client) => play(table, client, Math.floor(random() * 2 ** 31))),
    ),
  ]);

  let coins = 0;
  for (const table of tables) {
    const { stream, pages } = table;
    await stream.chat('pause');
    // The last of the dice must be public to be checked.
    for (const changes of [{ secretSaves: false }, { secret_timer: false }])
      await stream.gm('POST', '/commands', { verb: 'options', args: { changes } });
    const { seq } = await stream.state();
    await persist(async () => ({ status: pages.every(({ view }) => view?.seq === seq) ? 200 : 0 }));
    // Each under its own key, as only the GM's sees everything.
    for (const [i, key] of [stream.keys.overlay, stream.keys.gm].entries()) {
      const { party } = await stream.as(key, 'GET', '/state');
      assert.deepEqual(pages[i].view.party, party, 'every page ends on the server’s state');
    }
    coins += await audit(peril.origin, table, DELAY_MS);
  }
  assert.ok(coins > 0, 'the clock flipped at least one coin');
  const answers = tables.flatMap(({ answers }) => [...answers.values()]);
  console.log(
    `Seed ${values.seed}: ${answers.length} commands (${answers.filter(({ ok }) => ok).length} obeyed), ${tally.repeats} repeats, ${tally.retries} retries, ${tally.drops} dropped sockets, ${FAULT_COUNT} faults (${tally.sleeps} of them long sleeps), ${tables.reduce((count, { gifts }) => count + gifts.size, 0)} gifts, ${coins} coins by the clock. Nothing was lost, done twice, released early or decided off the air.`,
  );
} catch (error) {
  console.error(error);
  process.exitCode = 1;
}
await peril.stop();
process.exit();
