// A roll table exported from Foundry VTT, in its older shape or its newer.
import { m } from '../messages/text.ts';
import { tidy } from '../rules/core/model/text.ts';
import { isRecord } from '../rules/core/model/values.ts';
import type { Block } from './blocks.ts';
import { withoutMarkup } from './foundry-markup.ts';
import { textOfHtml } from './html.ts';

/** Far more than a row can hold, so that one which is cut here is still refused as too long. */
const LONGEST_FIELD = 10_000;
const UNNAMED = m('tables.linksSomethingOnly');

/** A field may hold anything at all. */
function textIn(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value).slice(0, LONGEST_FIELD) : '';
}

export function foundryBlocks(text: string): Block[] {
  if (!/^\s*[[{]/.test(text)) return [];
  let parsed: unknown;
  try {
    parsed = JSON.parse(text.trim());
  } catch {
    return [];
  }
  return [parsed].flat().flatMap((table): Block[] => {
    if (!isRecord(table) || !Array.isArray(table.results)) return [];
    const body = table.results.map((result, i) => {
      const { range, name, text, description } = isRecord(result) ? result : {};
      const read = [name, description ?? text].map((html) => withoutMarkup(textOfHtml(textIn(html))));
      const words = read.map(({ text }) => text).filter(Boolean);
      const [lead = '', ...rest] = words.join('\n').split('\n');
      return {
        number: i + 1,
        guess: read.some(({ unnamed }) => unnamed) ? UNNAMED : undefined,
        cells: [
          [range].flat().map(textIn).join(' to '),
          `${tidy(lead)}${rest.length > 0 ? `\n${tidy(rest.join(' '))}` : ''}`,
        ],
      };
    });
    const header = [tidy(textIn(table.formula)), 'Result'];
    return [
      {
        column: 0,
        header,
        body,
        above: [{ number: 0, cells: [tidy(textIn(table.name))] }],
        loose: [],
        own: false,
      },
    ];
  });
}
