// Foundry's links and inline rolls, as the words that it would show for them.
const ABILITIES = ['Strength', 'Dexterity', 'Constitution', 'Intelligence', 'Wisdom', 'Charisma'];
/** `@UUID[…]`, `&Reference[…]` or `[[/r …]]`, and any `{label}` after it. */
const MARKUP =
  /(?:[@&](\w{1,20})\[((?:[^[\]]|\[[^[\]]{0,40}\]){0,200})\]|\[\[(?:\/(\w{1,15}) ?)?((?:[^[\]]|\[[^[\]]{0,40}\]){0,200})\]\])(?:\{([^}]{0,200})\})?/g;

/** "ability=con dc=15", "con 15" or "fortitude|dc:15". */
function testOf(kind: string, given: string): string {
  const words = given.replace(/\b\w+[=:]/g, '').split(/[ |]+/);
  const dc = words.find((word) => /^\d+$/.test(word));
  const [what = ''] = words.filter((word) => /^[a-z]+$/i.test(word));
  const ability = ABILITIES.find((one) => what && one.toLowerCase().startsWith(what.toLowerCase())) ?? what;
  return `${ability} ${kind}${dc ? `, DC ${dc}` : ''}`.trim();
}

/** `unnamed` says that a link had only an id, which means nothing outside its own Foundry. */
export function withoutMarkup(marked: string): { text: string; unnamed: boolean } {
  let unnamed = false;
  const text = marked.replace(MARKUP, (_, link = '', target = '', command = '', formula = '', label = '') => {
    const kind = (link || command).toLowerCase();
    const given: string = target || formula;
    if (label) return label;
    if (/^(save|check|skill)$/.test(kind)) return testOf(kind === 'save' ? kind : 'check', given);
    if (!link || /^(reference|damage|template)$/.test(kind))
      return given
        .replace(/#.*| \w+=(true|false)|\b\w+[=:]/g, '')
        .replace(/[[\]|]+/g, ' ')
        .trim();
    const name = given.split('.').at(-1) ?? '';
    unnamed ||= /^\w{16}$/.test(name);
    return /^\w{16}$/.test(name) ? 'something' : name;
  });
  return { text, unnamed };
}
