// Answers that change nothing in the game. Each is built from the one position that it is given, and can reach no other.

import { helpFor, statusOf } from '../../src/chat/answers.ts';
import { type Question, readNames, readVote } from '../../src/chat/questions.ts';
import { joined, m } from '../../src/messages/text.ts';
import type { Reply } from '../../src/protocol/answers.ts';
import { placeOf } from '../../src/protocol/history.ts';
import { scoreOf } from '../../src/protocol/recap.ts';
import { briefsOf, type Position, type ViewContext } from '../../src/protocol/views.ts';
import type { Actor } from '../../src/rules/core/model/command.ts';
import { refusal } from '../../src/rules/core/model/refusal.ts';
import { rulesOf } from '../../src/rules/registry.ts';
import { shortIdOf } from '../audience/crowd.ts';
import type { Leaderboard } from '../audience/leaderboard.ts';
import type { Voter, Votes } from '../audience/votes.ts';
import type { Boons } from '../gifts/boons.ts';
import type { Current } from '../storage/document.ts';
import type { Identity } from '../storage/documents.ts';

export class PublicAnswers {
  constructor(
    private readonly votes: Pick<Votes, 'cast' | 'viewsOf'>,
    private readonly leaderboard: Pick<Leaderboard, 'leaders' | 'scoreOf'>,
    private readonly identity: Current<Identity>,
    private readonly context: Pick<ViewContext, 'appearanceOf' | 'settings'>,
    private readonly boons: Pick<Boons, 'all' | 'offer'>,
  ) {}

  to({ kind, words }: Question, seen: Position, actor: Actor, chatter: Voter, now: number): Reply {
    const { table } = seen.game;
    const { prefix, watchPage, funRolls } = this.context.settings;
    const howToCall = m('chat.howToCall', { prefix });
    switch (kind) {
      case 'help':
        return {
          ok: true,
          reply: helpFor(rulesOf(table), table, actor, {
            prefix,
            watchPage,
            funRolls,
            boons: this.boons.all.length > 0,
            polls: this.votes.viewsOf(seen),
          }),
        };
      case 'watch': {
        const { origin, id } = this.identity.value;
        return watchPage
          ? { ok: true, reply: m('chat.watchLink', { link: `${origin}/watch?s=${id}` }) }
          : refusal('turned_off', m('chat.noWatchPage'));
      }
      case 'boons':
        return { ok: true, reply: this.boons.offer };
      case 'top': {
        const leaders = this.leaderboard.leaders
          .slice(0, 5)
          .map((leader, _, all) => joined([`${placeOf(leader, all)}.`, scoreOf(leader)]));
        return {
          ok: true,
          reply:
            leaders.length > 0
              ? m('chat.rightCalls', { leaders: joined(leaders, ' · ') })
              : m('chat.noLeaders', { howToCall }),
        };
      }
      case 'score': {
        const score = chatter && this.leaderboard.scoreOf(shortIdOf(chatter));
        if (!score) return { ok: true, reply: m('chat.noScore', { howToCall }) };
        return { ok: true, reply: m('chat.score', { score: scoreOf(score), place: score.place }) };
      }
      case 'status': {
        const names = readNames(table, words, briefsOf(table, this.context));
        return names.ok ? { ok: true, reply: statusOf(rulesOf(seen.game.table), seen.game, names.who, now) } : names;
      }
      case 'vote': {
        const vote = readVote(rulesOf(table), table, words, briefsOf(table, this.context));
        return vote.ok ? this.votes.cast(seen, vote.word, vote.who, chatter) : vote;
      }
    }
  }
}
