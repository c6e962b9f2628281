// Chat's part. Votes are counted in memory, and saved in batches by a timer that keeps the object awake until it has run.
import { accountOf, type Chatter, isListed } from '../../src/chat/roles.ts';
import { hashOf } from '../../src/protocol/proof.ts';
import type { Settings } from '../../src/protocol/settings.ts';
import type { Position } from '../../src/protocol/views.ts';
import type { Answer, PollView, Staged } from '../../src/protocol/wire.ts';
import type { Poll } from '../../src/rules/core/display.ts';
import { refusal } from '../../src/rules/core/refusal.ts';
import type { CharacterId } from '../../src/rules/core/state.ts';
import { rulebook } from '../../src/rules/registry.ts';
import type { Change, Ledger } from '../game/ledger.ts';
import type { StoredVotes } from '../storage/records.ts';
import type { Current, Store } from '../storage/store.ts';
import type { Timeline } from '../timeline/spoiler-delay.ts';
import type { Timers } from '../timers.ts';

const SHOW_EVERY_MS = 400;
const SAVE_EVERY_MS = 2000;
/** All the votes are one row, and a row holds 2 MB. */
export const MOST_VOTES = 100_000;

interface Parts {
  store: Store;
  timers: Timers;
  settings: Current<Settings>;
  ledger: Pick<Ledger, 'position'>;
  timeline: Pick<Timeline, 'released'>;
  counted(): void;
  saved(): void;
}

export class Votes {
  readonly #votes: StoredVotes;
  readonly #voted: Set<string> = new Set();
  readonly #show: () => void;
  readonly #save: () => void;

  constructor(private readonly parts: Parts) {
    this.#votes = parts.store.read('votes') ?? {};
    for (const [poll, words] of Object.entries(this.#votes))
      for (const voter of Object.values(words).flat()) this.#voted.add(`${poll} ${voter}`);
    this.#show = parts.timers.batched(SHOW_EVERY_MS, parts.counted);
    this.#save = parts.timers.batched(SAVE_EVERY_MS, () => {
      parts.store.write('votes', this.#votes);
      parts.saved();
    });
  }

  viewsOf(position: Position): PollView[] {
    return this.#pollsOf(position).map((poll) => ({
      ...poll,
      votes: poll.choices.map(({ word }) => this.#votes[poll.id]?.[word]?.length ?? 0),
    }));
  }

  cast(word: string, who: CharacterId | undefined, chatter: Chatter | undefined): Answer {
    const { ledger, timeline, settings } = this.parts;
    if (chatter && isListed(settings.value.muted, chatter)) return refusal('muted', 'The GM has muted your votes.');
    // A poll that the audience has not seen open would be a spoiler, and one that has closed is too late.
    const aired = this.#pollsOf(timeline.released).map(({ id }) => id);
    const poll = this.#pollsOf(ledger.position).find(
      ({ id, character, choices }) =>
        aired.includes(id) && (who ?? character) === character && choices.some((choice) => choice.word === word),
    );
    if (!poll) return refusal('not_now', 'No such vote is open now. The overlay shows one when it is.');
    const voter = hashOf(chatter ? accountOf(chatter) : '').slice(0, 12);
    if (this.#voted.has(`${poll.id} ${voter}`)) return refusal('not_now', `You have had your say on ${poll.name}.`);
    if (this.#voted.size >= MOST_VOTES) return refusal('over_limit', 'The limit is 100,000 votes at a time.');
    this.#voted.add(`${poll.id} ${voter}`);
    const words = this.#votes[poll.id] ?? Object.fromEntries(poll.choices.map((choice) => [choice.word, []]));
    this.#votes[poll.id] = words;
    words[word]?.push(voter);
    this.#show();
    this.#save();
    return { ok: true, reply: `Counted: ${word} for ${poll.name}.` };
  }

  /** Gives each coin the calls that were made on it, and forgets the polls that the change has closed. */
  close({ before, after, moments }: Change): Staged[] {
    if (this.#voted.size === 0) return moments;
    const calls = this.viewsOf(before).filter(({ kind, votes }) => kind === 'call' && votes.some(Boolean));
    const { table } = after.game;
    const open =
      rulebook
        .rulesOf(table)
        .polls?.(table)
        .map(({ id }) => id) ?? [];
    for (const [poll, words] of Object.entries(this.#votes).filter(([poll]) => !open.includes(poll))) {
      for (const voter of Object.values(words).flat()) this.#voted.delete(`${poll} ${voter}`);
      delete this.#votes[poll];
      this.#save();
    }
    return moments.map((moment) => {
      const [heads = 0, tails = 0] =
        calls.find(({ character }) => moment.kind === 'coin' && character === moment.character)?.votes ?? [];
      return heads + tails > 0 ? { ...moment, called: { heads, tails } } : moment;
    });
  }

  #pollsOf({ game: { table } }: Position): Poll[] {
    const { crisisVotes, coinCalls } = this.parts.settings.value;
    return (
      rulebook
        .rulesOf(table)
        .polls?.(table)
        .filter(({ kind }) => (kind === 'call' ? coinCalls : crisisVotes)) ?? []
    );
  }
}
