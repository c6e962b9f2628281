// Replies to the commands that only ask.

import { chatWord, joined, listed, m, stopped, type Text } from '../messages/text.ts';
import { readClock } from '../rules/core/model/clock.ts';
import type { Actor } from '../rules/core/model/command.ts';
import type { Moment, Poll } from '../rules/core/model/display.ts';
import { type Game, isSame } from '../rules/core/model/game.ts';
import { openOf } from '../rules/core/model/rights.ts';
import type { Rules } from '../rules/core/model/rule-set.ts';
import type { CharacterId, GameState } from '../rules/core/model/state.ts';
import { wordsOf } from '../rules/core/model/vocabulary.ts';
import { cardOf, describeCard } from '../rules/core/views/cards.ts';

export function statusOf(
  rules: Rules,
  { table, clock }: Pick<Game, 'table' | 'clock'>,
  who: CharacterId[] | undefined,
  at: number,
): Text {
  const asked = table.party.filter(({ id }) => !who || who.includes(id));
  if (asked.length === 0) return m('chat.nobodyPartyYet');
  const cards = asked.map((character) => cardOf(rules, table, character, readClock(clock, at)));
  // A big party must fit one reply, so the unhurt share one mention.
  const brief = cards.length > 3;
  const unhurt = brief
    ? cards.filter(({ state, summary, badges, away }) => !state && !summary && !away && badges.length === 0)
    : [];
  const lines = cards.filter((card) => !unhurt.includes(card)).map((card) => describeCard(card, brief));
  if (unhurt.length > 0) lines.push(m('chat.unhurt', { list: listed(unhurt.map(({ name }) => name)) }));
  return joined([stopped(joined(lines, ' · ')), clock.paused ? m('chat.clockPaused') : '']);
}

/** What a chatter can do just now, besides their commands. */
export interface Offers {
  prefix: string;
  funRolls: boolean;
  watchPage: boolean;
  boons?: boolean;
  /** Those that are open. */
  polls: readonly Poll[];
}

/** What to type for one side of a vote. With several of a kind open, it must say whose. */
function voteOn({ kind, name, choices }: Poll, { prefix, polls }: Offers): Text {
  const whose = polls.filter((other) => other.kind === kind).length > 1 ? name : '';
  const lines = choices.map(({ word }) =>
    joined([prefix, kind === 'advice' ? chatWord('vote') : '', chatWord(word), whose]),
  );
  return m('chat.howToVote', { advice: kind === 'advice', name, list: listed(lines, 'or') });
}

/** Help must fit one reply, and these only follow on from a command that it does list. */
const UNLISTED = ['unlink', 'withdraw', 'conceal', 'reveal', 'clear', 'accept', 'reopen'];

/** The most pressing comes first, as YouTube cuts a long reply short. */
export function helpFor(rules: Rules, table: GameState, actor: Actor, offers: Offers): Text {
  const { prefix, funRolls, watchPage, polls } = offers;
  const verbs = rules.verbs.filter((verb) => actor.gm || (openOf(verb, table) === 'player' && actor.plays.length > 0));
  const words = verbs.flatMap((verb) => wordsOf(verb)[0]?.split(' ')[0] || []);

  const list = joined(
    [
      ...new Set([
        'status',
        ...(watchPage ? ['watch'] : []),
        'top',
        'roll',
        ...words.filter((word) => !UNLISTED.includes(word)),
      ]),
    ].map(chatWord),
    ', ',
  );
  const commands = m('chat.commandList', { prefix, list });
  const [first] = table.party;
  if (actor.gm) return m('chat.helpForGm', { hasFirst: !!first, prefix, name: first?.name ?? '', commands });
  if (actor.plays.length > 0) return m('chat.helpForPlayer', { prefix, commands });
  const open = [
    ...polls.slice(0, 1).map((poll) => voteOn(poll, offers)),
    m('chat.offerStatus', { prefix }),
    ...(offers.boons ? [m('chat.offerBoons', { prefix })] : []),
    ...(funRolls ? [m('chat.offerFunRoll', { prefix })] : []),
    ...(watchPage ? [m('chat.offerWatch', { prefix })] : []),
  ];
  const offered = joined(open, ' · ');
  return m('chat.helpForViewer', { offered });
}

/** What a bot says of any command while a result is held. It is true whether the command was obeyed or not. */
export const HEARD = m('chat.heard');

/** What a bot says in place of a result that viewers have not seen yet. */
export function teaserFor(moments: readonly Moment[]): Text | undefined {
  const names = moments.flatMap((moment) => (moment.kind === 'roll' ? moment.throws.map(({ name }) => name) : []));
  const rolling = names.filter((name, i) => names.findIndex((other) => isSame(name, other)) === i);
  if (rolling.length > 0) return m('chat.rolling', { list: listed(rolling), many: rolling.length > 1 });
  const flipping = moments.flatMap((moment) => (moment.kind === 'coin' ? [moment.name] : []));
  return flipping.length > 0 ? m('chat.coinInAir', { list: listed(flipping) }) : undefined;
}
