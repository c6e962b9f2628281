// A roll table exported from Foundry VTT, in its older shape or its newer.
import { tidy } from '../rules/core/text.ts';
import { isRecord } from '../rules/core/values.ts';
import type { Block } from './blocks.ts';
import { textOfHtml } from './html.ts';

/** Foundry's own links and inline rolls stand for their labels. */
function wordsIn(html: unknown): string {
  return textOfHtml(typeof html === 'string' ? html : '').replace(
    /@\w{1,20}\[[^\]]{0,200}\]\{([^}]{0,200})\}|\[\[(?:\/\w{1,9} )?([^\]]{0,80})\]\]/g,
    '$1$2',
  );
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
      const words = [wordsIn(name), wordsIn(description ?? text)].filter(Boolean);
      const [lead = '', ...rest] = words.join('\n').split('\n');
      return {
        number: i + 1,
        cells: [[range].flat().join(' to '), `${tidy(lead)}${rest.length > 0 ? `\n${tidy(rest.join(' '))}` : ''}`],
      };
    });
    const header = [tidy(String(table.formula ?? '')), 'Result'];
    return [
      {
        column: 0,
        header,
        body,
        above: [{ number: 0, cells: [tidy(String(table.name ?? ''))] }],
        loose: [],
        own: false,
      },
    ];
  });
}
