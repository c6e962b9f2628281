// What pages are told of a campaign's past.
import type { Icon, Tone } from '../rules/core/model/display.ts';
import type { CharacterId } from '../rules/core/model/state.ts';

export interface EpisodeView {
  number: number;
  title: string;
  startedAt: number;
  /** Null for the one that is on. */
  endedAt: number | null;
}

export interface StoryLine {
  /** From the episode's start, as a video counts it. */
  time: string;
  text: string;
}

export interface Leader {
  name: string;
  right: number;
  calls: number;
}

export interface Recap extends EpisodeView {
  summary: string;
  moments: StoryLine[];
  injuries: StoryLine[];
  votes: StoryLine[];
  party: string[];
  /** A line for each giver. */
  helpers: string[];
  /** Only the latest episode's recap has the leaderboard. */
  leaders: Leader[];
  /** What its "last time" card says. */
  lastTime: string[];
  markdown: string;
  chapters: string;
}

export interface Fallen {
  character: CharacterId;
  name: string;
  how: string;
  at: number;
}

/** Of the throws that could have gone badly: how many there were, how many the odds said would, and how many did. */
export interface Luck {
  risks: number;
  expected: number;
  bad: number;
}

export interface CharacterHistory {
  name: string;
  colour: string;
  portrait: string | null;
  luck: Luck;
  fallen: Fallen | null;
  /** Newest first. `when` is its episode, in words. */
  lines: { n: number; at: number; when: string; kind: string; text: string; icon: Icon; tone: Tone }[];
  /** Pass it as `before` for the next, older page. */
  older: number | null;
}

/** Those with as many right share a place. */
export function placeOf({ right }: Leader, leaders: readonly Leader[]): number {
  return 1 + leaders.findIndex((other) => other.right === right);
}

/** For so long after an End, a Start may have been meant to carry on. */
export const JUST_ENDED_MS = 30 * 60_000;

/** On the watch page, whose every view carries them. The GM's page has them all. */
export const MOST_FALLEN = 100;
