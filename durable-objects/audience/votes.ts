// Chat's votes. A vote is for a poll that the audience can see, whatever has become of it since.

import { type Chatter, isListed } from '../../src/chat/roles.ts';
import { rendered } from '../../src/messages/render.ts';
import { chatWord, m } from '../../src/messages/text.ts';
import type { Reply } from '../../src/protocol/answers.ts';
import type { Settings } from '../../src/protocol/settings.ts';
import type { Position } from '../../src/protocol/views.ts';
import type { PollView, Staged } from '../../src/protocol/wire.ts';
import type { Poll } from '../../src/rules/core/model/display.ts';
import { refusal } from '../../src/rules/core/model/refusal.ts';
import type { CharacterId } from '../../src/rules/core/model/state.ts';
import { tidy } from '../../src/rules/core/model/text.ts';
import { pollsOf } from '../../src/rules/core/views/polls.ts';
import { rulesOf } from '../../src/rules/registry.ts';
import type { Background } from '../platform/background.ts';
import { Signal } from '../platform/signal.ts';
import type { Current } from '../storage/document.ts';
import type { StoredVotes } from '../storage/documents.ts';
import type { Change } from '../storage/records.ts';
import { type Crowd, shortIdOf } from './crowd.ts';

const SHOW_EVERY_MS = 400;
/** All the votes are one row, and a row holds 2 MB. */
const MOST_VOTES = 100_000;
/** Past this a call is counted, but earns a newcomer no points. */
const MOST_CALLERS = 20_000;

/** Where one asking of a poll keeps its votes. */
export function ballotOf(id: string, openedBy: number = 0): string {
  return openedBy > 0 ? `${id} ${openedBy}` : id;
}

/** Undefined is the GM, and null is nobody: a rehearsal. */
export type Voter = Chatter | undefined | null;

export class Votes {
  readonly counted: Signal = new Signal();
  readonly ballots: StoredVotes;
  /** The name of each viewer who has made a call, for the leaderboard. */
  readonly callers: Record<string, string>;
  readonly #voted: Set<string> = new Set();
  readonly #show: () => void;
  #named: number;

  constructor(
    private readonly crowd: Crowd,
    private readonly settings: Current<Settings>,
    background: Background,
  ) {
    this.ballots = crowd.votes;
    this.callers = crowd.callers;
    this.#named = Object.keys(this.callers).length;
    for (const ballot of Object.keys(this.ballots)) for (const mark of this.#marksOn(ballot)) this.#voted.add(mark);
    this.#show = background.batched(SHOW_EVERY_MS, () => this.counted.emit());
  }

  get any(): boolean {
    return this.#voted.size > 0;
  }

  viewsOf(position: Position): PollView[] {
    return this.#pollsOf(position).map((poll) => {
      const words = this.ballots[ballotOf(poll.id, position.polls[poll.id])];
      const typed = poll.choices.map(({ word }) => chatWord(word));
      return {
        ...rendered({ ...poll, typed }, this.settings.value),
        votes: poll.choices.map(({ word }) => words?.[word]?.length ?? 0),
      };
    });
  }

  cast(released: Position, typed: string, who: CharacterId | undefined, chatter: Voter): Reply {
    if (chatter && isListed(this.settings.value.muted, chatter)) return refusal('muted', m('chat.votesMuted'));
    const wordIn = ({ choices }: Poll): string | undefined =>
      choices.find(({ word, also }) => typed === word || typed === also)?.word;
    const poll = this.#pollsOf(released).find((poll) => (who ?? poll.character) === poll.character && wordIn(poll));
    const word = poll && wordIn(poll);
    if (!poll || !word) return refusal('not_now', m('chat.noSuchVote'));
    if (chatter === null) return { ok: true, reply: m('chat.wouldCount', { word: chatWord(word), name: poll.name }) };
    const ballot = ballotOf(poll.id, released.polls[poll.id]);
    const voter = shortIdOf(chatter);
    if (this.#voted.has(`${ballot} ${voter}`)) return refusal('not_now', m('chat.alreadyVoted', { name: poll.name }));
    // Votes that are kept only in case of an undo give way to those of an open poll.
    if (this.#voted.size >= MOST_VOTES) this.keepOnly([released], []);
    if (this.#voted.size >= MOST_VOTES) return refusal('over_limit', m('chat.tooManyVotes'));
    this.#voted.add(`${ballot} ${voter}`);
    const words = this.ballots[ballot] ?? Object.fromEntries(poll.choices.map((choice) => [choice.word, []]));
    this.ballots[ballot] = words;
    words[word]?.push(voter);
    if (poll.kind === 'call' && chatter && !this.callers[voter] && this.#named < MOST_CALLERS) {
      this.callers[voter] = [...tidy(chatter.login || chatter.name)].slice(0, 25).join('');
      this.#named++;
      this.crowd.callersChanged = true;
    }
    this.#show();
    this.crowd.saveSoon();
    return { ok: true, reply: m('chat.countedFor', { word: chatWord(word), name: poll.name }) };
  }

  /** Gives each coin the calls that were made on it. */
  withCalls({ moments, before }: Change): Staged[] {
    return moments.map((moment) => {
      if (moment.kind !== 'coin') return moment;
      const poll = this.viewsOf(before).find(
        ({ kind, character }) => kind === 'call' && character === moment.character,
      );
      const [heads = 0, tails = 0] = poll?.votes ?? [];
      return heads + tails > 0 ? { ...moment, called: { heads, tails } } : moment;
    });
  }

  /** Forgets the votes of every poll that is open in none of the positions, and that undo cannot reopen. */
  keepOnly(positions: readonly Position[], reopenable: readonly { id: string; openedBy: number }[]): void {
    const held = this.#voted.size;
    const needed = new Set([
      ...positions.flatMap(({ polls }) => Object.entries(polls).map(([id, openedBy]) => ballotOf(id, openedBy))),
      ...reopenable.map(({ id, openedBy }) => ballotOf(id, openedBy)),
    ]);
    for (const ballot of Object.keys(this.ballots).filter((ballot) => !needed.has(ballot))) {
      for (const mark of this.#marksOn(ballot)) this.#voted.delete(mark);
      delete this.ballots[ballot];
      this.crowd.saveLater();
    }
    if (this.#named === 0 || this.#voted.size === held) return;
    const voters = new Set(Object.values(this.ballots).flatMap((words) => Object.values(words).flat()));
    for (const voter of Object.keys(this.callers)) if (!voters.has(voter)) delete this.callers[voter];
    this.#named = Object.keys(this.callers).length;
    this.crowd.callersChanged = true;
  }

  #marksOn(ballot: string): string[] {
    return Object.values(this.ballots[ballot] ?? {}).flatMap((voters) => voters.map((voter) => `${ballot} ${voter}`));
  }

  #pollsOf({ game: { table } }: Position): Poll[] {
    const { crisisVotes, coinCalls } = this.settings.value;
    const polls = pollsOf(rulesOf(table), table);
    return polls.filter(({ kind }) => (kind === 'call' ? coinCalls : crisisVotes));
  }
}
