import type { Badge, Bar, Meter, Reader, Score } from '../model/display.ts';
import type { Rules } from '../model/rule-set.ts';
import type { Injury } from '../model/state.ts';
import {
  type Character,
  type CharacterId,
  type GameState,
  isFromTable,
  remainingMs,
  type Status,
} from '../model/state.ts';
import { spoken } from '../model/words.ts';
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
  caption: string;
  scores: Score[];
  badges: Badge[];
  meters: Meter[];
  bar?: Bar | undefined;
  summary?: string | undefined;
  injuries: Injury[];
}

const STATES: Record<Status, Badge | null> = {
  active: null,
  dying: { icon: 'pulse', label: 'Dying', tone: 'deadly' },
  resting: { icon: 'moon', label: 'Resting', tone: 'plain' },
  dead: { icon: 'skull', label: 'Dead', tone: 'plain' },
};
const CALLED: Badge = { icon: 'die', label: 'To roll', tone: 'gold' };

export function cardOf(
  rules: Rules,
  state: GameState,
  character: Character,
  now: number,
  reader: Reader = 'anyone',
): Card {
  const { id, name, status, away, asked, countdown, injuries } = character;
  const { badges = [], published, ...face } = rules.sheet.card(character, state, reader);
  return {
    ...{ id, name, status, away, asked, injuries },
    remainingMs: remainingMs(character, now),
    countdownMs: countdown?.lengthMs ?? null,
    state: STATES[status] ?? (asked ? CALLED : null),
    ...{ caption: '', scores: [], meters: [] },
    ...face,
    ...published,
    badges: [...badges, ...injuries.filter(isFromTable).map(badgeOf)],
  };
}

/** A card in one line of chat. `brief` is for a whole party, which must fit one reply. */
export function describeCard(card: Card, brief: boolean): string {
  const time = card.remainingMs === null ? '' : ` (${spoken(card.remainingMs)} left)`;
  const parts = [
    ...(card.away ? ['sitting out'] : []),
    ...(card.state ? [card.state.label.toLowerCase() + time] : []),
    ...(card.summary ? [card.summary] : []),
    ...(card.status === 'dead' ? [] : card.badges).map(({ label, spoken: said = label, detail }) =>
      detail && !brief ? `${said} (${detail})` : said,
    ),
  ];
  const meters =
    brief || card.status === 'dead' ? [] : card.meters.map(({ label, value, max }) => `${label} ${value}/${max}`);
  return `${card.name}: ${[parts.join(', ') || 'unhurt', ...meters].join(', ')}`;
}
