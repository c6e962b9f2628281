// A table played through chat lines, with loaded dice and a clock that the test winds.

import { expect } from 'vitest';
import { parseCommand } from '../../src/chat/parse.ts';
import { THE_GM } from '../../src/chat/roles.ts';
import { decide, settleNext } from '../../src/rules/core/engine/decide.ts';
import { readClock } from '../../src/rules/core/model/clock.ts';
import { newGame } from '../../src/rules/core/model/fresh.ts';
import { cardOf } from '../../src/rules/core/views/cards.ts';
import { legalMoves } from '../../src/rules/core/views/legal-moves.ts';
import { ruleSets, rulesOf } from '../../src/rules/registry.ts';
import { render, rendered, rulebook } from './render.ts';
import { libraryOf } from './tables.ts';

export const MINUTE = 60_000;
export const HEADS = 1;
export const TAILS = 2;
export const VIEWER = { name: 'Viewer', gm: false, plays: [] };

export function story(ruleset, ...opening) {
  let now = 1_000_000;
  const loaded = (faces) => () => {
    if (faces.length === 0) throw new Error('The rules drew more dice than the test gave');
    return faces.shift();
  };
  const take = (result, unused) => {
    if (!result.ok) return rendered(result);
    expect(unused, 'dice that the rules never drew').toEqual([]);
    t.game = result.game;
    return {
      ...rendered({ ...result, game: null }),
      game: result.game,
      reply: render(result.entry.said),
      events: result.entry.events,
    };
  };
  const t = {
    tables: [],
    game: newGame(
      ruleSets.find(({ id }) => id === ruleset),
      now,
    ),
    character: (name) => t.game.table.party.find((character) => character.name === name),
    id: (name) => t.character(name).id,
    card: (name) =>
      rendered(cardOf(rulesOf(t.game.table), t.game.table, t.character(name), readClock(t.game.clock, now))),
    kinds: (name) => t.card(name).injuries.map(({ kind }) => kind),
    player: (name) => ({ name: `${name}’s player`, gm: false, plays: [t.id(name)] }),
    moves: (actor = THE_GM) =>
      rendered(legalMoves(rulesOf(t.game.table), t.game, actor, now, libraryOf(t.tables).titles)),
    send: (verb, args = {}, faces = [], actor = THE_GM, rolled = undefined) =>
      take(decide(rulebook, t.game, { verb, args, rolled }, actor, now, loaded(faces), libraryOf(t.tables)), faces),
    try(line, faces = [], actor = THE_GM) {
      const intent = parseCommand(rulesOf(t.game.table), t.game.table, line, actor);
      if (!intent.ok || intent.kind !== 'command') return rendered(intent);
      return take(decide(rulebook, t.game, intent.command, actor, now, loaded(faces), libraryOf(t.tables)), faces);
    },
    play(line, faces, actor) {
      const result = t.try(line, faces, actor);
      expect(result, `${line}: ${result.reply}`).toMatchObject({ ok: true, entry: {} });
      return result;
    },
    /** Gives the refusal's sentence, having checked that nothing changed. */
    refused(line, actor) {
      const before = JSON.stringify(t.game);
      const result = t.try(line, [], actor);
      expect(result.ok, line).toBe(false);
      expect(JSON.stringify(t.game)).toBe(before);
      return result.reply;
    },
    options: (changes) => expect(t.send('options', { changes }).ok).toBe(true),
    correct: (name, changes) => t.send('correct', { who: t.id(name), changes }),
    wait(ms, faces = []) {
      now += ms;
      const dice = loaded(faces);
      const settled = [];
      for (let due = settleNext(rulebook, t.game, now, dice); due; due = settleNext(rulebook, t.game, now, dice))
        settled.push(take(due, []));
      expect(faces, 'dice that the clock never drew').toEqual([]);
      return settled;
    },
  };
  for (const line of opening) t.play(line);
  return t;
}

export const whirlwind = (...lines) => story('whirlwind', 'add Ana, Bo, Cy', ...lines);
export const ANA_DYING = ['Ana rolled 6', 'dying Ana'];
export const CY_MARKED = ['Cy rolled 6', 'marked Cy'];
