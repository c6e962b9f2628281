// A stand-in for Foundry VTT: a page of another origin, with as much of its API as Peril's module uses.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { strFromU8, unzipSync } from 'fflate';

function foundryApi(link) {
  const [hooks, settings, user] = [{}, { link }, {}];
  const on = (name, listener) => Object.assign(hooks, { [name]: listener });
  Object.assign(window, {
    warnings: [],
    Hooks: { on, once: on, call: (name, ...values) => hooks[name](...values) },
    ui: { notifications: { warn: (text) => window.warnings.push(text) } },
    foundry: { utils: { randomID: () => String(Math.random()) } },
    game: {
      user,
      users: { activeGM: user },
      settings: {
        register: (_, key, { default: usual }) => (settings[key] ??= usual),
        get: (_, key) => settings[key],
        set: async (_, key, value) => Object.assign(settings, { [key]: value }),
      },
    },
  });
}

/** Installs the module by its manifest, as Foundry does. */
export async function openFoundry(world, link) {
  const manifest = await (await world.peril.fetch('/api/foundry/module.json')).json();
  const files = unzipSync(new Uint8Array(await (await fetch(manifest.download)).arrayBuffer()));
  const [script] = JSON.parse(strFromU8(files['module.json'])).esmodules;
  const server = createServer((_, response) => response.end('<!doctype html>')).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const page = await world.open(`http://127.0.0.1:${server.address().port}/`);
  server.close();
  await page.evaluate(foundryApi, link);
  await page.addScriptTag({ type: 'module', content: `${strFromU8(files[script])}\nHooks.call('init');` });
  let ids = 0;
  const hook = (...values) => page.evaluate((values) => window.Hooks.call(...values), values);
  return {
    page,
    hook,
    roll: (alias, flavor, face, more) =>
      hook('createChatMessage', {
        ...{ id: `m${++ids}`, speaker: { alias, actor: alias }, flavor, whisper: [], blind: false, flags: {} },
        rolls: [{ total: face, dice: [{ faces: 20, results: [{ result: face, active: true }] }] }],
        ...more,
      }),
    update: (name, attributes) =>
      hook('updateActor', { id: name, name, system: { attributes } }, { system: { attributes } }),
    condition: (name, slug, value) =>
      hook('updateItem', {
        type: 'condition',
        system: { slug },
        actor: { id: name, name, system: { attributes: { [slug]: { value } } } },
      }),
  };
}
