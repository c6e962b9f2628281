// Reads a verb's arguments from words, trying each way that the names could divide.

import { listed, lowered, m, namesOf, quoted, sentences, type Text } from '../messages/text.ts';
import { parseNotation } from '../rules/core/dice/notation.ts';
import { readCount } from '../rules/core/model/counters.ts';
import { COMMAS } from '../rules/core/model/names.ts';
import type { Param, Params, Target } from '../rules/core/model/params.ts';
import { wholly } from '../rules/core/model/params.ts';
import { attempt, type Refusal, type RefusalCode, refusal, refuse } from '../rules/core/model/refusal.ts';
import type { CharacterId } from '../rules/core/model/state.ts';
import { keywordsOf } from '../rules/core/model/vocabulary.ts';
import { type Amount, DAY_UNITS, measureIn, numberIn, pointsIn, ROUND_UNITS, TIME_UNITS } from './amounts.ts';
import { type Named, type NameMatcher, nameMatcher } from './names.ts';
import { keyOf, textOf, type Word } from './words.ts';

type Words = readonly Word[];
type Readings<T = unknown> = Generator<[value: T, rest: Words]>;
type Wanted = [key: string, param: Param][];

/** Names such as "A", "A A" and "A A A" divide a line in very many ways. */
const MOST_STEPS = 500;

export class Reader {
  readonly #match: Record<'party' | 'too' | 'only', NameMatcher>;
  #steps: number = 0;
  #trouble: { left: number; weight: number; refusal: Refusal } | undefined;
  #example: () => string = () => '';
  #own: CharacterId | undefined;
  #takesText: boolean = false;
  /** The words that mean something in this verb's arguments. */
  #keywords: string[] = [];

