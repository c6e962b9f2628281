// D1 to D5.
import type { Outcome, Throw } from '../core/display.ts';
import { HOUR } from '../core/limits.ts';
import { character, characters, flag } from '../core/params.ts';
import { kill } from '../core/party-verbs.ts';
import { refuseIf } from '../core/refusal.ts';
import { answerCall, rollersOf } from '../core/rollers.ts';
import { type Verb, verbsFor } from '../core/rule-set.ts';
import type { Turn } from '../core/turn.ts';
import { counted, namesOf } from '../core/words.ts';
import { healWound } from '../mechanics/wounds.ts';
import { type DeathSaves, type Hero, NEEDED, whyNotRoll } from './model.ts';

const verb = verbsFor<DeathSaves>();

export const OUTCOMES = [
  { faces: '1', icon: 'skull', label: 'Two failures', tone: 'deadly' },
  { faces: '2–9', icon: 'cross', label: 'Failure', tone: 'hurt' },
  { faces: '10–19', icon: 'check', label: 'Success', tone: 'good' },
  { faces: '20', icon: 'heart', label: 'Back up', tone: 'gold' },
] as const satisfies Outcome[];

export function throwSave(face: number): Omit<Throw, 'name'> {
  const outcome = face === 1 ? 0 : face < 10 ? 1 : face < 20 ? 2 : 3;
  const { faces, ...verdict } = OUTCOMES[outcome];
  return { dice: [{ sides: 20, face }], outcome, verdict };
}

function tallyOf({ sheet }: Hero): string {
  return `${counted(sheet.successes, 'success', 'successes')}, ${counted(sheet.failures, 'failure')}`;
}

function stabilize(turn: Turn<DeathSaves>, hero: Hero, face: number): void {
  const { id, name } = hero;
  const hours = counted(face, 'hour');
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

function rise(turn: Turn<DeathSaves>, hero: Hero, detail: string): void {
  turn.emit({ type: 'became', who: hero.id, status: 'active', countdown: null });
  turn.announce(
    'stabilized',
    hero,
    { icon: 'heart', label: 'Is back up', tone: 'good', detail },
    `${hero.name} is back up.`,
  );
}

export function fall(turn: Turn<DeathSaves>, hero: Hero, detail: string): void {
  turn.emit({ type: 'became', who: hero.id, status: 'dying', countdown: null });
  turn.announce('dying', hero, { icon: 'pulse', label: 'Is dying', tone: 'deadly', detail }, `${hero.name} is dying.`);
}

/** Draws the save, and the d4 if it makes them stable. What follows from it waits until all the saves are on stage. */
function save(turn: Turn<DeathSaves>, hero: Hero): { thrown: Throw; follow(): void } {
  const { id, name } = hero;
  const deadly = [0, 1].filter((outcome) => hero.sheet.failures + 2 - outcome >= NEEDED);
  const face = turn.roll(20, name);
  const thrown = { character: id, name, deadly, ...throwSave(face) };
  answerCall(turn, hero);
  turn.risks.push({ who: id, odds: 0.45, badly: face < 10 });
  if (face < 20)
    turn.emit({
      type: 'tallied',
      who: id,
      successes: face >= 10 ? 1 : 0,
      failures: face === 1 ? 2 : face < 10 ? 1 : 0,
    });
  const detail = face < 20 ? tallyOf(hero) : 'A natural 20';
  turn.say(`${name} rolls ${face}${face < 20 ? `, and has ${detail}` : ''}.`);
  const hours = hero.sheet.successes >= NEEDED ? turn.roll(4, `${name} (hours)`) : 0;
  return {
    thrown: { ...thrown, verdict: { ...thrown.verdict, detail } },
    follow() {
      if (face === 20) rise(turn, hero, detail);
      else if (hours > 0) stabilize(turn, hero, hours);
      else if (hero.sheet.failures >= NEEDED)
        kill(turn, hero, 'Three death saves failed', `${name} fails a third death save, and is dead.`);
    },
  };
}

export const saveVerbs: Verb<DeathSaves>[] = [
  verb({
    name: 'save',
    words: [''],
    example: 'Ana',
    open: 'called',
    params: { who: characters() },
    decide(turn, { who }) {
      const heroes = rollersOf(turn, who);
      const saves = heroes.map((hero) => save(turn, hero));
      turn.show({
        kind: 'roll',
        motif: 'roll',
        title: 'Death save',
        outcomes: OUTCOMES,
        throws: saves.map(({ thrown }) => thrown),
      });
      turn.label = `Death save for ${namesOf(heroes)}`;
      for (const { follow } of saves) follow();
    },
  }),
  verb({
    name: 'down',
    example: 'down Ana',
    params: { who: character() },
    decide(turn, { who }) {
      const hero = turn.living(who);
      refuseIf(hero.status !== 'active' && `${hero.name} is already at 0 hit points. Use hit if they take damage.`);
      fall(turn, hero, 'Three saves to live, three to die');
    },
  }),
  verb({
    name: 'hit',
    example: 'hit Ana crit',
    params: { who: character(), crit: flag('A critical hit', 'crit', 'critical') },
    decide(turn, { who, crit }) {
      const hero = turn.living(who);
      const { name, status } = hero;
      const failures = counted(crit ? 2 : 1, 'failure');
      refuseIf(
        status === 'active' &&
          `${name} is on their feet, and Peril tracks no hit points. Use down when they drop to 0.`,
      );
      turn.label = `The hit on ${name}`;
      if (status === 'resting') fall(turn, hero, `Struck while down: ${failures}`);
      turn.emit({ type: 'tallied', who, successes: 0, failures: crit ? 2 : 1 });
      if (hero.sheet.failures >= NEEDED)
        return kill(turn, hero, 'Struck while down', `${name} is struck while down, and is dead.`);
      turn.say(`${name} is struck while down, and has ${tallyOf(hero)}.`);
      if (status === 'dying')
        turn.show({
          kind: 'banner',
          motif: 'news',
          character: who,
          name,
          verdict: { icon: 'wound', label: 'Is struck', tone: 'deadly', detail: failures },
        });
    },
  }),
  verb({
    name: 'stabilize',
    words: ['stabilize', 'stabilise'],
    example: 'stabilize Ana',
    params: { who: character() },
    decide(turn, { who }) {
      const hero = turn.character(who);
      refuseIf(whyNotRoll(hero));
      turn.label = `Stabilizing ${hero.name}`;
      stabilize(turn, hero, turn.roll(4, `${hero.name} (hours)`));
    },
  }),
  verb({
    name: 'heal',
    example: 'heal Ana',
    params: { who: character() },
    decide(turn, { who }) {
      const hero = turn.living(who);
      if (hero.status === 'active' && hero.wounds?.length) return healWound(turn, hero);
      refuseIf(
        hero.status === 'active' &&
          `${hero.name} is on their feet, and Peril tracks no hit points. Use heal on the dying or the stable.`,
      );
      turn.label = `Healing ${hero.name}`;
      rise(turn, hero, 'Healed');
    },
  }),
];
