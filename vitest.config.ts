import { cloudflareTest } from '@cloudflare/vitest-pool-workers';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { OFFLINE } from './scripts/builder.ts';
import { NOWHERE } from './test/support/server.ts';

Object.assign(process.env, OFFLINE);

// Limits on time only stop a hung test. No test measures speed.
const patient = (mode: string) => ({ testTimeout: mode === 'long' ? 900_000 : 180_000, hookTimeout: 120_000 });

/** The files that wait longest on real time start first, and the rest run while they wait. */
class WaitingFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const waits = ({ moduleId }: TestSpecification): number =>
      Number(/object|server.(irc|twitch|webhooks)/.test(moduleId));
    return (await super.sort(files)).sort((a, b) => waits(b) - waits(a));
  }
}

export default defineConfig(({ mode }) => ({
  test: {
    provide: { long: mode === 'long' },
    globalSetup: 'test/support/build.ts',
    // Many tests spend their time waiting on a real alarm or a real animation.
    maxWorkers: 5,
    sequence: { sequencer: WaitingFirst },
    projects: [
      {
        test: {
          name: 'node',
          include: ['test/{rules,chat,tables,protocol,overlay,server,source}/**/*.test.ts'],
          // Loading the rules and their languages afresh for each file would take longer than most of the tests.
          isolate: false,
          ...patient(mode),
        },
      },
      {
        plugins: [
          cloudflareTest({
            wrangler: { configPath: './wrangler.toml' },
            miniflare: { bindings: { SETUP_KEY: 'the-setup-key', ...NOWHERE } },
          }),
        ],
        test: {
          name: 'workerd',
          include: ['test/object/{first,second}-half.ts'],
          ...patient(mode),
        },
      },
      {
        test: {
          name: 'browser',
          include: ['test/browser/**/*.test.ts'],
          fileParallelism: false,
          expect: { poll: { timeout: 30_000 } },
          ...patient(mode),
        },
      },
    ],
  },
}));
