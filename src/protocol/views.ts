// What each kind of page may see, built from named fields so that nothing else can leak.

import { LANGUAGES } from '../messages/languages/index.ts';
import { type Locale, type Rendered, render, rendered } from '../messages/render.ts';
import { gameWord } from '../messages/text.ts';
import { CARD_FIELDS, SHORT_FORMS } from '../released/api.ts';
import { readClock } from '../rules/core/model/clock.ts';
import type { Actor } from '../rules/core/model/command.ts';
import { isShownTo, type Reader } from '../rules/core/model/counters.ts';
import { newCharacter } from '../rules/core/model/fresh.ts';
import type { Game, UndoPoint } from '../rules/core/model/game.ts';
import { optionOf, optionsOf } from '../rules/core/model/options.ts';
import { type Character, type CharacterId, type GameState, remainingMs } from '../rules/core/model/state.ts';
import { type Card, cardOf } from '../rules/core/views/cards.ts';
import { counterNotices, counterValues } from '../rules/core/views/counters.ts';
import { fieldsOf } from '../rules/core/views/fields.ts';
import { foeCards } from '../rules/core/views/foes.ts';
import { legalMoves } from '../rules/core/views/legal-moves.ts';
import { ALL_MOMENTS, ruleSets, rulesOf } from '../rules/registry.ts';
import { briefNames } from './brief-names.ts';
import { seenOf } from './seen.ts';
import type { Settings } from './settings.ts';
import type { Appearance, Faces, GmView, Input, Presentation, RuleSetView, StateView, TableView } from './wire.ts';

/** The game and the public end of its dice chain, at one time. */
export interface Position {
  game: Omit<Game, 'undo'>;
  chain: StateView['chain'];
  faces: Faces;
  /** For each open poll, the log entry that opened it. */
  polls: Record<string, number>;
}

/** What a view needs from outside the game. */
export interface ViewContext {
  settings: Settings;
  appearanceOf(id: CharacterId): Appearance;
  /** The first overlay's, which the players' pages and the watch page follow. */
  presentation(): Presentation;
}

export function ruleSetViews(locale: Locale): RuleSetView[] {
  return rendered(
    ruleSets.map(({ id, name, blurb, definition }) => ({ id, name, blurb, editable: !!definition })),
    locale,
  );
}

export function briefsOf({ party }: GameState, context: Pick<ViewContext, 'appearanceOf' | 'settings'>): string[] {
  return briefNames(
    party.map(({ id, name }) => ({ name, shortName: context.appearanceOf(id).shortName })),
    LANGUAGES[context.settings.language].titles,
  );
}

type Made = { options: object; locale: Locale } & Partial<Record<Reader, Rendered<Card>>>;

/** A command changes few characters, and each one's card goes to many pages. */
const cards = new WeakMap<Character, Made>();

function cardFor(state: GameState, character: Character, reader: Reader, locale: Locale): Rendered<Card> {
  const known = cards.get(character);
  const made = known?.options === state.options && known.locale === locale ? known : { options: state.options, locale };
  cards.set(character, made);
  made[reader] ??= { ...CARD_FIELDS, ...rendered(cardOf(rulesOf(state), state, character, 0, reader), locale) };
  return made[reader];
}

/** With no `actor`, it is what anyone may know. */
export function stateView({ game, chain }: Position, context: ViewContext, at: number, actor?: Actor): StateView {
  const { table, clock } = game;
  const now = readClock(clock, at);
  const locale = context.settings;
  const briefs = briefsOf(table, context);
  const counters = table.counters.filter((one) => isShownTo(one, actor ? (actor.gm ? 'gm' : 'player') : 'anyone'));
  const readerOf = ({ id }: Character): Reader => (actor?.gm ? 'gm' : actor?.plays.includes(id) ? 'player' : 'anyone');
  return {
    name: context.settings.name,
    language: locale.language,
    seq: game.seq,
    ruleset: table.ruleset,
    paused: clock.paused,
    show: game.show,
    party: table.party.map((character, i) => ({
      ...cardFor(table, character, readerOf(character), locale),
      ...context.appearanceOf(character.id),
      remainingMs: remainingMs(character, now),
      brief: briefs[i] ?? character.name,
    })),
    notices: rendered([...(rulesOf(table).scene?.notices(table) ?? []), ...counterNotices(counters)], locale),
    foes: rendered(foeCards(table, !!actor?.gm), locale).map((foe) => {
      const { colour, portrait } = context.appearanceOf(foe.id);
      return { ...foe, colour, portrait };
    }),
    counters: counterValues(counters),
    chain,
  };
}

/** G7: everything about a character that the GM can correct. */
export function correctable(
  { table, clock }: Position['game'],
  character: Character,
  at: number,
  locale: Locale,
): Input[] {
  return rendered(
    fieldsOf(rulesOf(table), table, character, readClock(clock, at)).map(({ key, param, value }) => ({
      key,
      param,
      value,
    })),
    locale,
  );
}

export function gmView(
  position: Position,
  point: UndoPoint | undefined,
  tables: TableView[],
  context: ViewContext,
  gm: Actor,
  at: number,
): Omit<
  GmView,
  | 'buttons'
  | 'results'
  | 'shownAt'
  | 'keys'
  | 'milestones'
  | 'lanAddress'
  | 'polls'
  | 'chat'
  | 'gifts'
  | 'lastShow'
  | 'episode'
  | 'leaders'
  | 'webhooks'
  | 'backup'
  | 'warnings'
  | 'pausedBecause'
> {
  const { game } = position;
  const { table } = game;
  const rules = rulesOf(table);
  const locale = context.settings;
  const { sounds, art } = context.presentation();
  return {
    ...stateView(position, context, at, gm),
    seen: seenOf(table),
    moves: rendered(legalMoves(rulesOf(game.table), game, gm, at, tables), locale),
    tables,
    starterTable: rules.starterTable ? render(gameWord(rules.starterTable.title), locale) : null,
    undo: point ? { target: point.n, label: render(point.label, locale) } : null,
    entries: game.entries,
    players: Object.fromEntries(table.party.flatMap(({ id, player }) => (player ? [[id, player]] : []))),
    options: optionsOf(rules).map(([key, { param }]) => ({
      key,
      param: rendered(param, locale),
      value: optionOf(table, key),
    })),
    newcomer: correctable(game, newCharacter(rules, '', ''), at, locale).filter(({ key }) =>
      rules.sheet.onAdd?.keys.includes(key),
    ),
    moments: ALL_MOMENTS.map((any) => {
      const own = rules.moments.find(({ id }) => id === any.id);
      return {
        id: any.id,
        label: render(own?.label ?? any.label ?? '', locale),
        everyday: !!any.everyday,
        inPlay: !!own,
      };
    }),
    shortForms: Object.entries(SHORT_FORMS).flatMap(([form, word]) => (!word || rules.commands.has(word) ? form : [])),
    advice: rendered(rules.advice?.label ?? null, locale),
    ruleSets: ruleSetViews(locale),
    rulesName: render(rules.name, locale),
    settings: context.settings,
    sounds,
    art,
  };
}
