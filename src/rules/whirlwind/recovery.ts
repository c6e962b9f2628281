// W2 and W10 to W12: notes, healing, the refresh and adventure points.

import { amount, character, characters, number, optional } from '../core/model/params.ts';
import { refuseIf } from '../core/model/refusal.ts';
import type { Verb } from '../core/model/rule-set.ts';
import { listed, namesOf } from '../core/model/words.ts';
import { setVerb } from '../core/verbs/corrections.ts';
import { namedOrParty, showRespite } from '../core/verbs/rollers.ts';
import { ATTRIBUTES, type Attribute, type Hero, inCrisis, verb, type Whirlwind } from './model.ts';

export function whyNotRefresh(hero: Hero): string | null {
  if (hero.status === 'dead' || hero.status === 'dying') return hero.status;
  if (hero.sheet.marked) return 'marked';
  return inCrisis(hero) ? 'in a crisis' : null;
}

function whyNoPoints({ name, sheet }: Hero): string | null {
  return sheet.marked
    ? `${name} is marked and gains no adventure points. Only a correction on the GM page gets round that.`
    : null;
}

export const recoveryVerbs: Verb<Whirlwind>[] = [
  verb({
    name: 'refresh',
    example: 'refresh Ana',
    params: { who: optional(characters()) },
    decide(turn, { who }) {
      const heroes = namedOrParty(turn.state, who);
      const refreshed = heroes.filter((hero) => !whyNotRefresh(hero));
      const reasons = heroes.filter(whyNotRefresh).map((hero) => `${hero.name} (${whyNotRefresh(hero)})`);
      if (!Array.isArray(who)) {
        reasons.push(
          ...turn.state.party
            .filter(({ away, status }) => away && status !== 'dead')
            .map(({ name }) => `${name} (sitting out)`),
        );
      }
      const passedOver = reasons.length > 0 ? ` Passed over: ${listed(reasons)}.` : '';
      refuseIf(refreshed.length === 0 && `Nobody was refreshed.${passedOver} Use heal for a single injury.`);
      for (const { id, status } of refreshed) {
        turn.emit({ type: 'refreshed', who: id });
        if (status === 'resting') turn.emit({ type: 'became', who: id, status: 'active', countdown: null });
      }
      if (turn.state.scene.danger) turn.emit({ type: 'dangerSet', danger: null });

      const detail = passedOver.trim() || 'Injuries cleared, adventure points restored';
      showRespite(turn, refreshed, { icon: 'sun', label: 'Refreshed', tone: 'good', detail });
      turn.label = 'The refresh';
      turn.say(`Refreshed ${namesOf(refreshed)}.${passedOver}`);
    },
  }),
  verb({
    name: 'grant',
    example: 'grant Ana',
    params: { who: character() },
    decide(turn, { who }) {
      const hero = turn.living(who);
      refuseIf(whyNoPoints(hero));
      refuseIf(
        hero.sheet.ap >= hero.sheet.maxAp &&
          `${hero.name} already has all their adventure points. Raise maxap to allow more.`,
      );
      turn.emit({ type: 'pointsChanged', who, by: 1 });
      turn.say(`${hero.name} gains an adventure point.`);
    },
  }),
  setVerb<Whirlwind, Attribute>(
    'setAttribute',
    ATTRIBUTES,
    number('The score', -999, 999),
    'set Ana fitness 2, or set Ana ap 2',
  ),
  setVerb<Whirlwind, 'ap' | 'maxap'>(
    'set',
    ['ap', 'maxap'],
    amount('The number', 999),
    'set Ana ap 2',
    (hero, key, value) => {
      if (key === 'ap' && value > hero.sheet.ap) refuseIf(whyNoPoints(hero));
    },
  ),
];
