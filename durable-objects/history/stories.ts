// G12: recaps, the fallen, the "last time" card and each character's page, all made from the facts when they are asked for.

import { type Locale, render } from '../../src/messages/render.ts';
import { m, type Text } from '../../src/messages/text.ts';
import type { CharacterHistory, Fallen, Recap } from '../../src/protocol/history.ts';
import { episodeName, recapOf, type Story } from '../../src/protocol/recap.ts';
import { Problem } from '../../src/protocol/schemas.ts';
import type { Position, ViewContext } from '../../src/protocol/views.ts';
import type { Badge, Staged } from '../../src/protocol/wire.ts';
import { STORY_KINDS } from '../../src/released/api.ts';
import type { Icon, Tone } from '../../src/rules/core/model/display.ts';
import type { Fact, FactKind } from '../../src/rules/core/model/facts.ts';
import type { Episode, FactRow, StoredFact } from '../storage/records.ts';
import type { Store } from '../storage/store.ts';
import { AsOf } from './as-of.ts';
import { type Episodes, partyAtEnd, viewOf } from './episodes.ts';
import { helpersIn } from './helpers.ts';

const MOST_ROWS = 1000;
const MOST_ON_CARD = 4;
const MOST_LEADERS = 5;
const ROWS_A_PAGE = 40;

/** The big moments, in the order that they matter to a "last time" card. */
const WEIGHTIEST: FactKind[] = ['died', 'fell', 'returned', 'marked', 'maimed', 'rose'];

const LOOKS: Record<FactKind, [Icon, Tone]> = {
  joined: ['swords', 'plain'],
  left: ['sprint', 'plain'],
  hurt: ['wound', 'hurt'],
  maimed: ['wound', 'hurt'],
  healed: ['heal', 'good'],
  noted: ['book', 'plain'],
  saved: ['scales', 'plain'],
  fell: ['pulse', 'deadly'],
  rose: ['heal', 'good'],
  marked: ['raven', 'gold'],
  died: ['skull', 'deadly'],
  returned: ['sun', 'gold'],
  chapter: ['book', 'plain'],
};

/** A fact that stands. `now` is its character's latest row. */
type Told = StoredFact & Pick<FactRow, 'n' | 'at' | 'episode'> & { now: FactRow };

function byWeight(a: Told, b: Told): number {
  return WEIGHTIEST.indexOf(a.kind) - WEIGHTIEST.indexOf(b.kind);
}

function lookOf({ kind, moment }: Pick<Fact, 'kind' | 'moment'>): Pick<Badge, 'icon' | 'tone'> {
  const [icon, tone] = moment ? [moment.icon, moment.tone] : LOOKS[kind];
  return { icon, tone };
}

/** A name that has been corrected was always the new one. */
function wordsOf({ name, said }: Pick<Fact, 'name' | 'said'>, now: FactRow, locale: Locale): string {
  return render(said, locale, { names: new Map([[name, now.name]]) });
}

function fallenOf(row: FactRow, locale: Locale): Fallen[] {
  const { who, name, death, plights } = row;
  return death && plights.dead ? [{ character: who, name, how: wordsOf(death, row, locale), at: death.at }] : [];
}

/** What a "last time" card may say of a fact, beside the party as it stands. */
function recalled(told: Told, asOf: AsOf): Told[] {
  const { kind, n, name, begins = '', returnedBy = [], now } = told;
  const back = kind === 'died' && asOf.stands(...returnedBy);
  if (back || kind === 'returned' || kind === 'rose') {
    const line: Told = back
      ? { ...told, kind: 'returned', moment: undefined, said: m('history.diedBroughtBack', { name }) }
      : told;
    return now.plights.down || now.plights.dead ? [] : [line];
  }
  if (kind === 'died') return now.plights.dead?.includes(n) ? [told] : [];
  if (kind === 'fell') return now.plights[begins]?.includes(n) && !now.plights.dead ? [told] : [];
  return WEIGHTIEST.includes(kind) ? [told] : [];
}

interface Parts {
  store: Pick<Store, 'facts' | 'gifts' | 'tallies' | 'undone' | 'documents'>;
  episodes: Pick<Episodes, 'find' | 'latest' | 'lastEnded'>;
  context: ViewContext;
}

/** Each answer is as things stood at the entry `upTo`. */
export class Stories {
  constructor(private readonly parts: Parts) {}

