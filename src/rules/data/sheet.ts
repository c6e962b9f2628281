// Keeping a sheet true to its game, whatever changed it.

import { LIMITS } from '../core/model/limits.ts';
import type { CounterRule } from './definition.ts';
import { clamp } from './expressions.ts';
import type { DataGame, Sheet, Subject } from './game.ts';

function bounded(game: DataGame, counter: CounterRule, value: number, subject: Subject): number {
  return clamp(value, counter.min ?? 0, game.maximumOf(counter, subject) ?? LIMITS.count);
}

/** Changes the sheet in place. The dead keep their counters, to show how it ended. */
export function agree(game: DataGame, subject: Subject): void {
  const { status, sheet, countdown } = subject.hero;
  const { counts } = sheet;
  const fell = status === 'dying' && sheet.status !== status;
  if (sheet.status !== status) {
    const rose = status === 'active';
    Object.assign(sheet, { status, timer: null, hp: rose ? Math.max(1, sheet.hp) : 0 });
  }
  sheet.hp = Math.min(sheet.hp, sheet.maxHp);
  if (sheet.maxHp === 0 || status === 'dead') sheet.tempHp = 0;
  if (sheet.timer?.rounds === null && !countdown) sheet.timer = null;
  for (const counter of game.definition.counters) {
    const { id, start = 0, whileDying } = counter;
    if (whileDying && status !== 'dying' && status !== 'dead') delete counts[`max${id}`];
    const starts = whileDying ? status === 'dying' && (fell ? !counts[id] : !(id in counts)) : !(id in counts);
    const value = starts ? game.value(start, subject) : (counts[id] ?? 0);
    counts[id] = whileDying && status !== 'dying' && status !== 'dead' ? 0 : bounded(game, counter, value, subject);
  }
}

/** A start that is worked out waits for the numbers that a newcomer is given, and for the table's options. */
export function restart(game: DataGame, { counts }: Sheet): void {
  const fresh = freshSheet(game).counts;
  for (const { id, start } of game.definition.counters)
    if (typeof start === 'string' && counts[id] === fresh[id]) delete counts[id];
}

export function freshSheet(game: DataGame): Sheet {
  const sheet: Sheet = { maxHp: 0, hp: 0, tempHp: 0, counts: {}, status: 'active', timer: null, hidden: [] };
  agree(game, { hero: { status: 'active', countdown: null, sheet }, options: {} as Subject['options'] });
  return sheet;
}

/** What the GM gives for a counter. For one that starts full, the first number or a higher one is its maximum too. */
export function given({ id, full }: CounterRule, { counts }: Sheet, value: number): Sheet['counts'] {
  return { ...counts, [id]: value, ...(full && value > (counts[`max${id}`] ?? 0) && { [`max${id}`]: value }) };
}
