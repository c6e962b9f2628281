// Peril's module for Foundry VTT. Every client hears every hook, so only the active GM's sends anything.
import { conditionOf, healthOf, isPublic, isSave, rollsOf, type SheetReport } from './reports.ts';

declare global {
  interface SettingConfig {
    'peril.link': string;
    'peril.unseen': string[];
  }
}

const TIMEOUT_MS = 5000;
/** Before each try. A report has an id, so a second try is safe. */
const WAITS_MS = [0, 1000, 4000];

let sending: Promise<void> = Promise.resolve();
let warned = false;

function linkOf(): string {
  const { user, users, settings } = game;
  return user && user === users?.activeGM ? (settings?.get('peril', 'link').trim() ?? '') : '';
}

/** Gives what went wrong, if anything did. */
async function deliver(link: string, route: string, report: object): Promise<string | undefined> {
  const [address, key] = link.split('#');
  const request = { method: 'POST', headers: { Authorization: `Bearer ${key}` }, body: JSON.stringify(report) };
  for (const wait of WAITS_MS) {
    await new Promise((done) => setTimeout(done, wait));
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const { status = 503 } = await fetch(`${address}/${route}`, { ...request, signal }).catch(() => ({
      status: undefined,
    }));
    if ([401, 403, 404].includes(status))
      return 'Peril does not know that link. Copy it again from Set-up, Foundry VTT.';
    if (status < 500 && status !== 429) return undefined;
  }
  return 'Peril cannot be reached, so rolls are not reaching the stream.';
}

/** One at a time, so that hit points arrive in order. */
function send(route: string, report: object): void {
  const link = linkOf();
  if (!link) return;
  sending = sending.then(async () => {
    const fault = await deliver(link, route, report);
    if (fault && !warned) ui.notifications?.warn(fault);
    warned = !!fault;
  });
}

/** The actors who have made a save that the table did not see. It outlasts a reload. */
function unseen(change: (ids: string[]) => string[] = (ids) => ids): string[] {
  const was = game.settings?.get('peril', 'unseen') ?? [];
  const ids = change(was);
  if (ids.join() !== was.join()) void game.settings?.set('peril', 'unseen', ids);
  return ids;
}

function follow(actor: Actor | null, sheet: SheetReport | undefined): void {
  if (!actor || !sheet || actor.token?.hidden) return;
  const secret = unseen((ids) => ids.filter((id) => !(id === actor.id && sheet.hp))).includes(actor.id ?? '');
  if (!(secret && sheet.counters)) send('sheets', { id: foundry.utils.randomID(), ...sheet });
}

Hooks.once('init', () => {
  // Players can read a world's settings, so the link is this browser's own.
  game.settings?.register('peril', 'link', {
    name: 'Peril’s link',
    hint: 'For the GM. Copy it from Set-up, Foundry VTT, on Peril’s GM page. Keep it off stream.',
    scope: 'client',
    config: true,
    type: String,
    default: '',
  });
  game.settings?.register('peril', 'unseen', { scope: 'client', config: false, type: Array, default: [] });
});

Hooks.on('createChatMessage', (message: ChatMessage) => {
  const { actor } = message.speaker;
  if (isPublic(message)) for (const roll of rollsOf(message)) send('rolls', roll);
  else if (actor && isSave(message) && linkOf()) unseen((ids) => [...new Set([...ids, actor])]);
});

Hooks.on('updateActor', (actor: Actor, changed: object) => follow(actor, healthOf(actor, changed)));

for (const hook of ['createItem', 'updateItem', 'deleteItem'] as const)
  Hooks.on(hook, (item: Item) => follow(item.actor, conditionOf(item)));
