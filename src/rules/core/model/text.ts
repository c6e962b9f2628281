// U+2800, the Braille blank, is the one blank that chat users send and Unicode does not call ignorable.
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800\p{Cc}]/gu;
// Emoji and several scripts are spelt with joiners and variation selectors, so those stay where they join.
const SPELLING = /(?<=[^\p{ASCII}])(?:\u200c|\u200d|\ufe0e|\ufe0f)/u;
const SPELLING_OR_INVISIBLE = new RegExp(`(${SPELLING.source})|${INVISIBLE.source}`, 'gu');

/** Normalizing takes time by the square of a run of accents. No script needs more than Unicode's own limit of 30. */
const PILED_UP = /([\p{M}\uff9e\uff9f]{30})[\p{M}\uff9e\uff9f]+/gu;
/** Most words are already as plain as they can be, and can skip the slow Unicode passes. */
const PLAIN = /^[\w!+-]+(?: [\w!+-]+)*$/;

/** Text as it is kept and shown: one line, single spaces, nothing hidden in it. */
export function tidy(text: string): string {
  if (PLAIN.test(text)) return text;
  return text
    .replace(/\p{Surrogate}/gu, '\ufffd')
    .replace(/[^\S\ufeff]+/g, ' ')
    .replace(SPELLING_OR_INVISIBLE, '$1')
    .replace(/ +/g, ' ')
    .replace(PILED_UP, '$1')
    .trim()
    .normalize('NFC');
}

/** Text as it is compared: the same however a keyboard or phone wrote it. */
export function fold(text: string): string {
  if (PLAIN.test(text)) return text.toLowerCase();
  return tidy(text)
    .replace(INVISIBLE, '')
    .replace(/[‘’‛ʼ`´′]/g, "'")
    .replace(PILED_UP, '$1')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/ς/g, 'σ')
    .replace(/[“”„″]/g, '"')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16));
}

/** One typed word as it is compared, without a leading @ or the full stop that a phone adds. */
export function wordKey(word: string): string {
  const folded = fold(word);
  return folded.replace(/^[@"]+/, '').replace(/(?<![.!?:;。"])[.!?:;。"]+$/, '') || folded;
}

export function nameKey(name: string): string {
  return tidy(name).split(' ').map(wordKey).filter(Boolean).join(' ');
}

export function lengthOf(text: string): number {
  return [...text].length;
}

/** As it stands in a sum: "+ 2". */
export function added(amount: number): string {
  return amount < 0 ? `− ${-amount}` : `+ ${amount}`;
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** Latin accents only: in other scripts a mark makes another letter. */
export function unaccented(key: string): string {
  if (/^\p{ASCII}*$/u.test(key)) return key;
  return key
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+/gu, '')
    .normalize('NFC');
}
