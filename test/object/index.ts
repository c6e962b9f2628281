// Loading the Worker for each file afresh would take longer than the tests, so they all run in one workerd.
import { reset } from 'cloudflare:test';
import { beforeAll, describe } from 'vitest';

for (const [file, load] of Object.entries(import.meta.glob('./*.test.ts'))) {
  describe(file.slice(2), async () => {
    beforeAll(() => reset());
    await load();
  });
}
