// V5: a token that buys one reroll, in any game that has no way of its own.

import { m } from '../../../messages/text.ts';
import { copy } from '../model/game.ts';
import { character } from '../model/params.ts';
import { refuse, refuseIf } from '../model/refusal.ts';
import { type Turn, type Verb, verbOn, verbsFor } from '../model/rule-set.ts';
import { type Chance, type Character, idsOf, type RuleTypes } from '../model/state.ts';
import { CHOICES, SPEND_IT, takesTokens, tokensOf } from '../views/chances.ts';
import { deathVerdict } from './party.ts';
import { rollOn } from './table-rolls.ts';

/** A roll of this turn's, and any death that it has come to. */
export interface Stake {
  again: Chance['again'];
  was: Character;
  death?: Omit<NonNullable<Chance['fate']>, 'sheet' | 'at'>;
}

function rewind(turn: Turn, now: Character, before: Chance['before'], changes: Partial<Character>): void {
  const sheet = turn.rules.secondChances?.rewound?.(before.sheet, now.sheet) ?? before.sheet;
  turn.emit({ type: 'corrected', character: { ...now, ...before, sheet, chance: undefined, ...changes } });
}

/** Once all has followed from a roll, leaves it open to a reroll. One whom it killed is put back, to choose. */
export function offerChance(turn: Turn, { again, was, death }: Stake): void {
  const now = turn.character(was.id);
  const { id: who, name, sheet } = now;
  const { status, countdown, conditions } = was;
  if (now.status === 'dead' && !death) return;
  const before = { status, countdown, sheet: was.sheet };
  const injuries = idsOf(now.injuries).filter((id) => !idsOf(was.injuries).includes(id));
  const fate = death && { ...death, sheet: copy(sheet), at: turn.now };
  if (fate) {
    rewind(turn, now, before, { conditions, asked: false, countdown: countdown && { ...countdown, deadline: null } });
    turn.showBanner('second-chance', now, { ...SPEND_IT, label: m('chances.wouldDie') }, CHOICES);
    turn.say(m('chances.wouldDieSaid', { name }));
  }
  turn.emit({ type: 'chanceSet', who, chance: { again, before, injuries, ...(fate && { fate }) } });
}

function setTokens(turn: Turn, holder: Character, tokens: number): void {
  const own = turn.rules.secondChances?.token;
  if (own) turn.rules.counters?.set(turn, holder, own, tokens);
  else turn.emit({ type: 'tokensSet', who: holder.id, tokens });
}

const verb = verbsFor<RuleTypes>();

export const chanceVerbs: Verb[] = [
  verbOn('grant', (turn, { id: who, name, chance, status }) => {
    refuseIf(status === 'dead' && m('core.deadCannotAct', { name }));
    const holder = turn.character(who);
    const { value, max } = tokensOf(turn.rules, turn.state, holder);
    refuseIf(value >= max && m('chances.full', { name, max }));
    if (takesTokens(turn.rules)) turn.say(m('chances.granted', { name }));
    setTokens(turn, holder, value + 1);
    // It may be bought for the very roll that was just made.
    if (chance && !holder.chance && holder.status === status) turn.emit({ type: 'chanceSet', who, chance });
  }),
  verb({
    name: 'reroll',
    words: ['reroll', 're-roll'],
    example: 'reroll Ana',
    open: 'player',
    params: { who: character() },
    decide(turn, { who }) {
      const roller = turn.character(who);
      const { name, chance, status } = roller;
      const { value } = tokensOf(turn.rules, turn.state, roller);
      if (!chance) refuse('not_now', m('chances.nothingToReroll', { name }));
      refuseIf(value < 1 && m('chances.holdsNone', { name }));
      const { again, before } = chance;
      const deadline = before.countdown?.deadline ?? null;
      rewind(turn, roller, before, {
        injuries: roller.injuries.filter(({ id }) => !chance.injuries.includes(id)),
        countdown: before.countdown && {
          ...before.countdown,
          deadline: deadline === null ? null : Math.max(deadline + turn.now - (chance.fate?.at ?? turn.now), turn.now),
        },
      });
      turn.withdraw(roller, [...chance.injuries, ...(before.status === 'dying' ? [] : ['down'])]);
      const fellBack = before.status === 'dying' && status !== 'dying';
      const said = m('chances.spent', { name });
      turn.tell('saved', roller, said);
      if (fellBack) turn.record('fell', roller, m('chances.dyingAgain', { name }));
      turn.showBanner('news', roller, { ...CHOICES[0], label: m('chances.rollsAgain'), detail: m('chances.token') });
      setTokens(turn, roller, value - 1);
      if ('table' in again) rollOn(turn, [roller], again.table, Number(again.given.bonus));
      else turn.rules.secondChances?.rollAgain(turn, roller, again.roll, again.given);
      turn.label = m('chances.label', { name });
    },
  }),
  verb({
    name: 'accept',
    example: 'accept Ana',
    open: 'player',
    params: { who: character() },
    decide(turn, { who }) {
      const doomed = turn.character(who);
      const { fate } = doomed.chance ?? {};
      if (!fate) refuse('not_now', m('chances.nothingToAccept', { name: doomed.name }));
      const { motif, detail, sentence, sheet } = fate;
      const dead: Character = { ...doomed, sheet, status: 'dead', countdown: null, conditions: [], chance: undefined };
      turn.emit({ type: 'corrected', character: dead });
      turn.announce(motif, doomed, deathVerdict(motif, detail), sentence);
    },
  }),
];
