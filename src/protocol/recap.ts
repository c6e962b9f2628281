import { MINUTE, SECOND } from '../rules/core/model/limits.ts';
import { counted, sentences, spoken, stopped } from '../rules/core/model/words.ts';
import { type EpisodeView, type Leader, nameOfEpisode, type Recap, type StoryLine } from './history.ts';
import { sealOf } from './seal.ts';

/** A `sequel` is what came of it in a later episode, which a video's chapters must not give away. */
type Lines = { at: number; text: string; sequel?: string }[];

export interface Story extends EpisodeView {
  campaign: string;
  /** The episode's end, or now. */
  until: number;
  rollsBefore: number;
  rolls: number;
  head: string;
  /** It had too much to tell, so its early part has only its deaths. */
  abridged: boolean;
  moments: Lines;
  injuries: Lines;
  votes: Lines;
  party: string[];
  leaders: Leader[];
  lastTime: string[];
}

/** YouTube ignores every chapter if any is shorter than this. */
const SHORTEST_CHAPTER_MS = 10 * SECOND;

function timeOf(ms: number): string {
  return new Date(Math.max(0, ms) % (24 * 60 * MINUTE))
    .toISOString()
    .slice(11, 19)
    .replace(/^0(0:0?)?/, '');
}

/** Names and notes stay text in Markdown, and an address among them is not made a link. */
export function plain(text: string): string {
  return text.replace(/[\\`*_[\]<>#|~&@]|^[-+]|:(?=\/\/)/g, '\\$&');
}

export function scoreOf({ name, right, calls }: Leader): string {
  return `${name}, ${right} of ${calls}`;
}

function chaptersOf({ startedAt, moments }: Story): string {
  const chapters = [{ at: startedAt, text: 'The show begins.' }];
  for (const { at, text } of moments) {
    const last = chapters.at(-1);
    if (last && at - last.at < SHORTEST_CHAPTER_MS) last.text = `${stopped(last.text)} ${text}`;
    else chapters.push({ at, text });
  }
  // YouTube refuses a description that holds an angle bracket.
  return chapters
    .map(
      ({ at, text }) =>
        `${timeOf(at - startedAt)} ${text.replace(/\.$/, '').replaceAll('<', '‹').replaceAll('>', '›')}`,
    )
    .join('\n');
}

export function recapOf(story: Story): Recap {
  const { number, title, startedAt, endedAt, until, rolls, rollsBefore, party, leaders, lastTime } = story;
  const length = spoken(Math.max(1, Math.round((until - startedAt) / MINUTE)) * MINUTE);
  const summary = `${length}, ${counted(rolls - rollsBefore, 'roll')}, ${counted(story.moments.length, 'big moment')}.${story.abridged ? ' It is so long that its early part has only its deaths.' : ''}`;
  const timed = (lines: Lines): StoryLine[] =>
    lines.map(({ at, text, sequel = '' }) => ({ time: timeOf(at - startedAt), text: sentences([text, sequel]) }));
  const told = { moments: timed(story.moments), injuries: timed(story.injuries), votes: timed(story.votes) };
  const list = (heading: string, lines: (StoryLine | string)[]): string[] => {
    const items = lines.map(
      (line) => `- ${typeof line === 'string' ? plain(line) : `${line.time} ${plain(line.text)}`}`,
    );
    return items.length > 0 ? [`## ${heading}`, items.join('\n')] : [];
  };
  const markdown = [
    `# ${plain(story.campaign)}`,
    `**${plain(nameOfEpisode(story))}**`,
    summary,
    ...list('Big moments', told.moments),
    ...list('The party', party),
    ...list('Injuries and close calls', told.injuries),
    ...list('How chat voted', told.votes),
    ...list('Chat’s best callers', leaders.map(scoreOf)),
    `The dice chain ended at roll ${rolls}, \`${sealOf(story.head)}\`.\n`,
  ].join('\n\n');
  const chapters = chaptersOf(story);
  return { number, title, startedAt, endedAt, summary, ...told, party, leaders, lastTime, markdown, chapters };
}
