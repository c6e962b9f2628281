// Chat's part. Votes are counted in memory, and saved in batches by a timer that keeps the object awake until it has run.
import { accountOf, type Chatter, isListed } from '../../src/chat/roles.ts';
import { hashOf } from '../../src/protocol/proof.ts';
import type { Answer, PollView, Staged } from '../../src/protocol/wire.ts';
import type { Poll } from '../../src/rules/core/display.ts';
import type { Game } from '../../src/rules/core/game.ts';
import { refusal } from '../../src/rules/core/refusal.ts';
import type { CharacterId } from '../../src/rules/core/state.ts';
import { rulebook } from '../../src/rules/registry.ts';
import type { Change } from '../game/ledger.ts';
import type { Stream } from '../stream.ts';

const SHOW_EVERY_MS = 400;
const SAVE_EVERY_MS = 2000;
/** All the votes are one row, and a row holds 2 MB. */
export const MOST_VOTES = 100_000;

/** By poll and then by word, a short hash of each voter's account. */
export type StoredVotes = Record<string, Record<string, string[]>>;

export class Votes {
  readonly #votes: StoredVotes;
  readonly #voted: Set<string> = new Set();
  readonly #show: () => void;
  readonly #save: () => void;

  constructor(private readonly stream: Stream) {
    this.#votes = stream.store.read('votes') ?? {};
    for (const [poll, words] of Object.entries(this.#votes))
      for (const voter of Object.values(words).flat()) this.#voted.add(`${poll} ${voter}`);
    this.#show = stream.batched(SHOW_EVERY_MS, () =>
      stream.audience.tellOverlays({ type: 'tally', polls: this.viewsOf(stream.ledger.game) }, Date.now()),
    );
    this.#save = stream.batched(SAVE_EVERY_MS, () => {
      stream.store.write('votes', this.#votes);
      stream.audience.refreshGms(Date.now());
    });
  }

  viewsOf(game: Game): PollView[] {
    return this.#pollsOf(game).map((poll) => ({
      ...poll,
      votes: poll.choices.map(({ word }) => this.#votes[poll.id]?.[word]?.length ?? 0),
    }));
  }

  cast(word: string, who: CharacterId | undefined, chatter: Chatter | undefined): Answer {
    const { ledger, audience, settings } = this.stream;
    if (chatter && isListed(settings.muted, chatter)) return refusal('muted', 'The GM has muted your votes.');
    // A poll that the audience has not seen open would be a spoiler, and one that has closed is too late.
    const aired = this.#pollsOf(audience.publicPosition.game).map(({ id }) => id);
    const poll = this.#pollsOf(ledger.game).find(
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
  close({ before, moments }: Change): Staged[] {
    if (this.#voted.size === 0) return moments;
    const calls = this.viewsOf(before.game).filter(({ kind, votes }) => kind === 'call' && votes.some(Boolean));
    const { table } = this.stream.ledger.game;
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

  #pollsOf({ table }: Game): Poll[] {
    const { crisisVotes, coinCalls } = this.stream.settings;
    return (
      rulebook
        .rulesOf(table)
        .polls?.(table)
        .filter(({ kind }) => (kind === 'call' ? coinCalls : crisisVotes)) ?? []
    );
  }
}
