// What each log entry adds to the characters' histories. It reads the entry alone, so an old log is filed as a new one is.

import { render } from '../../src/messages/render.ts';
import { m } from '../../src/messages/text.ts';
import type { Luck } from '../../src/protocol/wire.ts';
import type { Tale } from '../../src/released/log.ts';
import { releasedTale } from '../../src/released/log.ts';
import { fromReleased } from '../../src/released/states.ts';
import type { PartyEvent } from '../../src/rules/core/model/events.ts';
import type { Highlight } from '../../src/rules/core/model/game.ts';
import type { Character } from '../../src/rules/core/model/state.ts';
import type { StoredEntry, StoredTale, TaleLine } from '../storage/records.ts';
import type { Store } from '../storage/store.ts';
import { Standing } from './standing.ts';

export const NO_LUCK: Luck = { risks: 0, expected: 0, bad: 0 };
/** How far back a correction or a revival looks. */
const MOST_LOOKED_AT = 200;

const BIG_MOMENTS: Partial<Record<Highlight['motif'], Omit<Tale, 'kind'>>> = {
  dying: { begins: 'dying' },
  stabilized: { ends: ['dying'] },
  mark: { begins: 'marked' },
  death: { begins: 'dead', ends: ['dying'] },
  sacrifice: { begins: 'dead' },
  revival: { ends: ['dead'] },
};

function factsOf(character: Character): string[] {
  const { status, sheet, injuries } = fromReleased(character);
  // One who is corrected from dying to resting, or to dead, was dying all the same.
  const own = status === 'active' ? [] : [status, 'dying'];
  return [
    ...own,
    ...injuries.map(({ id }) => `injury ${id}.`),
    ...((sheet as { marked?: boolean }).marked === false ? [] : ['marked']),
  ];
}

/** From the first sentence that starts with the name, up to the next that starts with any of them. */
function passageOn(text: string, name: string, names: string[]): string {
  const sentences = text.replace(/ \(Table dice\.\)$/, '').split(/(?<=[.!?…]) /);
  const subjectAt = (i: number): string | undefined =>
    names
      .filter((one) => sentences.slice(i).join(' ').replace('’s ', ' ').startsWith(`${one} `))
      .sort((a, b) => b.length - a.length)[0];
  const from = Math.max(
    0,
    sentences.findIndex((_, i) => subjectAt(i) === name),
  );
  const to = sentences.findIndex((_, i) => i > from && subjectAt(i));
  return sentences.slice(from, to < 0 ? undefined : to).join(' ');
}

/** Files one entry. Gives the earlier tales that it corrected away. */
export function fileTales(store: Pick<Store, 'tales' | 'undone'>, entry: StoredEntry, episode: number): StoredTale[] {
  const { n, at } = entry;
  const standing = new Standing(store, n - 1);
  const tales = new Map<string, StoredTale>();
  const taleOf = (who: string): StoredTale => {
    const known = tales.get(who);
    if (known) return known;
    const { name = '', luck = NO_LUCK } = standing.latestOf(who) ?? {};
    const tale = { who, n, at, name, episode, luck, lines: [] };
    tales.set(who, tale);
    return tale;
  };
  /** Notes this entry on each standing line whose fact nothing has ended, and which `isMeant` picks. */
  const amend = (
    who: string,
    field: 'deniedBy' | 'revivedBy' | 'clearedBy',
    isMeant: (fact: string) => boolean,
  ): StoredTale[] => {
    const ended: string[] = [];
    return store.tales.of(who, n, n - 1, MOST_LOOKED_AT).filter((tale) => {
      let changed = false;
      for (const line of standing.linesOf(tale).reverse()) {
        const { begins, ends = [] } = line;
        if (begins && isMeant(begins) && !ended.some((end) => begins.startsWith(end))) {
          line[field] = [...(line[field] ?? []), n];
          changed = true;
        }
        ended.push(...ends);
      }
      if (changed) store.tales.put(tale);
      return changed;
    });
  };

  const denied: StoredTale[] = [];
  const told: [string, TaleLine][] = [];
  for (const event of entry.events as PartyEvent[]) {
    if (event.type === 'joined') {
      const { id, name } = event.character;
      Object.assign(taleOf(id), {
        name,
        lines: [{ kind: 'joined', text: render(m('history.joinsTheParty', { name })) }],
      });
    } else if (event.type === 'corrected' && entry.cause === 'correction') {
      const { id, name } = event.character;
      const facts = factsOf(event.character);
      // An earlier release did not note how they stood before.
      const had = event.was ? factsOf(event.was) : ['dead', 'marked'];
      taleOf(id).name = name;
      denied.push(...amend(id, 'deniedBy', (fact) => had.includes(fact) && !facts.includes(fact)));
    } else if (event.type === 'tableLaid') {
      for (const { id } of event.table.party) {
        amend(id, 'clearedBy', (fact) => fact === 'dead');
        taleOf(id).lines.push({ text: '', ends: [''] });
      }
    } else if ('who' in event) {
      const tale = releasedTale(event);
      if (tale) told.push([event.who, { ...tale, text: '' }]);
    }
  }
  const names = [...told.map(([who]) => taleOf(who).name), ...entry.highlights.map(({ name }) => name)].filter(Boolean);
  for (const [who, line] of told) {
    const { name, lines } = taleOf(who);
    const text = line.kind ? passageOn(entry.text, name, names) : '';
    // Two injuries that heal in one rest share a passage, which is told once.
    lines.push(lines.some((other) => other.text === text) ? { ...line, kind: undefined } : { ...line, text });
  }
  for (const { motif, character, text } of entry.highlights) {
    if (motif === 'revival') amend(character, 'revivedBy', (fact) => fact === 'dead');
    const { lines } = taleOf(character);
    // A grave injury is a big moment too, and goes if the injury does.
    const facts = BIG_MOMENTS[motif] ?? { begins: lines.at(-1)?.begins };
    lines.push({ kind: motif, text, ...facts });
  }
  for (const { who, odds, badly } of entry.risks ?? []) {
    const { risks, expected, bad } = taleOf(who).luck;
    taleOf(who).luck = { risks: risks + 1, expected: expected + odds, bad: bad + Number(badly) };
  }
  for (const tale of tales.values()) store.tales.put(tale);
  return denied;
}
