import { checkTable } from '../core/dice/injury-table.ts';
import type { InjuryTable } from '../core/model/table.ts';

const ROWS: [name: string, effect: string, more?: object][] = [
  ['Shattered knee', 'Your speed is halved, and you cannot Dash.', { restDice: '1d4 weeks' }],
  ['Ruined grip', 'One hand can hold nothing heavier than a dagger.', { restDice: '1d4 weeks' }],
  ['Clouded eye', 'Disadvantage on attacks at more than 30 feet.', { restDays: 14 }],
  ['Rattled skull', 'Disadvantage on saves to keep concentration.', { restDice: '2d4 days' }],
  ['Torn shoulder', 'Take 2 from your melee damage.', { restDice: '2d4 days' }],
  ['Short of breath', 'After you Dash, you have no reaction until your next turn.', { restDays: 7 }],
  ['Shaken nerve', 'Disadvantage on initiative.', { restDays: 5 }],
  ['Wrenched ankle', 'Your speed is 5 feet less.', { restDays: 3 }],
  ['Ringing ears', 'Disadvantage on checks to hear.', { restDays: 2 }],
  ['Chipped tooth', 'You whistle when you lie.'],
  ['A scar with a story', 'Say where it is, and what you tell people.'],
  ['Only winded', '', { outcome: 'nothing' }],
];

export const STARTER: InjuryTable = checkTable({
  title: 'Lingering injuries',
  dice: 'd12',
  rows: ROWS.map(([name, effect, more], i) => ({ from: i + 1, name, effect, ...more })),
});
