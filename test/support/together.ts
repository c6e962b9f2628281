import { reset } from 'cloudflare:test';
import { beforeAll, describe } from 'vitest';

/** Loading the Worker for each file afresh would take longer than the tests, so the files share two workerds. */
export function runTogether(files) {
  for (const [file, load] of Object.entries(files)) {
    describe(file.slice(2), async () => {
      beforeAll(() => reset());
      await load();
    });
  }
}
