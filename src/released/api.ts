// The names that the released API gives to things of one rule set's. Nothing else outside that rule set's folder uses them.

import { ENGLISH, render } from '../messages/render.ts';
import type { Fact, FactKind } from '../rules/core/model/facts.ts';

/** Every card has Whirlwind's fields, whatever the rules. */
export const CARD_FIELDS = { crisis: false, marked: false, adventurePoints: 0 };

/** Each short form, and the command word that it stands for. `!injury Ana` is the rule set's own roll. */
export const SHORT_FORMS = {
  roll: 'roll',
  injury: '',
  stabilize: 'stabilize',
  sacrifice: 'sacrifice',
  party: 'status',
};

/** What a story's lines, and an export's `highlights`, call each fact that has no moment of its own. */
export const STORY_KINDS: Record<FactKind, string> = {
  ...{
    joined: 'joined',
    left: 'left',
    hurt: 'injury',
    maimed: 'news',
    healed: 'healing',
    noted: 'note',
    saved: 'save',
  },
  ...{ fell: 'dying', rose: 'stabilized', marked: 'mark', died: 'death', returned: 'revival', chapter: 'chapter' },
};

/** The facts that other tools are told of. */
export const WEBHOOK_TYPES: Partial<Record<FactKind, string>> = {
  ...{ fell: 'dying', rose: 'stabilized', marked: 'marked', died: 'death', returned: 'revived', chapter: 'chapter' },
};

/** An exported entry lists its big moments. */
export function highlightsOf(facts: Fact[]): Highlight[] {
  return facts
    .filter(({ kind }) => kind in WEBHOOK_TYPES || kind === 'maimed')
    .map(({ kind, moment, who, name, said }) => ({
      motif: moment?.id ?? STORY_KINDS[kind],
      character: who,
      name,
      text: render(said, ENGLISH),
    }));
}

export interface Highlight {
  motif: string;
  character: string;
  name: string;
  text: string;
}
