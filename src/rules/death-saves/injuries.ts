// D12: suggesting a lingering injury, and rolling it or waving it off.

import { aside, gameWord, m, namesOf, stopped, type Text } from '../../messages/text.ts';
import type { Move, Prompt } from '../core/model/display.ts';
import { character, offChat, optional, text } from '../core/model/params.ts';
import { refuse, refuseIf } from '../core/model/refusal.ts';
import { type Turn, type Verb, verbsFor } from '../core/model/rule-set.ts';
import type { CharacterId } from '../core/model/state.ts';
import type { Library } from '../core/model/table.ts';
import { tablesFor } from '../core/verbs/damage.ts';
import { oneOf, rollOn, sendTo } from '../core/verbs/table-rolls.ts';
import { tableChoice } from '../core/views/tables.ts';
import type { DeathSaves, Hero, Save, Table } from './model.ts';
import { STARTER } from './starter-table.ts';
import { failuresIn, totalOf } from './throws.ts';

type Titles = Library['titles'];

const verb = verbsFor<DeathSaves>();

const BADLY_BY = 5;

export function suggest(turn: Turn<DeathSaves>, hero: Hero, why: Text, damage?: string): void {
  if (hero.status === 'dead') return;
  turn.change(hero, { suggestion: { why, damage: damage || (hero.sheet.suggestion?.damage ?? '') } });
  turn.say(m('deathSaves.mayTakeLingering', { name: hero.name }));
}

export function suggestForSave(turn: Turn<DeathSaves>, hero: Hero, saves: Save[]): void {
  const badly = saves.some((save) => failuresIn(save) > 0 && totalOf(save) <= save.dc - BADLY_BY);
  if (badly && turn.state.options.injuryOnBadSave)
    suggest(turn, hero, m('deathSaves.failedDeathSave', { badlyBy: BADLY_BY }));
}

function suggestedFor(turn: Turn<DeathSaves>, who: CharacterId | undefined): Hero {
  const waiting = turn.state.party.filter(({ id, sheet }) => sheet.suggestion && (who ?? id) === id);
  refuseIf(waiting.length > 1 && m('deathSaves.injurySuggested', { names: namesOf(waiting) }));
  return waiting[0] ?? refuse('not_now', m('deathSaves.noSuchInjury'));
}

/** The one table that the damage points to, or the only one that there is. */
function tableFor({ sheet }: Hero, titles: Titles): Titles[number] | undefined {
  const likely = titles.length === 1 ? titles : tablesFor(sheet.suggestion?.damage ?? '', titles);
  return likely.length === 1 ? likely[0] : undefined;
}

export function rollOnStarter(turn: Turn<DeathSaves>, hero: Hero): void {
  turn.stake(hero, { roll: 'injury', given: {} });
  sendTo(turn as unknown as Turn, [hero], STARTER);
}

export const suggestionVerbs: Verb<DeathSaves>[] = [
  verb({
    name: 'go',
    example: 'go Ana',
    params: { who: optional(character()), id: offChat(optional(text(m('core.tableId')))) },
    decide(turn, { who, id }) {
      const hero = suggestedFor(turn, who);
      const { titles } = turn.library;
      const table = titles.find((one) => one.id === (id ?? tableFor(hero, titles)?.id));
      if (!table && titles.length > 0)
        refuse('not_now', m('deathSaves.sayWhichTable', { choices: oneOf(titles), name: hero.name }));
      turn.change(hero, { suggestion: null });
      if (table) rollOn(turn as unknown as Turn, [hero], table.id);
      else rollOnStarter(turn, hero);
    },
  }),
  verb({
    name: 'safe',
    example: 'safe Ana',
    params: { who: optional(character()) },
    decide(turn, { who }) {
      const hero = suggestedFor(turn, who);
      turn.change(hero, { suggestion: null });
      turn.say(m('deathSaves.takesNoLingering', { name: hero.name }));
    },
  }),
];

export function injuryPrompts({ party }: Table, titles: Titles): Prompt[] {
  return party.flatMap((hero) => {
    const { id: who, name, sheet } = hero;
    if (!sheet.suggestion) return [];
    const { why, damage } = sheet.suggestion;
    const likely = titles.length === 0 ? { id: undefined, title: STARTER.title } : tableFor(hero, titles);
    const roll: Move = { verb: 'go', label: m('deathSaves.rollIt'), icon: 'die', tone: 'deadly' };
    const choose: Move = {
      ...roll,
      inputs: ['id'],
      choices: { id: tableChoice(titles) },
      label: m('deathSaves.chooseATable'),
    };
    return {
      icon: 'wound',
      tone: 'hurt',
      character: who,
      label: m('deathSaves.lingeringInjury', { name }),
      detail: stopped(damage ? aside(why, gameWord(damage)) : why),
      moves: [
        ...(likely ? [{ ...roll, hint: likely.title }] : []),
        ...(titles.length > 1
          ? [likely ? { ...choose, label: m('deathSaves.anotherTable'), tone: 'plain' as const } : choose]
          : []),
        { verb: 'safe', label: m('deathSaves.waveItOff'), icon: 'check' },
      ],
    };
  });
}
