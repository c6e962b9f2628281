export const ROW_OUTCOMES = ['injury', 'nothing', 'dying', 'dead'] as const;

export type RowOutcome = (typeof ROW_OUTCOMES)[number];

export interface Row {
  from: number;
  to: number;
  name: string;
  effect: string;
  outcome: RowOutcome;
  /** Null if rest does not heal it, or if dice decide. */
  restDays: number | null;
  /** Such as `1d4 weeks`. */
  restDice?: string;
  /** The title of the table that the roll goes on to. */
  next?: string;
}

export interface InjuryTable {
  title: string;
  dice: string;
  rows: Row[];
  /** It is rolled with a modifier, so it may have rows that its dice alone cannot reach. */
  modifier?: true;
  /** It adds one for each injury already carried. */
  perInjury?: true;
}

/** C5: the campaign's tables. They are no part of the game, so undo and a change of rule set leave them alone. */
export interface Library {
  titles: readonly { id: string; title: string }[];
  table(id: string): InjuryTable | undefined;
}

/** The id of the table that a rule set holds as an option of its own. */
export const OWN_TABLE = 'own';
