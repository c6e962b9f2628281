// The injury table of whichever rule set has one.
import { THE_GM } from '../../src/chat/roles.ts';
import { checked, Problem, pastedSchema } from '../../src/protocol/schemas.ts';
import { optionsOf } from '../../src/rules/core/corrections.ts';
import type { InjuryTable } from '../../src/rules/mechanics/injury-table.ts';
import { rulebook } from '../../src/rules/registry.ts';
import { readTable } from '../../src/tables/read.ts';
import { writeTable } from '../../src/tables/write.ts';
import type { Stream } from '../stream.ts';
import type { Operations } from './endpoint.ts';

function tableOf({ ledger }: Stream): { option: string; table: InjuryTable } {
  const { table } = ledger.game;
  const [option] = optionsOf(rulebook.rulesOf(table)).find(([, { param }]) => param.kind === 'rows') ?? [];
  if (!option)
    throw new Problem(404, 'not_found', 'These rules have no table to edit. Change the stream’s rules first.');
  return { option, table: (table.options as Record<string, InjuryTable>)[option] as InjuryTable };
}

export const tableOperations = {
  table: {
    roles: ['gm'],
    run: ({ stream }) => ({ table: tableOf(stream).table, csv: writeTable(tableOf(stream).table) }),
  },
  readTable: {
    roles: ['gm'],
    run: ({ body }) => readTable(checked(pastedSchema, body).text),
  },
  saveTable: {
    roles: ['gm'],
    run: ({ stream, body, now }) =>
      stream.act({ verb: 'options', args: { changes: { [tableOf(stream).option]: body } } }, THE_GM, undefined, now)
        .answer,
  },
} satisfies Operations;
