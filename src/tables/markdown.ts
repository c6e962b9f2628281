import { Lexer, type Token } from 'marked';
import { tidy } from '../rules/core/model/text.ts';
import { textOfHtml } from './html.ts';

const MOST_SIGNS = 100;
const RULE = /^[ |:]*-[ :-]*\|[ |:-]*$/;

function textOf(tokens: Token[]): string {
  const parts = tokens.map((token) =>
    'tokens' in token && token.tokens ? textOf(token.tokens) : 'text' in token ? token.text : ' ',
  );
  return parts.join('');
}

/** The library is slow on a long run of signs, and a line with that many is not prose. */
function plain(marked: string): string {
  const signs = marked.replace(/[^*_[<`~&\\]/g, '').length;
  return tidy(signs > 0 && signs <= MOST_SIGNS ? textOfHtml(textOf(Lexer.lexInline(marked.slice(0, 2000)))) : marked);
}

/**
 * The cells of each line of a page with Markdown tables. Any other line is one cell. It goes line by line, as the library's
 * reading of whole blocks takes time by the square of an odd page's length, and overflows the stack on deep quotations.
 */
export function markdownLines(text: string, mostCells: number): string[][] {
  const lines = text.split('\n');
  const isRule = (line: string = ''): boolean => line.length < 2000 && RULE.test(line);
  if (!lines.some(isRule)) return [];
  let inTable = false;
  return lines.map((line, i) => {
    inTable = isRule(lines[i + 1]) || (inTable && /^\s*[^#\s]/.test(line));
    if (isRule(line)) return [];
    if (!inTable) return [plain(line.replace(/^\s*(#+|[-*>]) /, ''))];
    const cells = line
      .trim()
      .replace(/^\||(?<!\\)\|$/g, '')
      .split(/(?<!\\)\|/, mostCells);
    return cells.map((cell) => plain(cell.trim()));
  });
}
