// W2 and W10 to W12: notes, healing, the refresh and adventure points.

import { aside, gameWord, joined, listed, m, namesOf, type Text } from '../../messages/text.ts';
import { amount, characters, number, optional } from '../core/model/params.ts';
import { refuseIf } from '../core/model/refusal.ts';
import { type Verb, verbOn } from '../core/model/rule-set.ts';
import { setVerb } from '../core/verbs/corrections.ts';
import { namedOrParty, showRespite } from '../core/verbs/rollers.ts';
import { ATTRIBUTES, type Attribute, type Hero, inCrisis, ownInjuries, verb, type Whirlwind } from './model.ts';

export function whyNotRefresh(hero: Hero): Text | null {
  if (hero.status === 'dead' || hero.status === 'dying') return gameWord(hero.status);
  if (hero.sheet.marked) return m('whirlwind.markedPhrase');
  return inCrisis(hero) ? m('whirlwind.inACrisis') : null;
}

function whyNoPoints({ name, sheet }: Hero): Text | null {
  return sheet.marked ? m('whirlwind.markedGainsNo', { name }) : null;
}

export const recoveryVerbs: Verb<Whirlwind>[] = [
  verb({
    name: 'refresh',
    example: 'refresh Ana',
    params: { who: optional(characters()) },
    decide(turn, { who }) {
      const heroes = namedOrParty(turn.state, who);
      const refreshed = heroes.filter((hero) => !whyNotRefresh(hero));
      const reasons = heroes.filter(whyNotRefresh).map((hero) => aside(hero.name, whyNotRefresh(hero) ?? ''));
      const away = Array.isArray(who) ? [] : turn.state.party.filter(({ away, status }) => away && status !== 'dead');
      reasons.push(...away.map(({ name }) => aside(name, m('core.sittingOut'))));
      const passedOver = reasons.length > 0 ? m('whirlwind.passedOver', { list: listed(reasons) }) : '';
      refuseIf(
        refreshed.length === 0 && joined([m('whirlwind.nobodyWasRefreshed'), passedOver, m('whirlwind.useHealSingle')]),
      );
      for (const hero of refreshed) {
        for (const { id } of ownInjuries(hero)) turn.emit({ type: 'mended', who: hero.id, injury: id });
        turn.change(hero, { ap: hero.sheet.maxAp, offer: null });
        if (hero.status === 'resting') turn.become(hero, 'active');
      }
      if (turn.state.scene.danger) turn.changeScene({ danger: null });
      const detail = passedOver || m('whirlwind.injuriesClearedAdventure');
      showRespite(turn, refreshed, { icon: 'sun', label: m('whirlwind.refreshed'), tone: 'good', detail });
      turn.label = m('whirlwind.theRefresh');
      turn.say(joined([m('whirlwind.refreshedNames', { names: namesOf(refreshed) }), passedOver]));
    },
  }),
  verbOn('grant', (turn, { id: who }) => {
    const hero = turn.living(who);
    refuseIf(whyNoPoints(hero));
    refuseIf(hero.sheet.ap >= hero.sheet.maxAp && m('whirlwind.alreadyAllAdventure', { name: hero.name }));
    turn.change(hero, { ap: hero.sheet.ap + 1 });
    turn.say(m('whirlwind.gainsAdventurePoint', { name: hero.name }));
  }),
  setVerb<Whirlwind, Attribute>(
    'setAttribute',
    ATTRIBUTES,
    number(m('whirlwind.theScore'), -999, 999),
    'set Ana fitness 2, or set Ana ap 2',
  ),
  setVerb<Whirlwind, 'ap' | 'maxap'>(
    'set',
    ['ap', 'maxap'],
    amount(m('whirlwind.theNumber'), 999),
    'set Ana ap 2',
    (hero, key, value) => {
      if (key === 'ap' && value > hero.sheet.ap) refuseIf(whyNoPoints(hero));
    },
  ),
];
