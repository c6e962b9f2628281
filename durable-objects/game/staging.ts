// What the stage plays besides a change's own moments.

import { rendered } from '../../src/messages/render.ts';
import { m } from '../../src/messages/text.ts';
import type { Settings } from '../../src/protocol/settings.ts';
import type { Staged } from '../../src/protocol/wire.ts';
import type { Moment } from '../../src/rules/core/model/display.ts';
import { rulesOf } from '../../src/rules/registry.ts';
import { type Episodes, showSetBy } from '../history/episodes.ts';
import type { Stories } from '../history/stories.ts';
import { looseDice } from '../platform/random.ts';
import type { Change } from '../storage/records.ts';
import type { Current } from '../storage/store.ts';
import type { Ledger } from './ledger.ts';

export class Staging {
  constructor(
    private readonly ledger: Pick<Ledger, 'game' | 'staged'>,
    private readonly episodes: Pick<Episodes, 'lastEnded'>,
    private readonly stories: Pick<Stories, 'lastTime'>,
    private readonly settings: Current<Settings>,
  ) {}

  /** What goes before the change's own moments. */
  opening({ entry, before, after }: Change): Staged[] {
    const starts = before.game.show === 'off' && after.game.show === 'on' && !showSetBy(entry)?.reopened;
    return starts && this.settings.value.lastTimeCard ? this.cue('last-time') : [];
  }

  #lastTime(): Staged[] {
    const { lastEnded } = this.episodes;
    const lines = lastEnded ? this.stories.lastTime(lastEnded, this.ledger.game.entries) : [];
    const verdict = { icon: 'book', label: m('server.lastTime'), tone: 'gold' } as const;
    const { name } = this.settings.value;
    return lines.length > 0
      ? rendered<(Moment & { seed: number })[]>([{ kind: 'banner', motif: 'recap', name, verdict, lines, seed: 0 }])
      : [];
  }

  cue(cue: 'demo' | 'replay' | 'last-time'): Staged[] {
    const { game, staged } = this.ledger;
    if (cue === 'replay') return staged;
    if (cue === 'last-time') return this.#lastTime();
    const rules = rulesOf(game.table);
    const roll = looseDice();
    const throws = [{ name: m('server.nobody'), ...rules.roll.forFun(game.table, roll) }];
    return [
      rendered({
        kind: 'roll',
        motif: 'roll',
        ...rules.roll.stakes(game.table),
        title: m('server.onlyATest'),
        test: true,
        throws,
        seed: roll(1_000_000),
      } satisfies Moment & { seed: number }),
    ];
  }
}
