// What a released Peril stored must open in every later one. Never remake a fixture: add another beside it.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { verifyStream } from '../../src/protocol/verify.ts';
import { clientOf, request } from '../support/client.ts';
import { startPeril } from '../support/server.ts';

describe.each(readdirSync('test/fixtures'))('%s', (format) => {
  const folder = join('test/fixtures', format);
  const streams = JSON.parse(readFileSync(join(folder, 'streams.json'), 'utf8'));
  let peril = null;
  beforeAll(async () => {
    const data = mkdtempSync(join(tmpdir(), 'peril-fixture-'));
    cpSync(join(folder, 'data'), data, { recursive: true });
    peril = await startPeril({ env: { PERIL_DATA: data } });
  });
  afterAll(async () => {
    await peril.stop();
    rmSync(peril.data, { recursive: true });
  });

  async function opensWhole(stream, { shows, next }) {
    for (const [route, expected] of Object.entries(shows)) {
      const shown = await stream.gm('GET', route);
      // A rule set may have gained options since.
      const options = shown.options?.filter(({ key }) => expected.options?.some((option) => option.key === key));
      expect({ ...shown, options }, route).toMatchObject(expected);
    }
    expect((await stream.gm('GET', '/episodes')).episodes[0]).toMatchObject({ number: 1, endedAt: expect.any(Number) });
    expect((await peril.fetch((await stream.card('Ana')).portrait)).status).toBe(200);
    await stream.play('undo', 'undo', ...next);
    expect((await verifyStream(peril.origin + stream.path, [])).ok).toBe(true);
  }

  test.each(streams)('a stored $ruleset stream opens whole under its old keys, and plays on', async (stored) => {
    const stream = clientOf(peril, stored);
    expect((await stream.chat('pause', { id: 'kept' })).reply).toBe(stored.keptReply);
    expect(await stream.nightbot('status Ana')).toContain('Ana: ');
    await opensWhole(stream, { ...stored, shows: { ...stored.shows, ...stored.unexported } });
  });

  test.each(streams)('an exported $ruleset stream imports whole, and plays on', async (stored) => {
    const file = readFileSync(join(folder, `${stored.ruleset}.json`));
    await opensWhole(
      clientOf(peril, await request(peril, peril.setupKey, 'POST', '/api/streams/import', file)),
      stored,
    );
  });
});