  /** The dead, and those who left the party alive, each newest first. */
  gone(upTo: number): { fallen: Fallen[]; departed: Omit<Fallen, 'how'>[] } {
    const rows = this.parts.store.facts.ofTheGone(upTo);
    const diedAt = ({ plights }: FactRow): number => plights.dead?.at(-1) ?? 0;
    const left = rows.filter(({ plights }) => !plights.dead).sort((a, b) => b.n - a.n);
    return {
      fallen: rows.sort((a, b) => diedAt(b) - diedAt(a)).flatMap((row) => fallenOf(row, this.parts.context.settings)),
      departed: left.flatMap(({ who: character, name, leftAt: at }) => (at ? { character, name, at } : [])),
    };
  }

  /** For the episode that ended last. Nothing, if there is nothing to say. */
  lastTimeCard(upTo: number): Staged[] {
    const { episodes, context } = this.parts;
    const lines = episodes.lastEnded ? this.lastTime(episodes.lastEnded, upTo) : [];
    const verdict: Badge = { icon: 'book', label: render(m('server.lastTime'), context.settings), tone: 'gold' };
    const card: Staged = { kind: 'banner', motif: 'recap', name: context.settings.name, verdict, lines, seed: 0 };
    return lines.length > 0 ? [card] : [];
  }

  /** For an episode that this entry ended. It is there to show the seal, so one with no rolls has none. */
  closingCard(entry: number): Staged[] {
    const { episodes, context } = this.parts;
    const episode = episodes.lastEnded;
    if (episode?.ending?.final !== entry || episode.ending.rolls <= episode.rollsBefore) return [];
    const label = render(m('history.endOfEpisode', { number: episode.number }), context.settings);
    const verdict: Badge = { icon: 'book', label, tone: 'gold', detail: episode.title };
    return [{ kind: 'banner', motif: 'finale', weight: 'tense', name: context.settings.name, verdict, seed: 0 }];
  }

  /** The GM's lines if they wrote any, and otherwise Peril's own. */
  lastTime(episode: Episode, upTo: number): Badge[] {
    const own = this.ownLastTime(episode, upTo);
    const lineOf = (label: string, i: number): Badge | [] => {
      const who = episode.lastTimeOf?.[i];
      return who ? (own.get(who) ?? []) : { icon: 'book', tone: 'plain', label };
    };
    return episode.lastTime?.flatMap(lineOf) ?? [...own.values()].slice(0, MOST_ON_CARD);
  }

  /** For each character, the weightiest thing that befell them from its start until the next episode's. */
  ownLastTime({ number, first }: Episode, upTo: number): Map<string, Badge> {
    const asOf = new AsOf(this.parts.store, upTo);
    const until = this.parts.episodes.find(number + 1)?.first ?? upTo;
    const lines = new Map<string, Badge>();
    const weightiest = this.#told(this.#rowsIn(first, until, upTo).rows, asOf)
      .sort(byWeight)
      .flatMap((told) => recalled(told, asOf))
      .sort(byWeight);
    for (const told of weightiest)
      if (!lines.has(told.who))
        lines.set(told.who, { ...lookOf(told), label: wordsOf(told, told.now, this.parts.context.settings) });
    return lines;
  }

