import { aside, headed, joined, lowered, m, spoken, type Text } from '../../../messages/text.ts';
import { type Condition, isShownTo, type Reader } from '../model/counters.ts';
import type { Badge, Bar, Meter, Score } from '../model/display.ts';
import type { Rules } from '../model/rule-set.ts';
import {
  type Character,
  type CharacterId,
  type GameState,
  type Injury,
  isFromTable,
  remainingMs,
  type Status,
} from '../model/state.ts';
import { SPEND_IT, tokenMeters } from './chances.ts';
import { conditionBadge, countersOf, counterValues, countOf, meterOf } from './counters.ts';
import { badgeOf } from './injuries.ts';

/** What anyone may know about a character. Each rule set adds its own facts. */
export interface Card {
  id: CharacterId;
  name: string;
  status: Status;
  away: boolean;
  asked: boolean;
  remainingMs: number | null;
  countdownMs: number | null;
  /** Null for an active character with nothing pending. */
  state: Badge | null;
  caption: Text;
  scores: Score[];
  badges: Badge[];
  meters: Meter[];
  bar?: Bar | undefined;
  summary?: Text | undefined;
  injuries: Injury[];
  /** V5, in a game with no token of its own. */
  tokens: number;
  counters: ReturnType<typeof counterValues>;
  conditions: Omit<Condition, 'deadline'>[];
  styles?: string[];
}

const STATES: Record<Status, Badge | null> = {
  active: null,
  dying: { icon: 'pulse', label: m('core.dying'), tone: 'deadly' },
  resting: { icon: 'moon', label: m('core.resting'), tone: 'plain' },
  dead: { icon: 'skull', label: m('core.dead'), tone: 'plain' },
};
const CALLED: Badge = { icon: 'die', label: m('core.toRoll'), tone: 'gold' };

export function cardOf(
  rules: Rules,
  state: GameState,
  character: Character,
  now: number,
  reader: Reader = 'anyone',
): Card {
  const { id, name, status, away, asked, countdown, injuries } = character;
  const counters = countersOf(rules, state, character).filter((one) => isShownTo(one, reader));
  const { badges = [], meters = [], published, ...face } = rules.sheet.card(character, state, reader);
  return {
    id,
    name,
    status,
    away,
    asked,
    injuries,
    remainingMs: remainingMs(character, now),
    countdownMs: countdown?.lengthMs ?? null,
    state: STATES[status] ?? (asked ? CALLED : null),
    caption: '',
    scores: [],
    ...face,
    ...published,
    ...(character.chance?.fate && { state: SPEND_IT }),
    tokens: character.tokens ?? 0,
    meters: [...meters, ...tokenMeters(character), ...counters.filter(({ id }) => !id).map(meterOf)],
    counters: counterValues(counters),
    conditions: character.conditions.map(({ name, roundsLeft }) => ({ name, roundsLeft })),
    badges: [...badges, ...character.conditions.map(conditionBadge), ...injuries.filter(isFromTable).map(badgeOf)],
  };
}

/** A card in one line of chat. `brief` is for a whole party, which must fit one reply. */
export function describeCard(
  { name, status, away, state, remainingMs, summary = '', badges, meters }: Card,
  brief: boolean,
): Text {
  const time = remainingMs === null ? '' : m('core.left', { time: spoken(remainingMs) });
  const told = badges.map(({ label, spoken: said = label, detail }) => (detail && !brief ? aside(said, detail) : said));
  const plight = [away ? m('core.sittingOut') : '', state ? joined([lowered(state.label), time]) : '', summary];
  const gauges = brief || status === 'dead' ? [] : meters.map((meter) => joined([meter.label, countOf(meter)]));
  const how = joined([...plight, ...(status === 'dead' ? [] : told)], ', ') || m('core.unhurt');
  return headed(name, joined([how, ...gauges], ', '));
}
