// Counts each poll when the audience sees it close: for the recap, and a call for the leaderboard too.

import { ENGLISH, render, rendered } from '../../src/messages/render.ts';
import { chatWord, joined, listed, m, type Text } from '../../src/messages/text.ts';
import { undoneBy } from '../../src/rules/core/model/game.ts';
import { findCharacter } from '../../src/rules/core/model/state.ts';
import { pollsOf } from '../../src/rules/core/views/polls.ts';
import { rulesOf } from '../../src/rules/registry.ts';
import { AsOf } from '../history/as-of.ts';
import type { Document } from '../storage/document.ts';
import type { ClosedPoll, Documents } from '../storage/documents.ts';
import type { Change } from '../storage/records.ts';
import type { Store } from '../storage/store.ts';
import type { Leaderboard } from './leaderboard.ts';
import { ballotOf, type Votes } from './votes.ts';

/** How many calls back an undo or a correction can take points away. */
const MOST_KEPT = 30;

interface Parts {
  store: Store;
  votes: Pick<Votes, 'ballots' | 'callers'>;
  leaderboard: Pick<Leaderboard, 'count' | 'replace'>;
}

/** Where a call's voters are kept. */
export function calledIn({ n, ballot }: ClosedPoll): `called ${string}` {
  return `called ${n} ${ballot}`;
}

function sentenceOn({ poll: { kind, name, choices } }: ClosedPoll, voters: string[][]): Text {
  const votes = listed(choices.map(({ word }, i) => joined([String(voters[i]?.length), chatWord(word)])));
  return m('chat.tally', { advice: kind === 'advice', name, votes });
}

export class Tallies {
  readonly #state: Document<Documents['closedPolls']>;

  constructor(private readonly parts: Parts) {
    this.#state = parts.store.documents.closedPolls;
  }

  /** Notes the polls that a change has closed, and any change that could take one back. */
  committed({ entry, before, after }: Change): void {
    const { n, at, cause } = entry;
    const { polls, due } = this.#state.value;
    const mends = cause === 'correction' || undoneBy(entry) !== undefined;
    const gone = Object.keys(before.polls).filter((id) => after.polls[id] !== before.polls[id]);
    const { table } = before.game;
    const sameRules = table.ruleset === after.game.table.ruleset;
    const open = gone.length > 0 && !mends && sameRules ? pollsOf(rulesOf(table), table) : [];
    const closed = open.flatMap((poll): ClosedPoll[] => {
      const status = gone.includes(poll.id) && findCharacter(after.game.table, poll.character)?.status;
      const lived = poll.kind === 'call' ? status !== 'dead' : undefined;
      return status
        ? [{ n, at, ballot: ballotOf(poll.id, before.polls[poll.id]), poll: rendered(poll, ENGLISH), lived }]
        : [];
    });
    if (closed.length > 0 || (mends && polls.length > 0))
      this.#state.set({ polls: [...polls, ...closed], due: [...due, n] });
  }

  /** The audience has seen the log up to that entry. */
  released(upTo: number): void {
    const { store } = this.parts;
    const { polls, due } = this.#state.value;
    if (!due.some((n) => n <= upTo)) return;
    const asOf = new AsOf(store, upTo);
    store.transaction(() => {
      const kept = polls.flatMap((closed) => (closed.n > upTo ? closed : this.#settle(closed, asOf)));
      this.#forget(kept.slice(0, -MOST_KEPT));
      this.#state.set({ polls: kept.slice(-MOST_KEPT), due: due.filter((n) => n > upTo) });
    });
  }

  /** Everyone starts again, and no undo brings old points back. */
  clear(): void {
    const { polls, due } = this.#state.value;
    this.#forget(polls);
    this.#state.set({ polls: polls.filter(({ counted }) => counted === undefined), due });
    this.parts.leaderboard.replace({});
  }

  /** Gives the poll again if it must be kept. */
  #settle(closed: ClosedPoll, asOf: AsOf): ClosedPoll[] {
    const { store, votes, leaderboard } = this.parts;
    const { n, at, ballot, poll, lived, counted } = closed;
    const name = calledIn(closed);
    if (counted === undefined) {
      const voters = poll.choices.map(({ word }) => votes.ballots[ballot]?.[word] ?? []);
      if (voters.flat().length === 0) return [];
      const line = sentenceOn(closed, voters);
      const { lines = [], messages = [] } = store.tallies.get(n) ?? {};
      store.tallies.put(n, { n, at, lines: [...lines, render(line, ENGLISH)], messages: [...messages, line] });
      if (lived === undefined) return [];
      const [lives = [], dies = []] = voters;
      store.write(name, lived ? [lives, dies] : [dies, lives]);
    }
    const stands = asOf.holds(n, poll.character, 'died');
    if (stands !== !!counted) leaderboard.count(store.read(name) ?? [[], []], stands ? 1 : -1, votes.callers);
    return [{ ...closed, counted: stands }];
  }

  #forget(polls: ClosedPoll[]): void {
    for (const closed of polls) this.parts.store.erase(calledIn(closed));
  }
}
