// Installs the package outside the checkout, from `npm pack` and from this repository's last commit, and rolls with it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { newStream } from '../support/client.ts';
import { ROOT, startPeril } from '../support/server.ts';

const scratch = mkdtempSync(join(tmpdir(), 'peril-install-'));
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', timeout: 600_000, stdio: 'pipe' });

try {
  run(ROOT, 'npm', 'pack', '--pack-destination', scratch);
  const sources = {
    pack: join(scratch, readdirSync(scratch)[0]),
    git: `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`,
  };
  for (const [name, source] of Object.entries(sources)) {
    const cwd = join(scratch, name);
    const command = join(cwd, 'node_modules/.bin/peril');
    mkdirSync(cwd);
    writeFileSync(join(cwd, 'package.json'), '{}');
    run(cwd, 'npm', 'install', '--no-audit', '--no-fund', source);
    const peril = await startPeril({ command: [command], cwd });
    try {
      const stream = await newStream(peril);
      await stream.play('add Ana');
      assert.match((await stream.chat('Ana')).reply, /^Ana rolls [1-6]/);
      const [, script] = /src="([^"]+)"/.exec(await (await fetch(stream.links.overlay)).text());
      assert.equal((await peril.fetch(script)).status, 200);
      assert.match(run(cwd, command, 'verify', stream.links.watch), /^The dice check out, up to roll 1/);
      console.log(`Installed from ${name}: it serves, rolls and verifies.`);
    } finally {
      await peril.stop();
    }
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
