// History is a fold: a character's row for an entry is their last row that stands, with that entry's facts laid on it.
// Undo takes back the latest change first, so the rows that stand always follow from one another.

import { factsInReleased } from '../../src/released/log.ts';
import type { Plight } from '../../src/rules/core/model/facts.ts';
import { copy } from '../../src/rules/core/model/game.ts';
import type { FactTable } from '../storage/fact-table.ts';
import type { FactRow, StoredEntry } from '../storage/records.ts';

const NO_PAST = { name: '', luck: { risks: 0, expected: 0, bad: 0 }, plights: {} };

/** Files one entry. Gives the earlier rows from which it withdrew a fact. */
export function fileFacts(table: FactTable, entry: StoredEntry, episode: number): FactRow[] {
  const { n, at, risks = [] } = entry;
  const rows = new Map<string, FactRow>();
  const rowOf = (who: string): FactRow => {
    const row = rows.get(who) ?? { ...(table.of(who, n - 1)[0] ?? copy(NO_PAST)), who, n, at, episode, facts: [] };
    rows.set(who, row);
    return row;
  };
  /** Notes this entry on the facts that began a plight. */
  const amend = ({ who, plights }: FactRow, plight: Plight, list: 'withdrawnBy' | 'returnedBy'): FactRow[] =>
    (plights[plight] ?? [])
      .flatMap((began) => table.of(who, n - 1, 1, began + 1))
      .map((earlier) => {
        for (const fact of earlier.facts) if (fact.begins === plight) fact[list] = [...(fact[list] ?? []), n];
        table.put(earlier);
        return earlier;
      });
  const { facts = [], revisions = [] } = entry.messages ? entry : factsInReleased(entry, rowOf);

  for (const { kind, who } of facts) if (kind === 'returned') amend(rowOf(who), 'dead', 'returnedBy');
  const withdrawn = revisions.flatMap(({ who, name, ended, withdrew }) => {
    const row = Object.assign(rowOf(who), { name });
    const amended = withdrew.flatMap((plight) => amend(row, plight, 'withdrawnBy'));
    for (const plight of [...ended, ...withdrew]) delete row.plights[plight];
    return amended;
  });
  for (const fact of facts) {
    const { kind, who, name, said, begins } = fact;
    const row = Object.assign(
      rowOf(who),
      { name },
      kind === 'died' && { death: { name, said, at } },
      kind === 'left' && { leftAt: at },
    );
    row.facts.push(fact);
    if (begins) row.plights[begins] = [...new Set([...(row.plights[begins] ?? []), n])];
  }
  for (const { who, odds, badly } of risks) {
    const { risks, expected, bad } = rowOf(who).luck;
    rowOf(who).luck = { risks: risks + 1, expected: expected + odds, bad: bad + Number(badly) };
  }
  for (const row of rows.values()) table.put(row);
  return withdrawn;
}
