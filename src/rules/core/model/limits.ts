export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;

/** What the game refuses to go past. docs/limits.md lists these beside the server's own. */
export const LIMITS = {
  party: 12,
  foes: 30,
  name: 40,
  shortName: 12,
  note: 140,
  line: 500,
  dice: 100,
  sides: 1000,
  tables: 30,
  tableRows: 200,
  rowName: 80,
  rowEffect: 600,
  days: 3650,
  injuries: 30,
  tokens: 5,
  counters: 8,
  conditions: 12,
  /** Of a counter or a condition. */
  label: 24,
  count: 9999,
  undo: 50,
  shortestMs: SECOND,
  longestMs: 24 * HOUR,
} as const;
