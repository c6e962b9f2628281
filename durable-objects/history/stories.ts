// G12: recaps, the fallen, the "last time" card and each character's page, all worked out from what stands.

import { render } from '../../src/messages/render.ts';
import type { Text } from '../../src/messages/text.ts';
import { m } from '../../src/messages/text.ts';
import type { Story } from '../../src/protocol/recap.ts';
import { episodeName, recapOf } from '../../src/protocol/recap.ts';
import { Problem } from '../../src/protocol/schemas.ts';
import type { Position, ViewContext } from '../../src/protocol/views.ts';
import type { Badge, CharacterHistory, Fallen, Leader, Recap } from '../../src/protocol/wire.ts';
import { isDeath } from '../../src/rules/core/model/game.ts';
import type { Episode, StoredTale, TaleLine } from '../storage/records.ts';
import type { Store } from '../storage/store.ts';
import { type Episodes, partyAtEnd, viewOf } from './episodes.ts';
import { Standing } from './standing.ts';

const MOST_TALES = 1000;
const MOST_ON_CARD = 4;
const MOST_LEADERS = 5;
const TALES_A_PAGE = 40;

/** The big moments that a "last time" card may tell, weightiest first. */
const LOOKS: Record<string, Pick<Badge, 'icon' | 'tone'>> = {
  sacrifice: { icon: 'candle', tone: 'gold' },
  death: { icon: 'skull', tone: 'deadly' },
  revival: { icon: 'sun', tone: 'gold' },
  mark: { icon: 'raven', tone: 'gold' },
  news: { icon: 'wound', tone: 'hurt' },
  stabilized: { icon: 'heal', tone: 'good' },
  dying: { icon: 'pulse', tone: 'deadly' },
};

type Told = Omit<StoredTale, 'lines'> & TaleLine & { kind: string };

function toldIn(tales: StoredTale[], standing: Standing): Told[] {
  return tales.flatMap((tale) =>
    standing.linesOf(tale).flatMap(({ kind, ...line }) => (kind ? { ...tale, ...line, kind } : [])),
  );
}

/** The weightiest thing that befell each character. A death that has been reversed is told as a revival. */
function cardOf(told: Told[], standing: Standing): Badge[] {
  const weight = Object.keys(LOOKS);
  const moments = told
    .filter(({ kind, clearedBy }) => kind in LOOKS && !standing.any(clearedBy))
    .map((one) =>
      standing.any(one.revivedBy)
        ? { ...one, kind: 'revival', text: render(m('history.diedBroughtBack', { name: one.name })) }
        : one,
    )
    .sort((a, b) => weight.indexOf(a.kind) - weight.indexOf(b.kind) || b.n - a.n);
  return moments
    .filter(({ who }, i) => moments.findIndex((moment) => moment.who === who) === i)
    .slice(0, MOST_ON_CARD)
    .map(({ kind, text }) => ({ icon: 'book', tone: 'plain', ...LOOKS[kind], label: text }));
}

interface Parts {
  store: Pick<Store, 'tales' | 'tallies' | 'undone'>;
  episodes: Pick<Episodes, 'find' | 'latest' | 'lastEnded'>;
  context: ViewContext;
  leaders(): Leader[];
}

/** Each answer is as things stood at the position that it is given. */
export class Stories {
  constructor(private readonly parts: Parts) {}

  /** Newest first. */
  fallen(upTo: number): Fallen[] {
    const standing = new Standing(this.parts.store, upTo);
    return toldIn(this.parts.store.tales.fatal(1, upTo, upTo), standing)
      .filter(
        ({ kind, revivedBy, clearedBy }) =>
          isDeath({ motif: kind }) && !standing.any(revivedBy) && !standing.any(clearedBy),
      )
      .map(({ who, name, text, at }) => ({ character: who, name, how: text, at }));
  }

  lastTime(episode: Episode, upTo: number): Badge[] {
    const standing = new Standing(this.parts.store, upTo);
    return this.#lastTime(episode, this.#toldOf(episode, upTo, standing).told, standing);
  }

