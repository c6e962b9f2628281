// What the stage plays besides a change's own moments.
import type { Settings } from '../../src/protocol/settings.ts';
import type { Staged } from '../../src/protocol/wire.ts';
import { rulebook } from '../../src/rules/registry.ts';
import type { History } from '../game/history.ts';
import type { Change, Ledger } from '../game/ledger.ts';
import { looseDice } from '../random.ts';
import type { Current } from '../storage/store.ts';

export class Staging {
  constructor(
    private readonly ledger: Pick<Ledger, 'game' | 'staged' | 'shows'>,
    private readonly history: History,
    private readonly settings: Current<Settings>,
  ) {}

  /** What goes before the change's own moments. */
  opening({ before, after }: Change): Staged[] {
    const starts = before.game.show === 'off' && after.game.show === 'on';
    return starts && this.settings.value.lastTimeCard ? this.cue('last-time') : [];
  }

  cue(cue: 'demo' | 'replay' | 'last-time'): Staged[] {
    const { game, staged, shows } = this.ledger;
    if (cue === 'replay') return staged;
    if (cue === 'last-time') return this.history.lastTime(this.settings.value.name, shows.last, game.entries);
    const rules = rulebook.rulesOf(game.table);
    const roll = looseDice();
    const throws = [{ name: 'Nobody', ...rules.rollForFun(game.table, roll) }];
    return [
      { kind: 'roll', motif: 'roll', ...rules.stakes(game.table), title: 'Only a test', throws, seed: roll(1_000_000) },
    ];
  }
}
