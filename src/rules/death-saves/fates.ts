// D1, D3 and D5: going down, and the three ways that it ends.

import type { Throw } from '../core/model/display.ts';
import { HOUR } from '../core/model/limits.ts';
import type { Turn } from '../core/model/rule-set.ts';
import { counted } from '../core/model/words.ts';
import { kill } from '../core/verbs/party.ts';
import type { DeathSaves, Hero } from './model.ts';
import { reveal } from './secrets.ts';

export function fall(turn: Turn<DeathSaves>, hero: Hero, detail?: string): void {
  turn.emit({ type: 'became', who: hero.id, status: 'dying', countdown: null });
  const { failures } = hero.sheet;
  const usual = failures > 0 ? `${counted(failures, 'failure')} already` : 'Three saves to live, three to die';
  turn.announce(
    'dying',
    hero,
    { icon: 'pulse', label: 'Is dying', tone: 'deadly', detail: detail ?? usual },
    `${hero.name} is dying.`,
  );
}

export function stabilize(turn: Turn<DeathSaves>, hero: Hero, face: number): void {
  const { id, name } = hero;
  const hours = counted(face, 'hour');
  reveal(turn, hero);
  turn.emit({
    type: 'became',
    who: id,
    status: 'resting',
    countdown: { deadline: turn.now + face * HOUR, lengthMs: face * HOUR },
  });
  turn.announce(
    'stabilized',
    hero,
    { icon: 'heal', label: 'Is stable', tone: 'good' },
    `${name} is stable, and wakes in ${hours}.`,
  );
  const thrown: Throw = {
    character: id,
    name,
    dice: [{ sides: 4, face }],
    verdict: { icon: 'moon', label: hours, tone: 'plain', detail: 'Until they wake' },
  };
  turn.show({ kind: 'roll', motif: 'roll', title: 'How long do they lie?', throws: [thrown] });
}

export function rise(turn: Turn<DeathSaves>, hero: Hero, detail: string): void {
  reveal(turn, hero);
  turn.emit({ type: 'became', who: hero.id, status: 'active', countdown: null });
  turn.announce(
    'stabilized',
    hero,
    { icon: 'heart', label: 'Is back up', tone: 'good', detail },
    `${hero.name} is back up.`,
  );
}

export function die(turn: Turn<DeathSaves>, hero: Hero, detail: string, sentence: string): void {
  reveal(turn, hero, false);
  kill(turn, hero, detail, sentence);
}
