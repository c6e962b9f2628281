import { randomBytes } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Stop } from './stop.ts';

/** Runs wrangler, and gives what it printed if `quiet`. It throws if wrangler fails. */
export type Wrangler = (
  args: string[],
  options?: { input?: string; quiet?: boolean; env?: Record<string, string> },
) => string;

/** Deploys, and gives what to tell the owner. */
export function deploy(wrangler: Wrangler, env: NodeJS.ProcessEnv): string {
  const folder = mkdtempSync(join(tmpdir(), 'peril-deploy-'));
  try {
    // Wrangler keeps the terminal, so that it can ask for a login, and reports the address in a file.
    const report = join(folder, 'report');
    wrangler(['deploy'], { env: { WRANGLER_OUTPUT_FILE_PATH: report } });
    const entries = readFileSync(report, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const targets: string[] = entries.find(({ type }) => type === 'deploy')?.targets ?? [];
    const address =
      targets.find((target) => target.startsWith('https://')) ??
      (targets[0] && `https://${targets[0].split(/[ /]/)[0]}`);
    if (!address)
      throw new Stop(
        'Peril is deployed, but has no address; turn on its workers.dev route in the Cloudflare dashboard, and run this again.',
      );
    const given = env.SETUP_KEY?.trim();
    const listed = wrangler(['secret', 'list', '--format', 'json'], { quiet: true });
    if (!given && /"name":\s*"SETUP_KEY"/.test(listed))
      return `Peril is at ${address} with the setup key that it already had.`;
    const key = given || randomBytes(20).toString('hex');
    wrangler(['secret', 'put', 'SETUP_KEY'], { input: key, quiet: true });
    return `Peril is deployed. Open this link, save it somewhere safe, and keep it off stream:\n\n  ${address}/#${encodeURIComponent(key)}`;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