  /** `thrown` is the chain's true last record, for an episode that is still on. */
  recap(episode: Episode, { game: { entries }, chain }: Position, now: number, thrown: number = chain.rolls): Recap {
    const { store, episodes, context } = this.parts;
    const { first, rollsBefore, ending } = episode;
    const final = ending?.final ?? entries;
    const asOf = new AsOf(store, entries);
    const { rows, abridged } = this.#rowsIn(first, final, entries);
    const told = this.#told(rows.reverse(), asOf);
    const lineOf = (one: Told): Story['moments'][number] => {
      const returned = asOf.stands(...(one.returnedBy ?? []).filter((n) => n > final));
      return {
        at: one.at,
        text: wordsOf(one, one.now, context.settings),
        sequel: returned ? m('history.laterBroughtBack', { name: one.now.name }) : '',
      };
    };
    const tallies = store.tallies.latest(first, final, MOST_ROWS).filter(({ n }) => asOf.stands(n));
    const names = this.#renamed(ending?.cast ?? [], final, entries);
    const recent = episode.number >= (episodes.lastEnded?.number ?? 0);
    return recapOf(
      {
        ...viewOf(episode),
        rolls: (ending ?? chain).rolls,
        head: (ending ?? chain).head,
        party: partyAtEnd(episode, asOf).map((line) => render(line, context.settings, { names })),
        // What went towards a goal between two episodes is thanked in the second.
        helpers: helpersIn(
          store.gifts.givenIn((episodes.find(episode.number - 1)?.ending?.final ?? 0) + 1, ending ? final : final + 1),
          context.settings,
        ),
        campaign: context.settings.name,
        until: ending?.endedAt ?? now,
        thrown: (ending ? (ending.thrown ?? ending.rolls) : thrown) - rollsBefore,
        abridged,
        moments: told.filter(({ kind }) => WEIGHTIEST.includes(kind) || kind === 'chapter').map(lineOf),
        injuries: told.filter(({ kind }) => kind === 'hurt').map(lineOf),
        votes: tallies
          .reverse()
          .flatMap(({ at, lines, messages = lines }) =>
            messages.map((said) => ({ at, text: render(said, context.settings) })),
          ),
        leaders: recent ? store.documents.leaders.value.slice(0, MOST_LEADERS) : [],
        lastTime: this.lastTime(episode, entries).map(({ label }) => label),
      },
      context.settings,
    );
  }

  character(who: string, upTo: number, before: number = upTo + 1): CharacterHistory {
    const { store, context } = this.parts;
    const [latest] = who ? store.facts.of(who, upTo) : [];
    if (!latest) throw new Problem(404, 'unknown_name', m('history.noSuchCharacter'));
    const rows = store.facts.of(who, upTo, ROWS_A_PAGE, before);
    const episodes = new Map<number, Episode | undefined>();
    const whenOf = (n: number, number: number): Text => {
      if (number === 0) return m('history.beforeFirstEpisode');
      if (!episodes.has(number)) episodes.set(number, this.parts.episodes.find(number));
      const episode = episodes.get(number);
      // An episode that was not kept, or was deleted or joined, has given its number up.
      if (!episode || episode.first > n) return whenOf(n, number - 1);
      return n > (episode.ending?.final ?? n) ? m('history.afterEpisode', { number }) : episodeName(episode);
    };
    // A grave injury is already told as an injury.
    const told = this.#told(rows.toReversed(), new AsOf(store, upTo)).filter(({ kind }) => kind !== 'maimed');
    const { colour, portrait } = context.appearanceOf(who);
    return {
      ...{
        name: latest.name,
        colour,
        portrait,
        luck: latest.luck,
        fallen: fallenOf(latest, context.settings)[0] ?? null,
      },
      lines: told.reverse().map((one) => ({
        ...{
          n: one.n,
          at: one.at,
          when: render(whenOf(one.n, one.episode), context.settings),
          text: wordsOf(one, latest, context.settings),
        },
        ...{ kind: one.moment?.id ?? STORY_KINDS[one.kind], ...lookOf(one) },
      })),
      older: rows[ROWS_A_PAGE - 1]?.n ?? null,
    };
  }

  #told(rows: FactRow[], asOf: AsOf): Told[] {
    const latest = new Map(
      [...new Set(rows.map(({ who }) => who))].map((who) => [who, this.parts.store.facts.of(who, asOf.upTo)[0]]),
    );
    return rows.flatMap((row) =>
      asOf
        .factsIn(row)
        .map((fact) => ({ ...fact, n: row.n, at: row.at, episode: row.episode, now: latest.get(row.who) ?? row })),
    );
  }

  #renamed(cast: string[], then: number, upTo: number): Map<string, string> {
    const nameAt = (who: string, n: number): string => this.parts.store.facts.of(who, upTo, 1, n + 1)[0]?.name ?? '';
    return new Map(cast.map((who) => [nameAt(who, then), nameAt(who, upTo)]));
  }

  /** Newest first. Of a very long stretch's early part, only the deaths. */
  #rowsIn(first: number, last: number, upTo: number): { rows: FactRow[]; abridged: boolean } {
    const { facts } = this.parts.store;
    const latest = facts.between(first, last, upTo, MOST_ROWS);
    const cut = latest[MOST_ROWS - 1]?.n;
    return {
      rows: cut ? [...latest.filter(({ n }) => n > cut), ...facts.between(first, cut, upTo)] : latest,
      abridged: !!cut,
    };
  }
}
