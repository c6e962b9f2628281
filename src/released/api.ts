// The names that the released API gives to things of one rule set's. Nothing else outside that rule set's folder uses them.

/** Every card has Whirlwind's fields, whatever the rules. */
export const CARD_FIELDS = { crisis: false, marked: false, adventurePoints: 0 };
