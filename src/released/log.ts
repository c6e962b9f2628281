// Before storage format 4 a log entry had events and English, and no facts. This makes its facts, once, as the log is filed.
// It is the only code that takes a sentence apart, and it must keep giving the lines that those releases showed.

import { m } from '../messages/text.ts';
import {
  type Fact,
  type FactKind,
  factOf,
  type Known,
  type Plight,
  plightsOf,
  type Revision,
  revisionOf,
} from '../rules/core/model/facts.ts';
import type { Character, GameState, Status } from '../rules/core/model/state.ts';
import { type Highlight, STORY_KINDS } from './api.ts';
import { fromReleased } from './states.ts';

interface Released {
  cause: string;
  text: string;
  events: { type: string }[];
  highlights: Highlight[];
}

/** Every field that one of the events below may have. */
interface AnyEvent {
  type: string;
  who: string;
  status: Status;
  face: number;
  kind?: string;
  injury: string & { id: string };
  character: Character;
  was?: Character;
  table: GameState;
}

type Past = (who: string) => { name: string; plights: Record<Plight, unknown> };

const ATTRIBUTES = ['fitness', 'dexterity', 'charisma', 'learning', 'awareness'];
const TOLD: Record<string, FactKind> = {
  ...{
    perilRolled: 'hurt',
    injured: 'hurt',
    wounded: 'hurt',
    healed: 'healed',
    mended: 'healed',
    woundMended: 'healed',
  },
  ...{ noted: 'noted', changed: 'noted', tallied: 'saved', savesRevealed: 'saved' },
};

/** From the first sentence that starts with the name, up to the next that starts with any of them. */
function passageOn(text: string, name: string, names: string[]): string {
  const pieces = text.replace(/ \(Table dice\.\)$/, '').split(/(?<=[.!?…]) /);
  const subjectAt = (i: number): string | undefined =>
    names
      .filter((one) => pieces.slice(i).join(' ').replace('’s ', ' ').startsWith(`${one} `))
      .sort((a, b) => b.length - a.length)[0];
  const from = Math.max(
    0,
    pieces.findIndex((_, i) => subjectAt(i) === name),
  );
  const to = pieces.findIndex((_, i) => i > from && subjectAt(i));
  return pieces
    .slice(from, to < 0 ? undefined : to)
    .join(' ')
    .replace(/ \((go|safe)\)(?=, or |[?.])/g, '');
}

function knownOf(stored: Character): Known {
  const character = fromReleased(stored);
  const { marked, changed } = character.sheet as { marked?: boolean; changed?: boolean };
  return { ...character, plights: plightsOf(character, !!(marked || changed)) };
}

function revisionIn(event: AnyEvent, corrects: boolean, past: Past): Revision[] {
  const ends = (who: string, ended: Plight[] = Object.keys(past(who).plights)): Revision[] => [
    { who, name: past(who).name, ended, withdrew: [] },
  ];
  const { type, who, status } = event;
  if (type === 'became' && status !== 'dead') return ends(who, status === 'dying' ? ['dead'] : ['dead', 'down']);
  if (type === 'left') return ends(who, ['down']);
  if (type === 'refreshed') return ends(who, ATTRIBUTES);
  if (TOLD[type] === 'healed') return ends(who, [event.kind ?? event.injury]);
  if (type === 'tableLaid') return event.table.party.flatMap(({ id }) => ends(id));
  if (type !== 'corrected' || !corrects) return [];
  const is = knownOf(event.character);
  // Formats 1 and 2 did not note how they stood before.
  const was = event.was ? knownOf(event.was) : { ...is, name: past(is.id).name, plights: ['down', 'dead', 'marked'] };
  return [revisionOf(was, is, true) ?? []].flat();
}

export function factsInReleased(
  { cause, text, events: any, highlights }: Released,
  past: Past,
): { facts: Fact[]; revisions: Revision[] } {
  const events = any as AnyEvent[];
  const names = [
    ...events.filter(({ type }) => TOLD[type]).map(({ who }) => past(who).name),
    ...highlights.map(({ name }) => name),
  ].filter(Boolean);
  const facts: Fact[] = [];
  for (const { type, who, face, injury, character } of events) {
    const kind = type === 'left' ? type : TOLD[type];
    if (type === 'joined') facts.push(factOf(type, character, m('core.joinsTheParty', { name: character.name })));
    if (!kind) continue;
    const { name } = past(who);
    const said = kind === 'left' ? m('core.leavesTheParty', { name }) : passageOn(text, name, names);
    // A blow that killed them is told in the same words as the death, and goes if that does.
    const fatal = highlights.some((one) => one.motif === 'death' && one.text === said);
    const begins =
      kind === 'hurt' ? (type === 'perilRolled' ? ATTRIBUTES[face - 1] : injury.id) : fatal ? 'dead' : undefined;
    if (!facts.some((one) => one.who === who && one.said === said))
      facts.push(factOf(kind, { id: who, name }, said, begins));
  }
  for (const { motif, character: id, name, text: said } of highlights) {
    const kind = (Object.keys(STORY_KINDS) as FactKind[]).find((one) => STORY_KINDS[one] === motif) ?? 'died';
    const injury = kind === 'maimed' ? facts.findLast(({ who }) => who === id)?.begins : undefined;
    const moment = motif === 'sacrifice' ? ({ id: motif, icon: 'candle', tone: 'gold' } as const) : undefined;
    facts.push({ ...factOf(kind, { id, name }, said, injury), ...(moment && { moment }) });
  }
  return { facts, revisions: events.flatMap((event) => revisionIn(event, cause === 'correction', past)) };
}

/** Whose each line is, of a party that format 2 kept only as words. */
export function castOf(lines: string[], party: Character[]): string[] {
  return lines.map((line) => party.find(({ name }) => line.startsWith(`${name}: `))?.id ?? '');
}
