import { cardOf, describeCard } from '../rules/core/cards.ts';
import { readClock } from '../rules/core/clock.ts';
import type { Game } from '../rules/core/game.ts';
import { MINUTE, SECOND } from '../rules/core/limits.ts';
import { counted, spoken } from '../rules/core/words.ts';
import { rulebook } from '../rules/registry.ts';
import { sealOf } from './seal.ts';

interface Begun {
  /** Its first log entry. */
  first: number;
  startedAt: number;
  /** How many rolls the chain held before it. */
  rollsBefore: number;
}

export interface Ended extends Begun {
  final: number;
  endedAt: number;
  rolls: number;
  head: string;
  /** How each character stood at the end. */
  party: string[];
}

export interface Shows {
  current?: Begun;
  last?: Ended;
}

export interface Recap {
  summary: string;
  moments: { time: string; text: string }[];
  party: string[];
  markdown: string;
  chapters: string;
}

/** YouTube ignores every chapter if any is shorter than this. */
const SHORTEST_CHAPTER_MS = 10 * SECOND;

/** The shows after a log entry that has left the game and the chain as given. */
export function withShow(shows: Shows, game: Game, chain: { rolls: number; head: string }, at: number): Shows {
  const { current } = shows;
  if (game.show !== 'off')
    return current ? shows : { ...shows, current: { first: game.entries, startedAt: at, rollsBefore: chain.rolls } };
  if (!current) return shows;
  const party = game.table.party.map((character) =>
    describeCard(cardOf(rulebook, game.table, character, readClock(game.clock, at)), false),
  );
  return { last: { ...current, ...chain, final: game.entries, endedAt: at, party } };
}

function timeOf(ms: number): string {
  return new Date(Math.max(0, ms) % (24 * 60 * MINUTE))
    .toISOString()
    .slice(11, 19)
    .replace(/^0(0:0?)?/, '');
}

/** Names and notes stay text in Markdown. */
function plain(text: string): string {
  return text.replace(/[\\`*_[\]<>#|~&@]|^[-+]/g, '\\$&');
}

export function recapOf(name: string, show: Ended, highlights: { at: number; text: string }[]): Recap {
  const { startedAt, endedAt, rolls, rollsBefore, head, party } = show;
  const length = spoken(Math.max(1, Math.round((endedAt - startedAt) / MINUTE)) * MINUTE);
  const summary = `${length}, ${counted(rolls - rollsBefore, 'roll')}, ${counted(highlights.length, 'big moment')}.`;
  const moments = highlights.map(({ at, text }) => ({ time: timeOf(at - startedAt), text }));
  const chapters = [{ at: startedAt, text: 'The show begins.' }];
  for (const { at, text } of highlights) {
    const last = chapters.at(-1);
    if (last && at - last.at < SHORTEST_CHAPTER_MS) last.text += ` ${text}`;
    else chapters.push({ at, text });
  }
  const markdown = [
    `# ${plain(name)}`,
    summary,
    ...(moments.length > 0
      ? ['## Big moments', moments.map(({ time, text }) => `- ${time} ${plain(text)}`).join('\n')]
      : []),
    ...(party.length > 0 ? ['## The party', party.map((line) => `- ${plain(line)}`).join('\n')] : []),
    `The dice chain ended at roll ${rolls}, \`${sealOf(head)}\`.\n`,
  ].join('\n\n');
  // YouTube refuses a description that holds an angle bracket.
  const lines = chapters.map(
    ({ at, text }) => `${timeOf(at - startedAt)} ${text.replace(/\.$/, '').replaceAll('<', '‹').replaceAll('>', '›')}`,
  );
  return { summary, moments, party, markdown, chapters: lines.join('\n') };
}
