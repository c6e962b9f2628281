// The warning that a dying character has one minute left.
import { type Locale, render } from '../../src/messages/render.ts';
import { m } from '../../src/messages/text.ts';
import { LAST_MINUTE_MS } from '../../src/protocol/timing.ts';
import type { Staged } from '../../src/protocol/wire.ts';
import { readClock } from '../../src/rules/core/model/clock.ts';
import type { Game } from '../../src/rules/core/model/game.ts';
import { type Character, type CharacterId, findCharacter, remainingMs } from '../../src/rules/core/model/state.ts';
import { earliest, type Scheduled } from '../platform/alarm.ts';
import type { Current, Document } from '../storage/document.ts';

/** A shorter clock has only just been announced when its last minute begins. */
const SHORTEST_ANNOUNCED_MS = 75_000;
/** After a late wake, "one minute" would be untrue. */
const LATEST_MS = 5000;

export function isInLastMinute({ table, clock }: Pick<Game, 'table' | 'clock'>, id: CharacterId, now: number): boolean {
  const character = findCharacter(table, id);
  const left = character?.status === 'dying' ? remainingMs(character, readClock(clock, now)) : null;
  return left !== null && left > 0 && left <= LAST_MINUTE_MS;
}

export class LastMinute implements Scheduled {
  constructor(
    private readonly ledger: { readonly game: Game; readonly commandedAt: number },
    private readonly settings: Current<Locale>,
    private readonly warnedAt: Document<number>,
    private readonly warn: (moments: Staged[], character: CharacterId, now: number) => void,
  ) {}

  get wakeAt(): number | null {
    return earliest(this.#warnings.map(({ at }) => at));
  }

  settle(now: number): void {
    const due = this.#warnings.filter(({ at }) => at <= now);
    if (due.length > 0) this.warnedAt.set(now);
    for (const { character, at } of due) {
      const verdict = {
        icon: 'hourglass',
        label: render(m('server.oneMinuteLeft'), this.settings.value),
        tone: 'deadly',
      } as const;
      const banner: Staged = {
        kind: 'banner',
        motif: 'last-minute',
        character: character.id,
        name: character.name,
        verdict,
        seed: 0,
      };
      if (now - at <= LATEST_MS) this.warn([banner], character.id, now);
    }
  }

  /** Only a minute that the running clock comes to is announced, and not one that a command has jumped into. */
  get #warnings(): { character: Character; at: number }[] {
    const { game, commandedAt } = this.ledger;
    const { table, clock } = game;
    return (clock.paused ? [] : table.party).flatMap((character) => {
      const { deadline = null, lengthMs = 0 } = character.countdown ?? {};
      if (character.status !== 'dying' || deadline === null || lengthMs < SHORTEST_ANNOUNCED_MS) return [];
      const at = clock.at + deadline - LAST_MINUTE_MS - clock.reading;
      return at > Math.max(commandedAt, this.warnedAt.value) ? [{ character, at }] : [];
    });
  }
}
