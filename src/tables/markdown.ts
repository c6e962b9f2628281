import { Lexer, type Token } from 'marked';
import { tidy } from '../rules/core/text.ts';
import { textOfHtml } from './html.ts';

function textOf(tokens: Token[]): string {
  const parts = tokens.map((token) =>
    'tokens' in token && token.tokens ? textOf(token.tokens) : 'text' in token ? token.text : ' ',
  );
  return parts.join('');
}

/** The cells of each line of a page with Markdown tables. Any other line is one cell. */
export function markdownLines(text: string): string[][] {
  if (!/^[ |:]*-[ :-]*\|[ |:-]*$/m.test(text)) return [];
  const lexer = new Lexer();
  const plain = (marked: string): string => tidy(textOfHtml(textOf(lexer.inlineTokens(marked.slice(0, 2000)))));
  return lexer.blockTokens(text, []).flatMap((block) => {
    if (block.type === 'table') {
      const cellsOf = (cells: { text: string }[]): string[] => cells.map((cell) => plain(cell.text));
      return [cellsOf(block.header), [], ...block.rows.map(cellsOf)];
    }
    const lines = block.raw.replace(/^\n|\n$/g, '').split('\n');
    return block.type === 'space' ? [[]] : lines.map((line) => [plain(line.replace(/^\s*(#+|[-*>]) /, ''))]);
  });
}