  recap(episode: Episode, { game: { entries }, chain }: Position, now: number): Recap {
    const { store, episodes, context } = this.parts;
    const { first, rollsBefore, ending } = episode;
    const final = ending?.final ?? entries;
    const standing = new Standing(store, entries);
    const { told, abridged } = this.#toldOf(episode, entries, standing);
    const withReturn = ({ at, text, name, revivedBy = [] }: Told): Story['moments'][number] => ({
      ...{ at, text },
      ...(standing.any(revivedBy.filter((n) => n > final)) && { sequel: m('history.laterBroughtBack', { name }) }),
    });
    const tallies = store.tallies.latest(first, final, MOST_TALES).filter(({ n }) => standing.entry(n));
    const recent = episode.number >= (episodes.lastEnded?.number ?? 0);
    return recapOf({
      ...viewOf(episode),
      ...(ending ?? chain),
      party: partyAtEnd(episode, standing),
      campaign: context.settings.name,
      until: ending?.endedAt ?? now,
      rollsBefore,
      abridged,
      moments: told.filter(({ kind }) => kind in LOOKS || kind === 'chapter').map(withReturn),
      injuries: told.filter(({ kind }) => kind === 'injury'),
      votes: tallies.reverse().flatMap(({ at, lines }) => lines.map((text) => ({ at, text }))),
      leaders: recent ? this.parts.leaders().slice(0, MOST_LEADERS) : [],
      lastTime: this.#lastTime(episode, told, standing).map(({ label }) => label),
    });
  }

  character(who: string, upTo: number, before: number = upTo + 1): CharacterHistory {
    const { store, context } = this.parts;
    const standing = new Standing(store, upTo);
    const latest = who ? standing.latestOf(who) : undefined;
    if (!latest) throw new Problem(404, 'unknown_name', m('history.noSuchCharacter'));
    const tales = store.tales.of(who, Math.min(upTo + 1, before), upTo, TALES_A_PAGE);
    const episodes = new Map<number, Episode | undefined>();
    const whenOf = (n: number, number: number): Text => {
      if (number === 0) return m('history.beforeFirstEpisode');
      if (!episodes.has(number)) episodes.set(number, this.parts.episodes.find(number));
      const episode = episodes.get(number);
      // An episode that was not kept, or was deleted or joined, has given its number up.
      if (!episode || episode.first > n) return whenOf(n, number - 1);
      return n > (episode.ending?.final ?? n) ? m('history.afterEpisode', { number }) : episodeName(episode);
    };
    const told = tales.flatMap((tale) => toldIn([tale], standing).reverse());
    const death = told.find(({ kind }) => kind === 'revival' || isDeath({ motif: kind }));
    const dead = death && death.kind !== 'revival' && !standing.any(death.clearedBy) && before > upTo;
    const { colour, portrait } = context.appearanceOf(who);
    return {
      name: latest.name,
      colour,
      portrait,
      luck: latest.luck,
      fallen: dead ? { character: who, name: latest.name, how: death.text, at: death.at } : null,
      // A grave injury is already told as an injury.
      lines: told
        .filter(({ kind }) => kind !== 'news')
        .map(({ n, at, episode, kind, text }) => ({ n, at, when: render(whenOf(n, episode)), kind, text })),
      older: tales[TALES_A_PAGE - 1]?.n ?? null,
    };
  }

  #lastTime({ lastTime }: Episode, told: Told[], standing: Standing): Badge[] {
    const own = cardOf(told, standing);
    const lineOf = (label: string): Badge =>
      own.find((line) => line.label === label) ?? { icon: 'book', tone: 'plain', label };
    return lastTime?.map(lineOf) ?? own;
  }

  /** Oldest first. Of a very long episode's early part, only the deaths. */
  #toldOf({ first, ending }: Episode, upTo: number, standing: Standing): { told: Told[]; abridged: boolean } {
    const { tales } = this.parts.store;
    const latest = tales.between(first, ending?.final ?? upTo, upTo, MOST_TALES);
    const cut = latest[MOST_TALES - 1]?.n;
    const kept = cut ? [...latest.filter(({ n }) => n > cut), ...tales.fatal(first, cut, upTo)] : latest;
    return { told: toldIn(kept.reverse(), standing), abridged: cut !== undefined };
  }
}
