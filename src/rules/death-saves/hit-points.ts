// D4 and D6 to D9: what a blow does, with hit points or without.

import { m } from '../../messages/text.ts';
import type { Badge } from '../core/model/display.ts';
import { flag } from '../core/model/params.ts';
import type { Turn } from '../core/model/rule-set.ts';
import { soak, type Wounding, wound } from '../mechanics/hit-points.ts';
import { die, fall, rise } from './fates.ts';
import { suggest } from './injuries.ts';
import { type DeathSaves, type Hero, isSecret, maximumOf, NEEDED, tally, tallyOf } from './model.ts';

function drop(turn: Turn<DeathSaves>, hero: Hero, damage?: string, crit?: boolean): void {
  const { injuryAtZero, injuryOnCrit } = turn.state.options;
  fall(turn, hero);
  if (injuryAtZero) suggest(turn, hero, m('deathSaves.droppedToZero'), damage);
  else if (crit && injuryOnCrit) suggest(turn, hero, m('deathSaves.aCriticalHit'), damage);
}

function killOutright(turn: Turn<DeathSaves>, hero: Hero): void {
  die(turn, hero, m('deathSaves.massiveDamage'), m('deathSaves.killedOutright', { name: hero.name }));
}

/** D4. */
function strikeWhileDown(turn: Turn<DeathSaves>, hero: Hero, crit: boolean): void {
  const { name, status, sheet } = hero;
  const failures = m('deathSaves.failureCount', { count: crit ? 2 : 1 });
  if (status === 'resting') fall(turn, hero, m('deathSaves.struckWhileDown', { failures }));
  tally(turn, hero, 0, crit ? 2 : 1);
  if (sheet.failures >= NEEDED) {
    die(turn, hero, m('deathSaves.struckWhileDownLabel'), m('deathSaves.struckWhileDownDead', { name }));
    return;
  }
  const secret = isSecret(hero, turn.state.options);
  turn.tell('saved', hero, m('deathSaves.struckWhileDownTally', { name, secret, tally: tallyOf(sheet) }));
  if (secret) turn.whisper(m('deathSaves.hasTally', { name, tally: tallyOf(sheet) }));
  const struck: Badge = { icon: 'wound', label: m('deathSaves.isStruck'), tone: 'deadly', detail: failures };
  if (status === 'dying') turn.showBanner('news', hero, struck);
}

export const WOUNDING: Wounding<DeathSaves> = {
  flags: { crit: flag(m('deathSaves.aCriticalHit'), 'crit', 'critical') },
  maximumOf,
  drop: (turn, hero) => drop(turn, hero),
  healed: (turn, hero, wasDown) => wasDown && rise(turn, hero, m('deathSaves.healedLabel')),
  strike(turn, hero, amount, damage, { crit = false }) {
    const { options } = turn.state;

    const most = maximumOf(hero.sheet, options);
    const injures = crit && options.injuryOnCrit;
    if (hero.status !== 'active') {
      if (soak(turn, hero, amount) >= most && most > 0) killOutright(turn, hero);
      else strikeWhileDown(turn, hero, crit);
    } else if (most > 0 || !injures) {
      const left = wound(turn, hero, most, { amount, type: damage });
      if (left <= -most) return killOutright(turn, hero);
      if (left <= 0) return drop(turn, hero, damage, crit);
    }
    if (injures) suggest(turn, hero, m('deathSaves.aCriticalHit'), damage);
  },
};
