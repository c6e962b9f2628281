// What each character is called where there is room for only a word.
import { nameKey } from '../rules/core/model/text.ts';
import { BRIEF_WIDTH, widthOf } from './width.ts';

/** They tell nobody from anybody.  */
const TITLES = new Set(
  `the and von van der den del old young little big sir dame lady lord king queen prince princess duke duchess count
  countess baron baroness captain commander sergeant general master mistress doctor professor brother sister father
  mother saint elder mister miss madam dr mr mrs ms st`.split(/\s+/),
);

const wordsOf = (name: string): string[] => name.match(/[\p{L}\p{M}\p{N}]+(?:['’][\p{L}\p{M}]+)*/gu) ?? [name];

function cut(word: string, most: number): string {
  const letters = word.match(/\P{M}\p{M}*/gu) ?? [];
  if (widthOf(word) <= most) return word;
  while (letters.length > 1 && widthOf(letters.join('')) >= most) letters.pop();
  return `${letters.join('')}…`;
}

/** Their short name, or a name that is brief already, or else the first word of it that is theirs alone. No two are alike. */
export function briefNames(
  party: readonly { name: string; shortName: string | null }[],
  moreTitles: readonly string[] = [],
): string[] {
  const isTitle = (word: string): boolean => TITLES.has(nameKey(word)) || moreTitles.includes(nameKey(word));
  const wanted = party.map((one) => {
    if (one.shortName || widthOf(one.name) <= BRIEF_WIDTH) return one.shortName ?? one.name;
    const others = party
      .filter((other) => other !== one)
      .flatMap(({ name, shortName }) => wordsOf(`${name} ${shortName ?? ''}`));
    const shared = new Set(others.map(nameKey));
    const words = wordsOf(one.name);
    const telling = words.filter((word) => (widthOf(word) > 2 || /^\p{Lu}\p{Ll}$/u.test(word)) && !isTitle(word));
    const own = [...telling, ...words.filter((word) => !isTitle(word))].find((word) => !shared.has(nameKey(word)));
    return cut(own ?? telling[0] ?? words[0] ?? '', BRIEF_WIDTH);
  });
  const taken = new Set<string>();
  return wanted.map((word) => {
    let brief = word;
    for (let n = 2; taken.has(nameKey(brief)); n++) brief = `${cut(word, BRIEF_WIDTH - 3)} ${n}`;
    taken.add(nameKey(brief));
    return brief;
  });
}
