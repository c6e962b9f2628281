// Where a command's CPU goes: V8's sampling profiler, through workerd's inspector, over the speed benchmark's commands.
import { on, once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import WebSocket from 'ws';
import { newStream } from '../test/support/client.ts';
import { freePort } from '../test/support/server.ts';
import { inParallel } from './support/figures.ts';
import { roll, run, seatTable } from './support/workers.ts';

const COMMANDS = 3000;
const FILE = 'shots/command.cpuprofile';

/** A sample belongs to the innermost of these functions that is on its stack. */
const STAGES = {
  'reading the line': ['commandIn', 'parseCommand'],
  'the rules': ['decide', 'settleNext', 'whyBarred'],
  hashing: ['hashOf'],
  rendering: ['render', 'rendered'],
  storing: ['transaction', 'recall'],
  'the timeline': ['withChange', 'advanced', '#clearedFor'],
  'the overlay’s view': ['committed'],
  'the other pages’ views': ['greeting'],
  'the runtime, and collecting garbage': ['(program)', '(garbage collector)', '(idle)'],
};

async function inspector(port) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/core:user:readable`);
  await once(socket, 'open');
  let id = 0;
  return async (method, params) => {
    const messages = on(socket, 'message');
    socket.send(JSON.stringify({ id: ++id, method, params }));
    for await (const [data] of messages) if (JSON.parse(data).id === id) return JSON.parse(data).result;
  };
}

function shares({ nodes, samples }, groupOf) {
  const parents = new Map(nodes.flatMap((node) => (node.children ?? []).map((child) => [child, node])));
  const stackOf = (node) => (node ? [node.callFrame.functionName, ...stackOf(parents.get(node.id))] : []);
  const groups = new Map(nodes.map((node) => [node.id, groupOf(stackOf(node))]));
  const counts = new Map();
  for (const id of samples) counts.set(groups.get(id), (counts.get(groups.get(id)) ?? 0) + 1);
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .map(([name, n]) => `${((100 * n) / samples.length).toFixed(1).padStart(6)}%  ${name}`);
}

export async function profile() {
  const inspectorPort = await freePort();
  const server = await run('readable', {}, { inspectorPort });
  const stream = await newStream(server);
  await seatTable(server, stream);
  await inParallel(8, 1500, () => roll(stream));
  const ask = await inspector(inspectorPort);
  await ask('Profiler.enable');
  await ask('Profiler.setSamplingInterval', { interval: 200 });
  await ask('Profiler.start');
  await inParallel(16, COMMANDS, () => roll(stream));
  const { profile } = await ask('Profiler.stop');
  await server.stop();
  mkdirSync('shots', { recursive: true });
  writeFileSync(FILE, JSON.stringify(profile));
  const stageOf = (stack) =>
    stack.map((name) => Object.keys(STAGES).find((stage) => STAGES[stage].includes(name))).find(Boolean) ??
    'routing, checking the request, and the rest';
  console.log(['By stage:', ...shares(profile, stageOf)].join('\n'));
  console.log(
    [
      '\nBy function:',
      ...shares(profile, ([own, caller]) => `${own || '(unnamed)'} in ${caller || '(unnamed)'}`).slice(0, 25),
    ].join('\n'),
  );
  console.log(`\n${FILE} opens in Chrome’s developer tools.`);
}
