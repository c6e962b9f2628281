// A language made from English: each word is 40% longer, and ends in é. It is added to a copy of Peril, as any language would be.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import de from '../../src/messages/languages/de.json' with { type: 'json' };
import { IN_ENGLISH } from './english.ts';
import { ROOT } from './server.ts';

/** Greek, so that dates and lists have no Latin letters. */
export const PSEUDO = 'el';
const COPIED =
  'src durable-objects pages scripts foundry/module.ts foundry/reports.ts package.json tsconfig.json tsconfig.worker.json tsconfig.pages.json tsconfig.node.json vite.config.ts wrangler.toml';

const longer = (text) =>
  text.replace(/[A-Za-z]+/g, (word) => word + 'é'.repeat(Math.max(1, Math.round(0.4 * word.length))));

function printed(elements) {
  const branches = (options) =>
    Object.entries(options)
      .map(([key, { value }]) => `${key} {${printed(value)}}`)
      .join(' ');
  const printers = {
    0: ({ value }) => longer(value),
    1: ({ value }) => `{${value}}`,
    2: ({ value }) => `{${value}, number}`,
    5: ({ value, options }) => `{${value}, select, ${branches(options)}}`,
    6: ({ value, options }) => `{${value}, plural, ${branches(options)}}`,
    7: () => '#',
    8: ({ value, children }) => `<${value}>${printed(children)}</${value}>`,
  };
  return elements.map((element) => printers[element.type](element)).join('');
}

const mapped = (record, to) => Object.fromEntries(Object.entries(record).map(([key, value]) => [key, to(value, key)]));

/** Gives the folder of the built copy. */
export function buildWithPseudo() {
  const root = mkdtempSync(join(tmpdir(), 'peril-pseudo-'));
  for (const path of COPIED.split(' ')) cpSync(join(ROOT, path), join(root, path), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(root, 'node_modules'), 'junction');
  const units = Object.fromEntries(['hours', 'days', 'weeks'].map((unit) => [unit, [longer(unit)]]));
  const language = {
    ...mapped(IN_ENGLISH, (part) => mapped(part, (icu) => printed(new IntlMessageFormat(icu, 'en').getAst()))),
    ...{ locale: PSEUDO, capitalNouns: false, titles: [], chat: mapped(de.chat, (_, english) => [longer(english)]) },
    tables: {
      die: 'd',
      ignored: [],
      ranges: {},
      phrases: {},
      units: { ...units, days: [longer('day'), longer('days')] },
    },
  };
  const index = join(root, 'src/messages/languages/index.ts');
  writeFileSync(join(index, `../${PSEUDO}.json`), JSON.stringify(language));
  const listed = readFileSync(index, 'utf8').replace('const FILES = {', `$& ${PSEUDO},`);
  writeFileSync(index, `import ${PSEUDO} from './${PSEUDO}.json' with { type: 'json' };\n${listed}`);
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], { cwd: root });
  return root;
}

/** Has Playwright find each control by its English, whether or not its words have grown. */
export function findByEnglish(page) {
  const grown = (source) => source.replace(/[A-Za-z]+/g, '$&é*');
  const pattern = (text, exact) => {
    if (text instanceof RegExp) return new RegExp(grown(text.source), text.flags);
    const source = grown(text.replace(/[.*+?^${}()|[\]]/g, '\\$&'));
    return exact ? new RegExp(`^${source}$`) : new RegExp(source, 'i');
  };
  const changes = {
    getByRole: (role, { name, ...more } = {}) => [role, { ...more, name: name && pattern(name, more.exact) }],
    getByText: (text) => [pattern(text)],
    getByLabel: (text) => [pattern(text)],
    locator: (selector, { hasText, ...more } = {}) => [selector, { ...more, hasText: hasText && pattern(hasText) }],
  };
  for (const finder of [page, page.locator('body')].map(Object.getPrototypeOf))
    for (const [name, change] of Object.entries(changes)) {
      const usual = finder[name];
      finder[name] = function (...given) {
        return usual.apply(this, change(...given));
      };
    }
}

/** Runs in a page, and lists the texts with a word that has not grown. What is to be pasted elsewhere is passed over. */
export function ungrownTexts(untranslated) {
  const texts = [document.title];
  for (const element of document.querySelectorAll('body *:not(style, code, kbd, [lang] > span)')) {
    for (const node of element.childNodes) if (node.nodeType === Node.TEXT_NODE) texts.push(node.data);
    // Nobody reads the overlay with a screen reader.
    if (!element.closest('.screen'))
      for (const name of ['aria-label', 'placeholder', 'title', 'alt']) texts.push(element.getAttribute(name) ?? '');
  }
  const wordsIn = (text) =>
    text.replace(new RegExp(`(${untranslated})(?!\\p{L})`, 'gu'), '').match(/[\p{L}\d_]+/gu) ?? [];
  return texts.filter((text) => wordsIn(text).some((word) => /^[A-Za-z]{2,}$/.test(word)));
}

/** Runs in a page, and lists the words that run out of their button, their panel or the screen. */
export function cutWords() {
  const cut = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.parentElement;
    if (
      !node.data.trim() ||
      !parent.checkVisibility({ visibilityProperty: true }) ||
      parent.closest('.unseen, option, .show-bar h1')
    )
      continue;
    const range = new Range();
    range.selectNodeContents(node);
    const ink = range.getBoundingClientRect();
    for (let holder = parent; holder !== document.documentElement; holder = holder.parentElement) {
      const { overflowX, overflowY, textOverflow, webkitLineClamp } = getComputedStyle(holder);
      // These end in … or are counted, and open whole at a tap.
      if (
        (holder.closest('.result, .undo, .member, .tray .prompt') &&
          (textOverflow === 'ellipsis' || webkitLineClamp !== 'none')) ||
        holder.matches('.ailments')
      )
        break;
      if (overflowX === 'visible' && !holder.matches('button, label, .panel, body')) continue;
      const box = holder.getBoundingClientRect();
      const tall = /hidden|clip/.test(overflowY) && ink.bottom > box.bottom + 4;
      if (ink.right > box.right + 1 || ink.left < box.left - 1 || tall) cut.push(node.data.slice(0, 40));
      if (/auto|scroll/.test(overflowY)) break;
    }
  }
  return [...new Set(cut)];
}
