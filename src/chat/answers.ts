// Replies to the commands that only ask.

import { readClock } from '../rules/core/model/clock.ts';
import type { Actor } from '../rules/core/model/command.ts';
import type { Moment, Poll } from '../rules/core/model/display.ts';
import type { Game } from '../rules/core/model/game.ts';
import { openOf } from '../rules/core/model/rights.ts';
import type { Rules } from '../rules/core/model/rule-set.ts';
import type { CharacterId, GameState } from '../rules/core/model/state.ts';
import { wordsOf } from '../rules/core/model/vocabulary.ts';
import { listed } from '../rules/core/model/words.ts';
import { cardOf, describeCard } from '../rules/core/views/cards.ts';

export function statusOf(
  rules: Rules,
  { table, clock }: Pick<Game, 'table' | 'clock'>,
  who: CharacterId[] | undefined,
  at: number,
): string {
  const asked = table.party.filter(({ id }) => !who || who.includes(id));
  if (asked.length === 0) return 'Nobody is in the party yet. The GM can add characters.';
  const cards = asked.map((character) => cardOf(rules, table, character, readClock(clock, at)));
  // A big party must fit one reply, so the unhurt share one mention.
  const brief = cards.length > 3;
  const unhurt = brief
    ? cards.filter(({ state, summary, badges, away }) => !state && !summary && !away && badges.length === 0)
    : [];
  const lines = cards.filter((card) => !unhurt.includes(card)).map((card) => describeCard(card, brief));
  if (unhurt.length > 0) lines.push(`Unhurt: ${listed(unhurt.map(({ name }) => name))}`);
  return `${lines.join(' · ')}.${clock.paused ? ' The clock is paused.' : ''}`;
}

/** What a chatter can do just now, besides their commands. */
export interface Offers {
  prefix: string;
  funRolls: boolean;
  watchPage: boolean;
  /** Those that are open. */
  polls: readonly Poll[];
}

/** What to type for one side of a vote. With several of a kind open, it must say whose. */
function voteOn({ kind, name, choices }: Poll, { prefix, polls }: Offers): string {
  const whose = polls.filter((other) => other.kind === kind).length > 1 ? ` ${name}` : '';
  const lines = choices.map(({ word }) => `${prefix} ${kind === 'advice' ? 'vote ' : ''}${word}${whose}`);
  return `${kind === 'advice' ? `Advise ${name}` : `Call whether ${name} lives`}: ${listed(lines, 'or')}`;
}

/** The most pressing comes first, as YouTube cuts a long reply short. */
export function helpFor(rules: Rules, table: GameState, actor: Actor, offers: Offers): string {
  const { prefix, funRolls, watchPage, polls } = offers;
  const verbs = rules.verbs.filter((verb) => actor.gm || (openOf(verb, table) === 'player' && actor.plays.length > 0));
  const words = verbs.flatMap((verb) => wordsOf(verb)[0]?.split(' ')[0] || []);
  const commands = `After ${prefix}: ${[...new Set(['status', ...(watchPage ? ['watch'] : []), 'top', 'roll', ...words])].join(', ')}.`;
  const [first] = table.party;
  if (actor.gm)
    return `${first ? `Names roll, as in ${prefix} ${first.name}` : `Start with ${prefix} add and the party’s names`}. ${commands}`;
  if (actor.plays.length > 0) return `When the GM calls for your roll, type ${prefix} alone. ${commands}`;
  const open = [
    ...polls.slice(0, 1).map((poll) => voteOn(poll, offers)),
    `See how they are: ${prefix} status`,
    ...(funRolls ? [`Roll for fun: ${prefix} alone, or ${prefix} roll 2d6`] : []),
    ...(watchPage ? [`Follow along: ${prefix} watch`] : []),
  ];
  return `Peril rolls this party’s injuries and deaths. ${open.join(' · ')}`;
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
