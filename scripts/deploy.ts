import { spawnSync } from 'node:child_process';
import { build, isBuilt, OFFLINE, ROOT, wranglerPath } from './builder.ts';
import { deploy, type Wrangler } from './deployer.ts';
import { hasFlag } from './flags.ts';
import { Stop, stopping } from './stop.ts';

const wrangler: Wrangler = (args, { input, quiet, env } = {}) => {
  const { status, stdout } = spawnSync(process.execPath, [wranglerPath(), ...args], {
    cwd: ROOT,
    env: { ...process.env, ...OFFLINE, ...env },
    stdio: [input ? 'pipe' : 'inherit', quiet ? 'pipe' : 'inherit', 'inherit'],
    input,
    encoding: 'utf8',
  });
  if (status !== 0)
    throw new Stop(
      `Cloudflare’s tool failed at “wrangler ${args.join(' ')}”; mend what it says above, and run npm run deploy again.`,
    );
  return stdout ?? '';
};

await stopping(async () => {
  if (process.argv.slice(2).some((flag) => flag !== '--dry-run')) throw new Stop('The only option is --dry-run.');
  const flags = hasFlag('--dry-run') ? ['--dry-run'] : [];
  if (!isBuilt()) await build();
  // Cloudflare's own builds keep a log, so no key is made or printed there. Their set-up form asks for it.
  if (flags.length > 0 || process.env.WORKERS_CI) wrangler(['deploy', ...flags]);
  else console.log(`\n${deploy(wrangler, process.env)}\n`);
});
