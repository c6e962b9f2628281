import { createReadStream } from 'node:fs';
import { JSONParser } from '@streamparser/json';
import { ENGLISH, rendered } from '../src/messages/render.ts';

import type { RollRecord } from '../src/protocol/proof.ts';
import {
  endsElsewhere,
  explain,
  type Head,
  readHead,
  type Verdict,
  Verifier,
  verifyStream,
} from '../src/protocol/verify.ts';
import { type Entry, undoneBy } from '../src/rules/core/model/game.ts';
import { Stop } from './stop.ts';

async function verifyFile(path: string, heads: Head[]): Promise<Verdict> {
  const verifier = new Verifier(heads);
  const parser = new JSONParser({ paths: ['$.rolls.*', '$.stream.chain', '$.log.*.events'], keepStack: false });
  let stated: { length: number; head: string } | undefined;
  let records = 0;
  parser.onValue = ({ key, value }) => {
    if (key === 'chain') {
      stated = value as typeof stated;
      return;
    }
    if (key === 'events') {
      const undone = undoneBy({ events: value as unknown as Entry['events'] });
      if (undone !== undefined) verifier.undo(undone);
      return;
    }
    records++;
    verifier.add(value as unknown as RollRecord);
  };
  try {
    for await (const bytes of createReadStream(path)) parser.write(bytes);
    if (!parser.isEnded) parser.end();
  } catch (error) {
    throw new Stop(
      `${path} ${'code' in (error as Error) ? 'cannot be opened' : 'is not a whole JSON file'}; give a Peril export, or a watch page’s link.`,
    );
  }
  if (records === 0) throw new Stop(`${path} holds no rolls; give a Peril export, or a watch page’s link.`);
  const { verdict } = verifier;
  if (!verdict.ok || !stated || stated.head === verdict.head) return verdict;
  return {
    ok: false,
    roll: verdict.rolls + 1,
    why: endsElsewhere(stated.length - 1),
  };
}

async function verifyLink(link: string, heads: Head[]): Promise<Verdict> {
  try {
    const { origin, pathname, searchParams } = new URL(link);
    const id = searchParams.get('s') ?? /\/api\/streams\/(\w+)/.exec(pathname)?.[1];
    if (!id) throw new Error('It names no stream.');
    return await verifyStream(`${origin}/api/streams/${encodeURIComponent(id)}`, heads);
  } catch (error) {
    // The link is not repeated: it may be one that carries a key.
    throw new Stop(
      `The rolls could not be fetched from that link. ${error instanceof TypeError || error instanceof SyntaxError ? 'No Peril answers there.' : (error as Error).message}`,
    );
  }
}

export async function verify(source: string, seals: string[]): Promise<boolean> {
  const heads = seals.map((seal) => {
    const head = readHead(seal);
    if (!head)
      throw new Stop(`“${seal}” is not a seal; give it as the overlay shows it, as in --seal "12 9f86d081884c7d65".`);
    return { ...head, typed: true };
  });
  const verdict = await (/^https?:/i.test(source) ? verifyLink : verifyFile)(source, heads);
  console.log(rendered(explain(verdict), ENGLISH).join('\n'));
  return verdict.ok;
}
