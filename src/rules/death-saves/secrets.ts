// D13: saves under a cup. Until they are revealed, nothing that is said or shown may turn on them.

import { listed, m } from '../../messages/text.ts';
import type { Throw } from '../core/model/display.ts';
import type { Turn } from '../core/model/rule-set.ts';
import { suggestForSave } from './injuries.ts';
import { type DeathSaves, type Hero, isSecret, type Save, tallyOf } from './model.ts';
import { failuresIn, verdictOf, workingOf } from './throws.ts';

/** Five settle it. Only a GM who corrects the tally can get more. */
const MOST_HIDDEN = 12;

export function hide(turn: Turn<DeathSaves>, hero: Hero, save: Save): Throw {
  const { id: character, name, sheet } = hero;
  turn.change(hero, { hidden: [...sheet.hidden, save].slice(-MOST_HIDDEN) });
  turn.tell('saved', hero, m('deathSaves.makesDeathSave', { name }));
  turn.whisper(
    m('deathSaves.rollsTally', { name, working: workingOf(save), counts: save.face < 20, tally: tallyOf(sheet) }),
  );
  return {
    character,
    name,
    dice: [],
    verdict: { icon: 'mask', label: m('deathSaves.secret'), tone: 'plain', detail: m('deathSaves.onlyGmKnowsLabel') },
  };
}

export function reveal(turn: Turn<DeathSaves>, hero: Hero, lives: boolean = true): void {
  const { id: character, name } = hero;
  const { hidden } = hero.sheet;
  if (hidden.length === 0) return;
  turn.change(hero, { hidden: [] });
  turn.show({
    kind: 'roll',
    motif: 'reveal',
    title: m('deathSaves.revealTitle', { name, many: hidden.length > 1 }),
    tableDice: hidden.some(({ tableDice }) => tableDice),
    throws: hidden.map((save) => ({
      character,
      name,
      dice: save.dice.map((die) => ({ ...die, held: true })),
      verdict: verdictOf(save, '', hidden.length === 1),
    })),
  });
  turn.tell(
    'saved',
    hero,
    m('deathSaves.secretSavesWere', { name, many: hidden.length > 1, list: listed(hidden.map(workingOf)) }),
  );
  for (const save of hidden) turn.risks.push({ who: character, odds: save.odds, badly: failuresIn(save) > 0 });
  if (lives) suggestForSave(turn, hero, hidden);
}

/** For a fate that a correction, a table or an option has settled. */
export function revealSettled(turn: Turn<DeathSaves>): void {
  for (const hero of turn.state.party) if (!isSecret(hero, turn.state.options)) reveal(turn, hero);
}
