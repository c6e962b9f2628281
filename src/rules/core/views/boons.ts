import { m } from '../../../messages/text.ts';
import { type ReadyBoon, WHO } from '../model/command.ts';
import type { Rules } from '../model/rule-set.ts';
import { type Library, OWN_TABLE } from '../model/table.ts';

const MOST_TABLES = 3;

export function readyBoons({ controls, secondChances }: Rules, titles: Library['titles']): ReadyBoon[] {
  const chance = { id: 'point', title: m('chances.boon'), command: `grant ${WHO}` };
  const tables = titles.filter(({ id }) => id !== OWN_TABLE).slice(0, MOST_TABLES);
  return [
    ...controls.boons,
    ...(secondChances ? [chance] : []),
    ...tables.map(({ id, title }) => ({
      id: `table ${id}`,
      title: m('core.rollOnBoon', { title }),
      command: `${WHO} on ${title}`,
      ask: (name: string) => m('core.rollOnFor', { title, name }),
    })),
  ];
}
