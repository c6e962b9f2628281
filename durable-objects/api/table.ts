// The library of injury tables. `/table` is the one that a rule set holds as its own.

import { Hono } from 'hono';
import * as z from 'zod';
import { THE_GM } from '../../src/chat/roles.ts';
import { type Locale, render, rendered } from '../../src/messages/render.ts';
import { joined, listed, m, type Text } from '../../src/messages/text.ts';
import { answerOf, done } from '../../src/protocol/answers.ts';
import { Problem, pastedSchema } from '../../src/protocol/schemas.ts';
import type { Answer } from '../../src/protocol/wire.ts';
import { examineTable } from '../../src/rules/core/dice/injury-table.ts';
import { isSame } from '../../src/rules/core/model/game.ts';
import { ownOptionOf, tableIn } from '../../src/rules/core/model/options.ts';
import { refusal } from '../../src/rules/core/model/refusal.ts';
import { type InjuryTable, OWN_TABLE } from '../../src/rules/core/model/table.ts';
import { nameKey } from '../../src/rules/core/model/text.ts';
import { isRecord } from '../../src/rules/core/model/values.ts';
import { rulebookIn, rulesOf } from '../../src/rules/registry.ts';
import { readTable } from '../../src/tables/read.ts';
import { writeTable } from '../../src/tables/write.ts';
import type { GameParts } from '../game/wiring.ts';
import type { Current } from '../storage/document.ts';
import { gmOnly, json, type Using } from './guards.ts';

type Parts = Pick<GameParts, 'ledger' | 'executor'> & { settings: Current<Locale> };

/** The rules check it, and can say which row is wrong. */
const tableSchema = z.custom<InjuryTable>();
const savedSchema = z.object({ table: tableSchema, revision: z.string().optional() });

function ownOption({ game }: Parts['ledger']): string {
  const option = ownOptionOf(rulesOf(game.table));
  if (!option) throw new Problem(404, 'not_found', m('server.noOwnTable'));
  return option;
}

function saveOwn({ ledger, executor }: Parts, table: InjuryTable, now: number): Answer {
  const command = { verb: 'options', args: { changes: { [ownOption(ledger)]: table } } };
  return executor.execute({ command, actor: THE_GM }, now).answer;
}

/** C6: a table that says nothing of a modifier takes one if its rows go past its dice. */
function playable(given: unknown): InjuryTable {
  const plain = examineTable(given);
  const modified =
    isRecord(given) && !('modifier' in given) && plain.faults.length > 0 && examineTable({ ...given, modifier: true });
  const { table, faults } = modified && modified.faults.length === 0 ? modified : plain;
  if (faults[0]) throw new Problem(400, faults[0].code, faults[0].text);
  return table;
}

function add({ ledger, settings }: Parts, table: InjuryTable): Answer & { id: string } {
  const id = ledger.tables.add(table);
  return { ...done(m('server.tableSaved'), settings.value), id };
}

/** Rows that led to it by its old title follow it to its new one. */
function save(parts: Parts, id: string, given: InjuryTable, now: number): Answer {
  const { tables, game } = parts.ledger;
  const was = tables.require(id).title;
  const title = given.title || was;
  const table = { ...given, title };
  tables.checkTitle(id, table);
  const leading = title === was ? [] : tables.leadingTo(id);
  const saved = [{ id, ...table }, ...leading].map(({ id: own, ...one }) => ({
    id: own,
    table: title === was ? one : tables.relinked(one, id, title),
  }));
  for (const { id, table } of saved) {
    if (id === OWN_TABLE && ownOptionOf(rulesOf(game.table))) saveOwn(parts, table, now);
    else tables.put(id, table);
  }
  return done(
    joined([
      m('server.tableSaved'),
      leading.length > 0 ? m('server.rowsLedFollow', { titles: titlesOf(leading) }) : '',
    ]),
    parts.settings.value,
  );
}

function titlesOf(tables: InjuryTable[]): Text {
  return listed(tables.map(({ title }) => title || m('server.injuries')));
}

export const tableRoutes = new Hono<Using<Parts>>()
  .get('/table', gmOnly, (c) => {
    ownOption(c.env.ledger);
    const table = c.env.ledger.tables.require(OWN_TABLE);
    return c.json({ table, csv: writeTable(table) });
  })
  .put('/table', gmOnly, json(tableSchema), (c) => c.json(saveOwn(c.env, c.req.valid('json'), c.get('now'))))
  .post('/table/read', gmOnly, json(pastedSchema), (c) => {
    const { text, roles } = c.req.valid('json');
    return c.json(rendered(readTable(text, roles, c.var.locale.language), c.var.locale));
  })
  .post('/table/check', gmOnly, json(savedSchema), (c) =>
    c.json({ faults: rendered(examineTable(c.req.valid('json').table).faults, c.var.locale) }),
  )
  .get('/tables', gmOnly, (c) => c.json({ tables: c.env.ledger.tables.all }))
  .post('/tables', gmOnly, json(savedSchema), (c) => c.json(add(c.env, playable(c.req.valid('json').table)), 201))
  .post('/tables/starter', gmOnly, (c) => {
    const { starterTable: english } = rulesOf(c.env.ledger.game.table);
    if (!english) throw new Problem(404, 'not_found', m('server.noStarterTable'));
    const starterTable = tableIn(english, rulebookIn(c.var.locale));
    const namesake = c.env.ledger.tables.all.find(({ title }) => nameKey(title) === nameKey(starterTable.title));
    const title =
      namesake && !isSame(namesake.rows, starterTable.rows)
        ? render(m('server.perilsOwn', { title: starterTable.title }), c.var.locale)
        : starterTable.title;
    return c.json(add(c.env, { ...starterTable, title }), 201);
  })
  .get('/tables/:table', gmOnly, (c) => {
    const { tables } = c.env.ledger;
    const id = c.req.param('table');
    const table = tables.require(id);
    return c.json({ table, csv: writeTable(table), revision: tables.titles.find((one) => one.id === id)?.revision });
  })
  .put('/tables/:table', gmOnly, json(savedSchema), (c) => {
    const { tables } = c.env.ledger;
    const id = c.req.param('table');
    const { table: given, revision } = c.req.valid('json');
    tables.require(id);
    if (revision && revision !== tables.titles.find((one) => one.id === id)?.revision)
      return c.json<Answer, 200>(answerOf(refusal('stale', m('server.tableBeenSaved')), c.var.locale));
    return c.json<Answer, 200>(save(c.env, id, playable(given), c.get('now')));
  })
  .delete('/tables/:table', gmOnly, (c) => {
    const { tables, game } = c.env.ledger;
    const id = c.req.param('table');
    tables.require(id);
    if (id === OWN_TABLE && ownOptionOf(rulesOf(game.table)))
      throw new Problem(400, 'bad_request', m('server.theseRulesRoll'));
    const leading = tables.leadingTo(id);
    const stranded = leading.length > 0 ? m('server.rowsLedNow', { titles: titlesOf(leading) }) : '';
    tables.remove(id);
    return c.json(done(joined([m('server.tableRemoved'), stranded]), c.var.locale));
  });
