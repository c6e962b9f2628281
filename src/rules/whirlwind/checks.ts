// W13: checks, and the reroll that a point buys for a check or a peril roll.
import { sum } from '../core/dice.ts';
import type { Badge, Motif, ShownDie } from '../core/display.ts';
import { character, choice, flag, modifier, optional } from '../core/params.ts';
import { refuse, refuseIf } from '../core/refusal.ts';
import type { Verb } from '../core/rule-set.ts';
import { capitalized, signed } from '../core/words.ts';
import { facesOf, parseNotation, rollNotation } from '../mechanics/notation.ts';
import { dcParam, judge } from './challenges.ts';
import {
  ATTRIBUTES,
  type Check,
  type Hero,
  INJURY_PENALTY,
  isInjured,
  verb,
  type Whirlwind,
  type WhirlwindTurn,
  whyNotAct,
} from './model.ts';
import { lapseOffer, rerollPeril } from './peril.ts';
import { rerollableCheck, whyNoNewTrial } from './trial.ts';

const PLAIN = parseNotation('2d6');
const ADVANTAGE = parseNotation('3d6kh2');

interface ThrownCheck {
  motif: Motif;
  title: string;
  dice: ShownDie[];
  total: number;
  dc: number | null;
}

/** Shows a check on the stage, and gives its arithmetic for the reply. */
function showCheck(turn: WhirlwindTurn, { id, name }: Hero, { motif, title, dice, total, dc }: ThrownCheck): string {
  const added = total - sum(dice.map(({ face, dropped }) => (dropped ? 0 : face)));
  const working = `${facesOf(dice)}${added === 0 ? '' : ` ${signed(added)}`} = ${total}`;
  const judged: Badge =
    dc !== null && total >= dc
      ? { icon: 'check', label: 'Passes', tone: 'good' }
      : { icon: 'cross', label: 'Fails', tone: 'hurt' };
  const verdict: Badge =
    dc === null
      ? { icon: 'die', label: String(total), tone: 'plain', detail: working }
      : { ...judged, detail: `${total} against DC ${dc}` };
  turn.show({ kind: 'roll', motif, title, throws: [{ character: id, name, dice, verdict }] });
  return dc === null ? working : `${working}, which ${judged.label.toLowerCase()} DC ${dc}`;
}

function rerollCheck(turn: WhirlwindTurn, hero: Hero, check: Check): void {
  const { gathering, dc = null, bonus = 0 } = turn.table.scene.trial ?? {};
  const [lowest = 0, other = 0] = [...(check.kept ?? [])].sort((a, b) => a - b);
  const face = turn.roll(6, hero.name);
  const total = check.total - lowest + face;
  turn.emit({ type: 'pointsChanged', who: hero.id, by: -1 });
  turn.emit({ type: 'checkEntered', check: { ...check, total, kept: null } });
  const dice: ShownDie[] = [
    { sides: 6, face: other, held: true },
    { sides: 6, face },
  ];
  const working = showCheck(turn, hero, { motif: 'reroll', title: 'A second chance', dice, total: total + bonus, dc });
  turn.say(`${hero.name} spends 1 AP and rerolls the ${lowest}: ${working}.`);
  if (!gathering) judge(turn);
}

export const checkVerbs: Verb<Whirlwind>[] = [
  verb({
    name: 'check',
    example: 'check Ana fitness +1 adv dc 9',
    open: 'player',
    params: {
      who: character(),
      attribute: choice('Attribute', ATTRIBUTES),
      bonus: optional(modifier('Bonus', 99)),
      advantage: flag('Advantage', 'adv', 'advantage'),
      dc: dcParam,
    },
    decide(turn, { who, attribute, bonus = 0, advantage, dc: given = null }) {
      const hero = turn.character(who);
      const { name } = hero;
      const { trial } = turn.table.scene;
      const gathering = trial?.gathering ? trial : null;
      refuseIf(whyNotAct(hero));
      if (gathering) {
        refuseIf(hero.away && `${name} is sitting out of this challenge. The GM can use back to bring them in.`);
        refuseIf(
          gathering.checks.some((check) => check.who === who) && `${name} has already checked. Wait for the others.`,
        );
        refuseIf(
          given !== null &&
            given !== gathering.dc &&
            `This challenge is at DC ${gathering.dc}. Leave the DC out to join it.`,
        );
      } else if (given !== null) {
        refuseIf(whyNoNewTrial(turn.table));
      }
      const dc = gathering?.dc ?? given;
      const rolled = rollNotation(advantage ? ADVANTAGE : PLAIN, (sides) => turn.roll(sides, name));
      const total =
        rolled.total + hero.sheet.attributes[attribute] + bonus + (isInjured(hero, attribute) ? INJURY_PENALTY : 0);
      const check: Check = {
        who,
        name,
        total,
        kept: rolled.dice.filter(({ dropped }) => !dropped).map(({ face }) => face),
      };
      const working = showCheck(turn, hero, {
        motif: 'roll',
        title: `${capitalized(attribute)} check`,
        dice: rolled.dice,
        total,
        dc,
      });
      turn.label = `${name}’s ${attribute} check`;
      turn.say(`${name} checks ${attribute}: ${working}.`);
      lapseOffer(turn, hero);
      if (gathering) turn.emit({ type: 'checkEntered', check });
      else if (dc === null || total >= dc) turn.emit({ type: 'checked', check });
      else
        turn.emit({
          type: 'trialOpened',
          trial: { kind: 'check', gathering: false, dc, checks: [check], bonus: 0, volunteers: [] },
        });
    },
  }),
  verb({
    name: 'reroll',
    words: ['reroll', 're-roll'],
    example: 'reroll Ana',
    open: 'player',
    params: { who: character() },
    decide(turn, { who }) {
      const hero = turn.living(who);
      // A check ends the offer on a peril roll, so a standing offer is always the later roll.
      const check = hero.sheet.offer ? undefined : rerollableCheck(turn.table, hero);
      if (!hero.sheet.offer && !check) {
        refuse(
          'not_now',
          `${hero.name} has nothing to reroll. A fresh peril roll or an open failed check can be rerolled, once.`,
        );
      }
      refuseIf(hero.sheet.ap < 1 && `${hero.name} has no adventure point to spend, so the roll stands.`);
      turn.label = `${hero.name}’s reroll`;
      if (check) rerollCheck(turn, hero, check);
      else rerollPeril(turn, hero);
    },
  }),
];
