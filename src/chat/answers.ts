// Replies to the commands that only ask.
import { cardOf, describeCard } from '../rules/core/cards.ts';
import { readClock } from '../rules/core/clock.ts';
import type { Moment } from '../rules/core/display.ts';
import type { Game } from '../rules/core/game.ts';
import { type Actor, openOf, type Rulebook } from '../rules/core/rule-set.ts';
import { wordsOf } from '../rules/core/rulebook.ts';
import type { CharacterId, GameState } from '../rules/core/state.ts';
import { listed } from '../rules/core/words.ts';

export function statusOf(
  book: Rulebook,
  { table, clock }: Pick<Game, 'table' | 'clock'>,
  who: CharacterId[] | undefined,
  at: number,
): string {
  const asked = table.party.filter(({ id }) => !who || who.includes(id));
  if (asked.length === 0) return 'Nobody is in the party yet. The GM can add characters.';
  const cards = asked.map((character) => cardOf(book, table, character, readClock(clock, at)));
  // A big party must fit one reply, so the unhurt share one mention.
  const brief = cards.length > 3;
  const unhurt = brief
    ? cards.filter(({ state, summary, badges, away }) => !state && !summary && !away && badges.length === 0)
    : [];
  const lines = cards.filter((card) => !unhurt.includes(card)).map((card) => describeCard(card, brief));
  if (unhurt.length > 0) lines.push(`Unhurt: ${listed(unhurt.map(({ name }) => name))}`);
  return `${lines.join(' · ')}.${clock.paused ? ' The clock is paused.' : ''}`;
}

export function helpFor(book: Rulebook, table: GameState, actor: Actor, prefix: string): string {
  const verbs = book
    .verbsOf(table)
    .filter((verb) => actor.gm || (openOf(verb, table) === 'player' && actor.plays.length > 0));
  const words = new Set(verbs.map((verb) => wordsOf(verb)[0]?.split(' ')[0]).filter(Boolean));
  const roll = actor.gm
    ? `Names roll, as in ${prefix} ${verbs.find(({ words }) => words?.includes(''))?.example}.`
    : `${prefix} alone rolls.`;
  return `${actor.gm ? '' : 'Try it: '}${roll} After ${prefix}: ${[...new Set(['status', 'watch', 'top', 'roll', ...words])].join(', ')}.`;
}

/** What a bot says of any command while a result is held. It is true whether the command was obeyed or not. */
export const HEARD = 'Heard. The answer waits for the dice, so watch the stream!';

/** What a bot says in place of a result that viewers have not seen yet. */
export function teaserFor(moments: readonly Moment[]): string | undefined {
  const names = moments.flatMap((moment) => (moment.kind === 'roll' ? moment.throws.map(({ name }) => name) : []));
  const rolling = [...new Set(names)];
  if (rolling.length > 0) return `${listed(rolling)} ${rolling.length > 1 ? 'are' : 'is'} rolling. Watch the stream!`;
  const flipping = moments.flatMap((moment) => (moment.kind === 'coin' ? [moment.name] : []));
  return flipping.length > 0 ? `The coin is in the air for ${listed(flipping)}. Watch the stream!` : undefined;
}
