// A web page's HTML as the lines that the server reads: a table's row has its cells between tabs.
const UNSEEN = 'script, style, template, noscript, svg, nav, [hidden], sup.reference, .mw-editsection';
const BLOCK =
  /^(P|DIV|H[1-6]|LI|DT|DD|UL|OL|DL|SECTION|ARTICLE|BLOCKQUOTE|CAPTION|FIGURE|FIGCAPTION|PRE|BR|HR|TR|TD|TH)$/;
const MOST_SPAN = 200;

const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** The words of a cell or an item. A bold lead, or a first line, is a name: the rest follows a colon. */
function wordsIn(element: Element): string {
  const [lead = '', ...rest] = linesIn(element, true).split('\n').map(tidy).filter(Boolean);
  const bold = tidy(element.querySelector('b, strong')?.textContent ?? '');
  const [name, after] =
    bold && lead.startsWith(`${bold} `) && /^ \p{Lu}/u.test(lead.slice(bold.length))
      ? [bold, [lead.slice(bold.length), ...rest]]
      : [lead, rest];
  return tidy(
    [
      after.length > 0 && !/[.:!?,;]$/.test(name) && !/^\p{Ll}/u.test(after[0] ?? '') ? `${name}:` : name,
      ...after,
    ].join(' '),
  );
}

function rowsOf(table: HTMLTableElement): string {
  const grid: string[][] = Array.from(table.rows, () => []);
  for (const [y, row] of Array.from(table.rows).entries()) {
    for (const cell of Array.from(row.cells)) {
      let x = 0;
      while (grid[y]?.[x] !== undefined) x++;
      const words = wordsIn(cell);
      for (const line of grid.slice(y, y + Math.max(1, cell.rowSpan)))
        for (let i = 0; i < Math.min(cell.colSpan, MOST_SPAN); i++) line[x + i] = i === 0 ? words : '';
    }
  }
  const quoted = (cell: string): string => (cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell);
  return [
    tidy(table.caption?.textContent ?? ''),
    ...grid.map((cells) => Array.from(cells, (cell = '') => quoted(cell)).join('\t')),
  ].join('\n');
}

/** A list's numbers are drawn by the browser, and are not in its text. */
function itemsOf(list: HTMLOListElement): string {
  let number = list.start - 1;
  const items = Array.from(list.querySelectorAll<HTMLLIElement>(':scope > li'), (item) => {
    number = item.value || number + 1;
    return `${number}\t${wordsIn(item)}`;
  });
  return items.join('\n');
}

function linesIn(node: Node, inCell: boolean): string {
  return Array.from(node.childNodes, (child) => {
    if (child.nodeType === Node.TEXT_NODE) return child.textContent?.replace(/\s+/g, ' ');
    if (!(child instanceof Element) || child.matches(UNSEEN)) return '';
    // A table that holds tables only lays a page out.
    if (!inCell && child instanceof HTMLTableElement && !child.querySelector('table')) return `\n${rowsOf(child)}\n`;
    if (!inCell && child instanceof HTMLOListElement) return `\n${itemsOf(child)}\n`;
    return BLOCK.test(child.tagName) ? `\n${linesIn(child, inCell)}\n` : linesIn(child, inCell);
  }).join('');
}

/** Undefined if it has no table or numbered list, since its plain text then says as much. */
export function textOfPage(html: string): string | undefined {
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  if (!body.querySelector('table, ol')) return undefined;
  const lines = linesIn(body, false).split('\n');
  return lines
    .map((line) => line.replace(/^ +| +$/g, ''))
    .filter(Boolean)
    .join('\n');
}
