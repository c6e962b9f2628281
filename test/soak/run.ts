// Random play in every rule set from several clients, through crashes, suspensions, dropped sockets and repeated commands.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import ReconnectingWebSocket from 'partysocket/ws';
import WebSocket from 'ws';
import { newStream } from '../support/client.ts';
import { LINES, OPENING, pick, randomLine, seeded } from '../support/random-play.ts';
import { startPeril } from '../support/server.ts';
import { audit } from './audit.ts';

const { values } = parseArgs({ options: { short: { type: 'boolean' }, seed: { type: 'string', default: '1' } } });
const FAULT_COUNT = values.short ? 6 : 60;
const CLIENTS = 3;
const PATIENCE_MS = 60_000;

const peril = await startPeril();
const tally = { retries: 0, repeats: 0, drops: 0 };
let playing = true;

async function persist(work) {
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(100)) {
    const answer = await work().catch(() => undefined);
    if (answer?.status === 200) return answer;
    tally.retries++;
  }
  throw new Error('Peril never answered');
}

const FAULTS = [
  async function killAll() {
    await peril.kill();
    await peril.start();
  },
  async function killWorkerd() {
    const restarts = () => peril.printed.split('Peril is running again').length;
    const before = restarts();
    process.kill(peril.workerdPid, 'SIGKILL');
    await persist(async () => ({ status: restarts() > before ? 200 : 0 }));
  },
  async function suspend() {
    process.kill(-peril.pid, 'SIGSTOP');
    await sleep(1500);
    process.kill(-peril.pid, 'SIGCONT');
  },
];

function page(stream, key) {
  const socket = new ReconnectingWebSocket(
    `${peril.origin.replace('http', 'ws')}${stream.path}/socket`,
    ['peril', key],
    { WebSocket, minReconnectionDelay: 100, maxReconnectionDelay: 500 },
  );
  const opened = { socket, view: undefined };
  socket.onmessage = ({ data }) => {
    const { view } = JSON.parse(data);
    if (view) assert.ok(view.seq >= (opened.view?.seq ?? 0), 'no page is shown a change that is then lost');
    opened.view = view ?? opened.view;
  };
  return opened;
}

async function play({ stream, ruleset, answers, pages }, client, seed) {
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
    if (random() < 0.02 && ++tally.drops) pick(random, pages).socket.reconnect();
  }
}

try {
  const tables = [];
  for (const ruleset of Object.keys(LINES)) {
    const stream = await newStream(peril, ruleset);
    await stream.play(OPENING);
    await stream.configure({ streamDelaySeconds: 2 });
    for (const line of ['set dying 1s', 'set rest 1s']) await stream.chat(line);
    tables.push({
      stream,
      ruleset,
      answers: new Map(),
      pages: [page(stream, stream.keys.overlay), page(stream, stream.keys.gm)],
    });
  }
  const random = seeded(Number(values.seed));
  const breaking = async () => {
    for (let n = 0; n < FAULT_COUNT; n++) {
      await sleep(500 + random() * 2000);
      // Every other fault falls on a running dying clock.
      if (n % 2 === 0)
        for (const line of [`add K${n}`, `K${n} rolled 6`, `dying K${n}`, 'resume']) await tables[0].stream.chat(line);
      await FAULTS[n % FAULTS.length]();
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
    const { seq, party } = await stream.state();
    await persist(async () => ({ status: pages.every(({ view }) => view?.seq === seq) ? 200 : 0 }));
    for (const { view } of pages) assert.deepEqual(view.party, party, 'every page ends on the server’s state');
    coins += await audit(peril.origin, table);
  }
  assert.ok(coins > 0, 'the clock flipped at least one coin');
  const answers = tables.flatMap(({ answers }) => [...answers.values()]);
  console.log(
    `Seed ${values.seed}: ${answers.length} commands (${answers.filter(({ ok }) => ok).length} obeyed), ${tally.repeats} repeats, ${tally.retries} retries, ${tally.drops} dropped sockets, ${FAULT_COUNT} faults, ${coins} coins by the clock. Nothing was lost or done twice.`,
  );
} catch (error) {
  console.error(error);
  process.exitCode = 1;
}
await peril.stop();
process.exit();
