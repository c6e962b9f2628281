import { render } from '../../src/messages/render.ts';
import { listed, m } from '../../src/messages/text.ts';
import { type NewStream, Problem } from '../../src/protocol/schemas.ts';
import { NEW_LOOK, settingsSchema } from '../../src/protocol/settings.ts';
import type { Created } from '../../src/protocol/wire.ts';
import { newGame } from '../../src/rules/core/model/fresh.ts';
import { firstTableFor } from '../../src/rules/core/model/options.ts';
import { idsOf } from '../../src/rules/core/model/state.ts';
import { fold } from '../../src/rules/core/model/text.ts';
import { rulebookIn, ruleSets } from '../../src/rules/registry.ts';
import { newKey } from '../access/keys.ts';
import { Ledger } from '../game/ledger.ts';
import { indexLog } from '../history/indexer.ts';
import { migrate } from '../storage/migrations.ts';
import type { KeyDetails, StoredKey } from '../storage/records.ts';
import { Store } from '../storage/store.ts';

export function gmLink(origin: string, id: string, key: string): string {
  return `${origin}/gm?s=${id}#${key}`;
}

/** Gives a stream its keys and its identity. Until it has an identity, it does not exist. */
export function switchOn(store: Store, id: string, origin: string, now: number, pages: KeyDetails[] = []): Created {
  const issued: { key: StoredKey; secret: string }[] = [];
  const issue = (details: KeyDetails): string => {
    const made = newKey(details, now + issued.length);
    store.keys.put(made.key.id, made.key);
    issued.push(made);
    return made.secret;
  };
  const first = (details: KeyDetails): string =>
    issued.find(({ key }) => key.role === details.role && key.rights === details.rights)?.secret ?? issue(details);
  const gm = issue({ role: 'gm', name: render(m('server.firstDevice'), store.settings.value) });
  for (const details of pages) issue(details);
  const keys = {
    gm,
    overlay: first({ role: 'overlay', name: render(m('server.mainOverlay'), store.settings.value), look: NEW_LOOK }),
    bot: first({ role: 'bot', name: render(m('server.chatBot'), store.settings.value), rights: 'gm' }),
  };
  store.documents.identity.set({ id, origin, createdAt: now });
  const links = {
    gm: gmLink(origin, id, keys.gm),
    overlay: `${origin}/overlay?s=${id}#${keys.overlay}`,
    watch: `${origin}/watch?s=${id}`,
  };
  return { id, keys, links };
}

export function createStream(
  storage: DurableObjectStorage,
  id: string,
  origin: string,
  { name, ruleset, language }: NewStream,
  now: number,
): Created {
  const rules = ruleset === undefined ? ruleSets[0] : ruleSets.find((rules) => rules.id === fold(ruleset));
  if (!rules) throw new Problem(400, 'bad_request', m('server.ruleSet', { list: listed(idsOf(ruleSets), 'or') }));
  migrate(storage);
  const store = new Store(storage);
  return store.transaction(() => {
    store.settings.set(settingsSchema.parse({ name, language }));
    const game = newGame(rules, now);
    Object.assign(game.table.options, firstTableFor(rules, rulebookIn({ language })));
    Ledger.open(store, game, now);
    Array.from(indexLog(store));
    return switchOn(store, id, origin, now);
  });
}
