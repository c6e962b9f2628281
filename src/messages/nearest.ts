/** Of the `known` languages, the one for the first of these tags that has any: "de" for "de-AT". */
export function nearestLanguage<Code extends string>(
  tags: readonly string[],
  known: readonly Code[],
): Code | undefined {
  const baseOf = (tag: string): string =>
    tag
      .trim()
      .toLowerCase()
      .replace(/[-_;].*/, '');
  return tags.flatMap((tag) => known.filter((code) => baseOf(code) === baseOf(tag)))[0];
}
