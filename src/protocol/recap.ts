import { type Locale, render, rendered } from '../messages/render.ts';
import { headed, m, sentences, spoken, type Text } from '../messages/text.ts';
import { MINUTE, SECOND } from '../rules/core/model/limits.ts';
import type { EpisodeView, Leader, Recap, StoryLine } from './history.ts';
import { sealOf } from './seal.ts';

/** A `sequel` is what came of it in a later episode, which a video's chapters must not give away. */
type Lines = { at: number; text: string; sequel?: Text }[];

export interface Story extends EpisodeView {
  campaign: string;
  /** The episode's end, or now. */
  until: number;
  /** How many rolls it had. `rolls` and `head` are the public end of the chain. */
  thrown: number;
  rolls: number;
  head: string;
  /** It had too much to tell, so its early part has only its deaths. */
  abridged: boolean;
  moments: Lines;
  injuries: Lines;
  votes: Lines;
  party: string[];
  helpers: string[];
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

export function scoreOf({ name, right, calls }: Leader): Text {
  return m('history.score', { name, right, calls });
}

function chaptersOf({ startedAt, moments }: Story, locale: Locale): string {
  const chapters = [{ at: startedAt, text: render(m('history.theShowBegins'), locale) }];
  for (const { at, text } of moments) {
    const last = chapters.at(-1);
    if (last && at - last.at < SHORTEST_CHAPTER_MS) last.text = render(sentences([last.text, text]), locale);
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

export function recapOf(story: Story, locale: Locale): Recap {
  const { number, title, startedAt, endedAt, until, rolls, thrown, party, helpers, leaders, lastTime } = story;
  const length = spoken(Math.max(1, Math.round((until - startedAt) / MINUTE)) * MINUTE);
  const summary = render(
    m('history.summary', {
      length,
      rolls: thrown,
      moments: story.moments.length,
      abridged: story.abridged,
    }),
    locale,
  );
  const timed = (lines: Lines): StoryLine[] =>
    lines.map(({ at, text, sequel = '' }) => ({
      time: timeOf(at - startedAt),
      text: render(sentences([text, sequel]), locale),
    }));
  const told = { moments: timed(story.moments), injuries: timed(story.injuries), votes: timed(story.votes) };
  const list = (heading: Text, lines: (StoryLine | string)[]): string[] => {
    const items = lines.map(
      (line) => `- ${typeof line === 'string' ? plain(line) : `${line.time} ${plain(line.text)}`}`,
    );
    return items.length > 0 ? [`## ${plain(render(heading, locale))}`, items.join('\n')] : [];
  };
  const seal = sealOf(story.head);
  const markdown = [
    `# ${plain(story.campaign)}`,
    `**${plain(render(episodeName(story), locale))}**`,
    plain(summary),
    ...list(m('history.bigMoments'), told.moments),
    ...list(m('history.theParty'), party),
    ...list(m('history.injuriesCloseCalls'), told.injuries),
    ...list(m('history.whoHelped'), helpers),
    ...list(m('history.howChatVoted'), told.votes),
    ...list(m('history.chatBestCallers'), rendered(leaders.map(scoreOf), locale)),
    `${plain(render(m('history.diceChainEnded', { rolls, seal }), locale)).replace(seal, '`$&`')}\n`,
  ].join('\n\n');
  const chapters = chaptersOf(story, locale);
  return { number, title, startedAt, endedAt, summary, ...told, party, helpers, leaders, lastTime, markdown, chapters };
}

export function episodeName({ number, title }: Pick<EpisodeView, 'number' | 'title'>): Text {
  const name = m('history.episode', { number });
  return title ? headed(name, title) : name;
}
