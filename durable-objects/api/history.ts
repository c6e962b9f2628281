// The campaign's past, as the GM reads and edits it.

import { Hono } from 'hono';
import { type Locale, render } from '../../src/messages/render.ts';
import { m, type Text } from '../../src/messages/text.ts';
import { done } from '../../src/protocol/answers.ts';
import { edlOf } from '../../src/protocol/markers.ts';
import { episodeName } from '../../src/protocol/recap.ts';
import { episodeSchema, logSchema, Problem, pageSchema } from '../../src/protocol/schemas.ts';
import type { Answer } from '../../src/protocol/wire.ts';
import type { AudienceParts } from '../audience/wiring.ts';
import type { Broadcaster } from '../delivery/broadcaster.ts';
import type { GameParts } from '../game/wiring.ts';
import { viewOf } from '../history/episodes.ts';
import type { Current } from '../storage/document.ts';
import type { Backups } from '../transfer/backups.ts';
import { gmOnly, json, query, type Using } from './guards.ts';

type Parts = Pick<GameParts, 'ledger' | 'log' | 'episodes' | 'stories'> &
  Pick<AudienceParts, 'leaderboard' | 'tallies'> & {
    broadcaster: Broadcaster;
    backups: Backups;
    settings: Current<Locale>;
  };

function edited({ backups, broadcaster, settings }: Parts, reply: Text, now: number): Answer {
  backups.episodeChanged(now);
  broadcaster.refreshGms();
  return done(reply, settings.value);
}

export const historyRoutes = new Hono<Using<Parts>>()
  .get('/log', gmOnly, query(logSchema), (c) =>
    c.json(c.env.log.page(c.env.ledger.game.entries, c.req.valid('query'), 'gm')),
  )
  .get('/recap', gmOnly, (c) => {
    const { ledger, episodes, stories } = c.env;
    if (!episodes.lastEnded) throw new Problem(404, 'not_found', m('history.noEpisodeEnded'));
    return c.json(stories.recap(episodes.lastEnded, ledger.position, c.get('now')));
  })
  .get('/episodes', gmOnly, (c) => c.json({ episodes: c.env.episodes.all.map(viewOf) }))
  .get('/episodes/:number/recap', gmOnly, (c) => {
    const { ledger, episodes, stories } = c.env;
    return c.json(
      stories.recap(episodes.require(Number(c.req.param('number'))), ledger.position, c.get('now'), ledger.thrown),
    );
  })
  .get('/episodes/:number/markers', gmOnly, (c) => {
    const episode = c.env.episodes.require(Number(c.req.param('number')));
    const markers = c.env.log.markers(episode, c.env.ledger.game.entries);
    return c.json({ markers, edl: edlOf(render(episodeName(episode), c.var.locale), markers) });
  })
  .patch('/episodes/:number', gmOnly, json(episodeSchema), (c) => {
    const { episodes, stories, ledger } = c.env;
    const episode = episodes.require(Number(c.req.param('number')));
    const { title = episode.title, lastTime } = c.req.valid('json');
    const own = [...stories.ownLastTime(episode, ledger.game.entries)];
    const lastTimeOf = lastTime?.map((line) => own.find(([, { label }]) => label === line)?.[0] ?? '');
    episodes.save({
      ...episode,
      title,
      ...(lastTime !== undefined && { lastTime: lastTime ?? undefined, lastTimeOf }),
    });
    return c.json(edited(c.env, m('history.saved'), c.get('now')));
  })
  .delete('/episodes/:number', gmOnly, (c) => {
    c.env.episodes.remove(Number(c.req.param('number')));
    return c.json(edited(c.env, m('history.episodeDeleted'), c.get('now')));
  })
  .post('/episodes/:number/join', gmOnly, (c) => {
    c.env.episodes.join(Number(c.req.param('number')));
    return c.json(edited(c.env, m('history.twoNowOne'), c.get('now')));
  })
  .get('/fallen', gmOnly, (c) => c.json(c.env.stories.gone(c.env.ledger.game.entries)))
  .get('/characters/:character/history', gmOnly, query(pageSchema), (c) =>
    c.json(c.env.stories.character(c.req.param('character'), c.env.ledger.game.entries, c.req.valid('query').before)),
  )
  .delete('/leaderboard', gmOnly, (c) => {
    c.env.tallies.clear();
    return c.json(done(m('history.leaderboardCleared'), c.var.locale));
  })
  .delete('/leaderboard/:name', gmOnly, (c) => {
    if (!c.env.leaderboard.remove(c.req.param('name')))
      throw new Problem(404, 'unknown_name', m('history.nobodyNameLeaderboard'));
    return c.json(done(m('history.offLeaderboard'), c.var.locale));
  });
