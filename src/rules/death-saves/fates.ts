// D1, D3 and D5: going down, and the three ways that it ends.

import { m, spoken, type Text } from '../../messages/text.ts';
import type { Badge } from '../core/model/display.ts';
import { HOUR } from '../core/model/limits.ts';
import type { Turn } from '../core/model/rule-set.ts';
import { kill } from '../core/verbs/party.ts';
import type { DeathSaves, Hero } from './model.ts';
import { reveal } from './secrets.ts';

export function fall(turn: Turn<DeathSaves>, hero: Hero, detail?: Text): void {
  turn.become(hero, 'dying');
  const { failures } = hero.sheet;
  const usual = failures > 0 ? m('deathSaves.failuresAlready', { failures }) : m('deathSaves.threeSavesLive');
  turn.announce(
    'dying',
    hero,
    { icon: 'pulse', label: m('deathSaves.isDying'), tone: 'deadly', detail: detail ?? usual },
    m('deathSaves.falls', { name: hero.name }),
  );
}

export function stabilize(turn: Turn<DeathSaves>, hero: Hero, face: number): void {
  const { id, name } = hero;
  const hours = spoken(face * HOUR);
  reveal(turn, hero);
  turn.become(hero, 'resting', face * HOUR);
  turn.announce(
    'stabilized',
    hero,
    { icon: 'heal', label: m('deathSaves.isStable'), tone: 'good' },
    m('deathSaves.stableWakes', { name, hours }),
  );
  const verdict: Badge = { icon: 'moon', label: hours, tone: 'plain', detail: m('deathSaves.untilTheyWake') };
  turn.showRoll(m('deathSaves.howLongDown'), [{ character: id, name, dice: [{ sides: 4, face }], verdict }]);
}

export function rise(turn: Turn<DeathSaves>, hero: Hero, detail: Text): void {
  reveal(turn, hero);
  turn.become(hero, 'active');
  turn.announce(
    'stabilized',
    hero,
    { icon: 'heart', label: m('deathSaves.isBackUp'), tone: 'good', detail },
    m('deathSaves.rises', { name: hero.name }),
  );
}

export function die(turn: Turn<DeathSaves>, hero: Hero, detail: Text, sentence: Text): void {
  reveal(turn, hero, false);
  kill(turn, hero, detail, sentence);
}