  constructor(
    private readonly party: readonly Named[],
    foes: readonly Named[] = [],
  ) {
    const own = nameMatcher(party);
    this.#match = {
      party: own,
      too: foes.length > 0 ? nameMatcher([...party, ...foes]) : own,
      only: nameMatcher(foes),
    };
  }

  /** Why the reading that got furthest failed. */
  get trouble(): Refusal {
    return this.#trouble?.refusal ?? refusal('unknown_command', m('chat.notCommand'));
  }

  /** `own` is the character meant when the name is left out. */
  read(params: Params, words: Words, example: string, own?: CharacterId): Record<string, unknown> | undefined {
    const wanted = Object.entries(params).filter(([, { offChat }]) => !offChat);
    // Of two verbs that get as far, the first has the last word.
    if (this.#trouble?.weight) this.#trouble.weight = Number.POSITIVE_INFINITY;
    this.#example = () => (params.names ? example : withPartyNames(example, this.party));
    this.#own = own;
    this.#takesText = wanted.some(([, { kind }]) => kind === 'text');
    this.#keywords = wanted.flatMap(([, param]) =>
      param.kind === 'flag' && param.sparesNames ? [] : keywordsOf(param),
    );
    return this.#arguments(wanted, words);
  }

  /** Required arguments come in order. Optional ones may come anywhere, but free text only after those. */
  #arguments(wanted: Wanted, words: Words): Record<string, unknown> | undefined {
    const next = wanted.find(([, { optional }]) => !optional);
    if (!next && words.length === 0) return {};
    for (const entry of wanted) {
      const [key, param] = entry;
      if (entry !== next && (!param.optional || words.length === 0 || (next && param.kind === 'text'))) continue;
      for (const [value, rest] of this.#led(param, words)) {
        const others = this.#arguments(
          wanted.filter((other) => other !== entry),
          rest,
        );
        if (others) return { [key]: value, ...others };
      }
    }
    if (!next)
      this.#fail(
        words,
        1,
        'bad_argument',
        m('chat.cannotReadThere', { typed: quoted(textOf(words)), hint: this.#hint }),
      );
    return undefined;
  }

  get #hint(): Text {
    return m('chat.goesLikeThis', { example: this.#example() });
  }

  #fail(words: Words, weight: number, code: RefusalCode, reply: Text): void {
    const { left = Number.POSITIVE_INFINITY, weight: held = 0 } = this.#trouble ?? {};
    if (words.length < left || (words.length === left && weight > held)) {
      this.#trouble = { left: words.length, weight, refusal: refusal(code, reply) };
    }
  }

  /** `dc 9` and `dc9`. */
  *#led(param: Param, words: Words): Readings {
    const [first, ...rest] = words;
    if (param.lead === undefined) yield* this.#value(param, words);
    else if (first?.key === param.lead) yield* this.#value({ ...param, optional: undefined }, rest);
    else if (first?.key.startsWith(param.lead) && /^\d/.test(first.key.slice(param.lead.length))) {
      yield* this.#value(param, [{ ...first, key: first.key.slice(param.lead.length) }, ...rest]);
    }
  }

  *#value(param: Param, words: Words): Readings {
    const [first, ...rest] = words;
    const expected = (what: Text): void => {
      const found = first ? m('chat.isNot', { typed: quoted(first.text), what }) : m('chat.thatNeeds', { what });
      this.#fail(words, param.optional ? 0 : 2, 'bad_argument', sentences([found, this.#hint]));
    };
    const amount = (found: Amount | undefined, what: Text): [number, Words][] => {
      if (!found) expected(what);
      return found ? [[found.value, words.slice(found.length)]] : [];
    };
    switch (param.kind) {
      case 'character':
        yield* this.#character(param, words);
        if (this.#own) yield [this.#own, words];
        return;
      case 'targets':
        if (first?.key === 'all' && param.foes !== 'only') yield ['all', rest];
        else yield* this.#targets(param, words, []);
        if (this.#own) yield [this.#own, words];
        return;
      case 'points': {
        const found = pointsIn(words);
        if (found) yield found;
        else expected(m('chat.aWholeNumber'));
        return;
      }
      case 'characters':
        if (first?.key === 'all') yield ['all', rest];
        else yield* this.#list(param, words, [], (who, after) => [[who, after]]);
        return;
      case 'totals':
        yield* this.#list(param, words, [], (who, named) => {
          // In "Ana - 14" the dash only separates.
          const after = named[0]?.key === '-' ? named.slice(1) : named;
          const total = numberIn(after);
          if (!total) this.#fail(after, 2, 'bad_argument', m('chat.eachNameNeeds', { hint: this.#hint }));
          return total ? [[{ who, total: total.value }, after.slice(total.length)]] : [];
        });
        return;
      case 'choice': {
        const values = param.choices.map(({ value }) => value);
        const typed = first?.key ?? '';
        const found = values.includes(typed)
          ? [typed]
          : values.filter((value) => typed.length > 2 && value.startsWith(typed));
        if (found.length === 1) yield [found[0], rest];
        else expected(listed(values, 'or'));
        return;
      }
      case 'flag':
        if (first && param.words.includes(first.key)) yield [true, rest];
        return;
      case 'number':
        // "set Ana ap +1" could mean one point, or one more.
        if (param.unsigned && /^[+-]/.test(first?.key ?? '')) return expected(m('chat.newNumberItself'));

        // An unsigned 9 in a check could be the bonus or the DC.
        yield* amount(
          param.signed && !/^[+-]|^0$/.test(first?.key ?? '') ? undefined : numberIn(words),
          m('chat.aWholeNumber'),
        );
        return;
      case 'duration':
        yield* amount(measureIn(words, TIME_UNITS), m('chat.aTime'));
        return;
      case 'rounds':
        yield* amount(measureIn(words, ROUND_UNITS), m('chat.someRounds'));
        return;
      case 'count':
        // It ends the line, as a counter's own name may hold a number.
        if (readCount(keyOf(words))) yield [keyOf(words), []];
        else expected(m('chat.aCount'));
        return;
      case 'days':
        yield* amount(measureIn(words, DAY_UNITS), m('chat.daysOrWeeks'));
        return;
      case 'dice':
        // Signs such as ! are kept, which a word's key has lost.
        if (param.worded && first) {
          yield [first.onward.replace(/(^|[\s,]+)rolled\b.*$/i, ''), []];
          return;
        }
        for (let length = words.length; length > 0; length--) yield* this.#dice(words, length);
        if (!first) expected(m('chat.someDice'));
        return;
      case 'bonus': {
        const end = words.findIndex(({ key }) => !/^[+-]|^\d*d?\d|^none$/.test(key));
        const length = end < 0 ? words.length : end;
        // "Ana 15" is more likely a die that was thrown than a bonus.
        if (length === 0 || (param.signed && !/^[+-]/.test(first?.key ?? ''))) return;
        yield [textOf(words.slice(0, length)), words.slice(length)];
        return;
      }
      default:
        if (!first) expected(lowered(param.label));
        else if (param.kind === 'text' && param.phrase)
          for (let length = 1; length <= words.length; length++)
            yield [textOf(words.slice(0, length)), words.slice(length)];
        else if (param.kind === 'login') yield [first.key, rest];
        else if (param.kind === 'names') yield [namesIn(words), []];
        else yield [first.onward, []];
    }
  }

  /** "Ana Bo 28", "Ana 28 Bo 14", "Ana Bo half 8d6". */
  *#targets(param: Param, words: Words, before: Target[]): Readings {
    const halved = (some: Words): [boolean, Words] => (some[0]?.key === 'half' ? [true, some.slice(1)] : [false, some]);
    for (const [who, named] of this.#character(param, words)) {
      const [first, after] = halved(named);
      const [amount, more = after] = pointsIn(after) ?? [];
      const [last, rest] = halved(more);
      const targets = [...before, { who, amount, half: first || last }];
      const next = /^(and|&)$/.test(rest[0]?.key ?? '') ? rest.slice(1) : rest;
      if (next.length > 0) yield* this.#targets(param, next, targets);
      // A word after the amount is more likely a type of damage than the start of a name.
      if (amount || first || !before.some((one) => one.amount)) yield [targets, rest];
    }
  }

  *#dice(words: Words, length: number): Readings {
    const typed = textOf(words.slice(0, length)).replace(/\.$/, '');
    const read = attempt(() => parseNotation(typed));
    if ('ok' in read) this.#fail(words, 2, read.code, read.reply);
    else yield [read.text, words.slice(length)];
  }

  *#character(param: Param, words: Words): Readings<CharacterId> {
    if (++this.#steps > MOST_STEPS) refuse('ambiguous_name', m('chat.tooManyReadings'));
    const [first] = words;
    const { foes, apart = [], ...naming } = param as Partial<Param & { kind: 'targets' }>;
    const whole = naming.whole === 'always';
    const found = this.#match[foes ?? 'party'](words);
    // A whole name on the other side is not the beginning of one on this.
    const [other] = foes === 'too' ? [] : this.#match[foes ? 'party' : 'only'](words);
    if (other?.whole && !found.some((one) => one.whole && one.length >= other.length)) {
      const name = quoted(textOf(words.slice(0, other.length)));
      const why = foes ? m('chat.onlyForFoes', { name }) : m('chat.notForFoes', { name });
      return this.#fail(words, 3, 'bad_argument', why);
    }
    // A beginning is not a name in a player's "note a cracked rib", in "Ana leg" beside a Legolas, or in "remove all".
    const wholeOnly =
      whole || (this.#own && this.#takesText) || [...this.#keywords, ...apart, 'all'].includes(first?.key ?? '');
    // "link Sir Bo" lacks a login. It does not link "Sir" to @bo.
    const longestWhole = found.find(({ whole }) => whole)?.length ?? 0;
    const matches = found.filter(({ whole, length }) => whole || (!wholeOnly && length > longestWhole));
    for (const { characters, length } of matches) {
      const [only] = characters;
      const rest = words.slice(length);
      if (only && characters.length === 1) yield [only.id, rest];
      else
        this.#fail(
          rest,
          4,
          'ambiguous_name',
          m('chat.ambiguousName', { typed: quoted(textOf(words.slice(0, length))), names: namesOf(characters, 'or') }),
        );
    }
    if (matches.length > 0 || this.#own || whole) return;
    if (first && foes === 'only')
      return this.#fail(words, 2, 'unknown_name', m('chat.noSuchFoe', { typed: quoted(first.text) }));
    const party = this.party.length > 0 ? m('chat.thePartyIs', { names: namesOf(this.party) }) : m('chat.partyEmpty');
    if (first) this.#fail(words, 3, 'unknown_name', m('chat.nobodyPartyCalled', { typed: quoted(first.text), party }));
    else this.#fail(words, 2, 'bad_argument', m('chat.needsName', { hint: this.#hint }));
  }

  *#list(
    param: Param,
    words: Words,
    before: unknown[],
    itemOf: (who: CharacterId, after: Words) => [unknown, Words][],
  ): Readings {
    for (const [who, after] of this.#character(param, words)) {
      for (const [item, rest] of itemOf(who, after)) {
        const items = [...before, item];
        const later = 'whole' in param ? wholly(param) : param;
        if (rest.length > 1 && /^(and|&)$/.test(rest[0]?.key ?? ''))
          yield* this.#list(later, rest.slice(1), items, itemOf);
        if (rest.length > 0) yield* this.#list(later, rest, items, itemOf);
        yield [items, rest];
      }
    }
  }
}

function namesIn(words: Words): string[] {
  const text = words.map(({ text, closed }) => text + (closed ? ',' : '')).join(' ');
  return text
    .replace(/(?<!\.[^.]?)\.$/, '')
    .split(COMMAS)
    .filter((name) => name.trim() !== '');
}

/** Examples are written for an Ana, a Bo and a Cy. */
function withPartyNames(example: string, party: readonly Named[]): string {
  return example.replace(/\b(Ana|Bo|Cy)\b/g, (name) =>
    party.some((one) => one.name === name)
      ? name
      : ((party[['Ana', 'Bo', 'Cy'].indexOf(name)] ?? party[0])?.name ?? name),
  );
}
