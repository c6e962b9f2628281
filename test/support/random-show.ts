// A seeded show for a simulation: the GM, two players and some viewers, by every way in. It never looks at the game.
import { OPENING, pick, randomLine, randomSwitches, seeded } from './random-play.ts';
import { addTables } from './tables.ts';

const PLAYERS = [
  '',
  '',
  'reroll',
  'dying',
  'marked',
  'note ow',
  'check fitness dc 9',
  'sacrifice',
  'strain',
  'roll d6',
  'pause',
  'hit 3',
  'risk',
  'avoid',
];
const VIEWERS = [
  '',
  'roll d6',
  'status',
  'status Ana',
  'status Gus',
  'help',
  'heads',
  'tails',
  'lives',
  'top',
  'score',
  'vote dying',
  'vote marked',
  'vote risk',
  'Ana',
];
const CASTING = [
  'add Gus',
  'remove Gus',
  'Gus',
  'link Cy @fan1',
  'unlink Cy',
  'unlink Ana',
  'link Ana @ana',
  'Zed',
  'break',
];

/** By their prices. */
const BOONS = ['grant {who}', '{who}', 'counter gold +1'].map((command, i) => ({
  name: `Boon ${i}`,
  kind: 'tool',
  price: i + 2,
  command,
  goal: i === 2,
}));

/** Lines that leave someone on the brink, so that the next die matters. Those of other rule sets are refused. */
export const BRINK = [
  'Ana rolled 6',
  'Ana rolled 1',
  'dying Ana',
  'set Ana maxhp 3',
  'hit Ana 3',
  'hit Ana 1',
  'down Ana',
  'down Bo',
  'Bo rolled 6',
  'challenge dc 9 Cy 5 Di 5',
];

export async function openShow(world, seed, options) {
  const { stream } = world;
  const random = seeded(seed);
  const delayMs = pick(random, [0, 4000, 20_000, 20_000]);
  await stream.configure({ streamDelaySeconds: delayMs / 1000 });
  await addTables(stream);
  await stream.play(OPENING, 'link Ana @ana', 'link Bo @bo', 'start');
  await stream.chat(`set dying ${pick(random, ['10s', '80s'])}`);
  const changes = { ...randomSwitches(random, (await stream.view()).options), ...options };
  await stream.gm('POST', '/commands', { verb: 'options', args: { changes } });
  await stream.gm('PUT', '/boons', { boons: BOONS });
  await world.signIn();
  for (const kind of ['discord', 'json'])
    await stream.gm('POST', '/webhooks', { kind, url: `https://${kind}.test/hook` });
  const playerKey = await world.playerKey('Ana');
  const pages = {
    overlay: await world.listen(stream.keys.overlay),
    player: await world.listen(playerKey),
    watcher: await world.listen(),
  };
  return { delayMs, playerKey, pages };
}

/** One thing that someone does: `by` is a chat login, and `way` is `page`, `bot`, `twitch`, `gift` or `cue`. */
export function randomStep(random, ruleset) {
  const draw = random();
  const way = pick(random, ['bot', 'bot', 'twitch']);
  const seed = Math.floor(random() * 2 ** 31);
  if (draw < 0.04) return { seed, by: 'boss', way: 'cue', line: pick(random, ['replay', 'demo']) };
  if (draw < 0.09) return { seed, by: 'fan0', way: 'gift', line: pick(random, ['Ana', 'Ana', 'Bo', 'Gus']) };
  if (draw < 0.25) return { seed, by: pick(random, ['ana', 'ana', 'bo']), way, line: pick(random, PLAYERS) };
  if (draw < 0.45) return { seed, by: `fan${Math.floor(random() * 5)}`, way, line: pick(random, VIEWERS) };
  // Most of it befalls one character, so that one command bears on the next.
  const line = draw < 0.52 ? pick(random, CASTING) : randomLine(random, ruleset).replace(/Cy|Di/, 'Ana');
  return { seed, by: 'boss', way: random() < 0.3 ? 'page' : way, line };
}

/** Gives the answer that came at once, if any. */
export async function take(world, { seed, by, way, line }) {
  world.reseed(seed);
  if (way === 'cue') return world.stream.gm('POST', '/overlay', { cue: line });
  if (way === 'gift')
    return world.stream.gm('POST', '/gifts', { id: seed, from: by, amount: 1 + (seed % 4), message: line });
  if (way === 'page') return world.stream.chat(line);
  return way === 'bot' ? world.bot(by, line) : world.type(by, line);
}

/** The bytes of every route that needs no key. */
export async function keylessRoutes({ server, stream }) {
  const texts = [];
  for (const route of [
    '/watch',
    '/watch/log?limit=10',
    '/watch/rolls',
    '/watch/episodes',
    '/watch/characters/1-1',
    '/watch/log?character=1-1&limit=5',
  ]) {
    const response = await server.fetch(stream.path + route);
    // Twins would agree on two refusals.
    if (!response.ok) throw new Error(`${route} answered ${response.status}`);
    texts.push(await response.text());
  }
  return texts;
}
