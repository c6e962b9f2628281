// The injury table of whichever rule set has one.
import { Hono } from 'hono';
import * as z from 'zod';
import { THE_GM } from '../../src/chat/roles.ts';
import { Problem, pastedSchema } from '../../src/protocol/schemas.ts';
import { optionsOf } from '../../src/rules/core/corrections.ts';
import type { InjuryTable } from '../../src/rules/mechanics/injury-table.ts';
import { rulebook } from '../../src/rules/registry.ts';
import { readTable } from '../../src/tables/read.ts';
import { writeTable } from '../../src/tables/write.ts';
import type { Executor } from '../game/executor.ts';
import type { Ledger } from '../game/ledger.ts';
import { gmOnly, json, type Using } from './guards.ts';

interface Parts {
  ledger: Pick<Ledger, 'game'>;
  executor: Executor;
}

/** The rules check it, and can say which row is wrong. */
const tableSchema = z.custom<InjuryTable>();

function tableOf({ game: { table } }: Parts['ledger']): { option: string; table: InjuryTable } {
  const [option] = optionsOf(rulebook.rulesOf(table)).find(([, { param }]) => param.kind === 'rows') ?? [];
  if (!option)
    throw new Problem(404, 'not_found', 'These rules have no table to edit. Change the campaign’s rules first.');
  return { option, table: (table.options as Record<string, InjuryTable>)[option] as InjuryTable };
}

export const tableRoutes = new Hono<Using<Parts>>()
  .get('/table', gmOnly, (c) => {
    const { table } = tableOf(c.env.ledger);
    return c.json({ table, csv: writeTable(table) });
  })
  .put('/table', gmOnly, json(tableSchema), (c) => {
    const command = { verb: 'options', args: { changes: { [tableOf(c.env.ledger).option]: c.req.valid('json') } } };
    return c.json(c.env.executor.execute({ command, actor: THE_GM }, c.get('now')).answer);
  })
  .post('/table/read', gmOnly, json(pastedSchema), (c) => c.json(readTable(c.req.valid('json').text)));
