// Sums and conditions, built from lists. One that is more than these can hold is typed.

import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type { Expression } from '../../../../protocol/wire.ts';
import { t } from '../../../parts/words.ts';
import { NamesContext, useValue } from './draft.ts';
import { type At, Faults, Optional, Select, WholeNumber } from './fields.tsx';

const TERM = String.raw`-?\d+|[a-z]\w*`;
const SUM = new RegExp(`^(${TERM})(?: ([+-]) (${TERM}))?$`);
const COMPARED = /^(.+) (>=|<=|==|!=|>|<) (.+)$/;
const AND = ' && ';
const testLabels = (): [string, string][] =>
  Object.entries({
    '>=': t('houseRules.isAtLeast'),
    '<=': t('houseRules.isAtMost'),
    '==': t('houseRules.is'),
    '!=': t('houseRules.isNot'),
    '>': t('houseRules.isOver'),
    '<': t('houseRules.isUnder'),
    yes: t('houseRules.isTrue'),
    no: t('houseRules.isFalse'),
  });

interface Piece {
  label: string;
  text: string;
  change(text: string): void;
}

function Term({ label, text, change }: Piece): VNode {
  const names = useContext(NamesContext);
  const number = /^-?\d/.test(text);
  return (
    <>
      <Select
        label={label}
        value={number ? '0' : text}
        choices={[['0', t('houseRules.aNumber')], ...names]}
        choose={change}
      />
      {number && (
        <WholeNumber
          label={t('houseRules.labelTheNumber', { label })}
          value={Number(text)}
          change={(value) => change(String(value))}
        />
      )}
    </>
  );
}

function Sum({ label, text, change }: Piece): VNode {
  const [, first = '0', sign = '', second = '1'] = SUM.exec(text) ?? [];
  const write = (...parts: string[]): void => change((parts[1] ? parts : parts.slice(0, 1)).join(' '));
  return (
    <div class="terms">
      <Term label={label} text={first} change={(term) => write(term, sign, second)} />
      <span class="sign">
        <Select
          label={t('houseRules.labelPlusMinus', { label })}
          value={sign}
          choices={[
            ['', '±'],
            ['+', '+'],
            ['-', '−'],
          ]}
          choose={(chosen) => write(first, chosen, second)}
        />
      </span>
      {sign && (
        <Term
          label={t('houseRules.labelWhatAdded', { label })}
          text={second}
          change={(term) => write(first, sign, term)}
        />
      )}
    </div>
  );
}

function partsOf(clause: string): [left: string, test: string, right: string] {
  const [, left, test = '', right = ''] = COMPARED.exec(clause) ?? [];
  return left ? [left, test, right] : [clause.replace(/^!/, ''), clause.startsWith('!') ? 'no' : 'yes', '1'];
}

function Clause({ label, text, change }: Piece): VNode {
  const [left, test, right] = partsOf(text);
  const write = (left: string, test: string, right: string): void =>
    change(test === 'yes' ? left : test === 'no' ? `!${left.split(' ')[0]}` : `${left} ${test} ${right}`);
  return (
    <>
      <Sum label={label} text={left} change={(sum) => write(sum, test, right)} />
      <Select
        label={t('houseRules.labelTheTest', { label })}
        value={test}
        choices={testLabels()}
        choose={(chosen) => write(left, chosen, right)}
      />
      {!/yes|no/.test(test) && (
        <Sum label={t('houseRules.labelAgainst', { label })} text={right} change={(sum) => write(left, test, sum)} />
      )}
    </>
  );
}

function Clauses({ label, text, change }: Piece): VNode {
  const clauses = text.split(AND);
  return (
    <>
      {clauses.map((clause, i) => (
        <div key={i} class="stack tight">
          {i > 0 && (
            <button
              type="button"
              class="quiet adds"
              aria-label={t('houseRules.removeLabelPart', { label, i: i + 1 })}
              onClick={() => change(clauses.filter((_, place) => place !== i).join(AND))}
            >
              {t('houseRules.and')} ✕
            </button>
          )}
          <Clause
            label={i > 0 ? t('houseRules.labelPartI', { label, i: i + 1 }) : label}
            text={clause}
            change={(own) => change(clauses.map((one, place) => (place === i ? own : one)).join(AND))}
          />
        </div>
      ))}
    </>
  );
}

function isBuildable(text: string, condition: boolean): boolean {
  const sums = condition ? text.split(AND).flatMap((clause) => partsOf(clause).filter((_, i) => i !== 1)) : [text];
  return sums.every((sum) => SUM.test(sum));
}

export function Formula({ path, label, condition = false }: At & { condition?: boolean }): VNode {
  const [value = 0, set] = useValue<Expression>(path);
  const names = useContext(NamesContext);
  const [typing, setTyping] = useState(false);
  const text = String(value);
  const buildable = isBuildable(text, condition);
  const built = buildable && !typing;
  const piece = { label, text, change: (next: string) => set(built && /^-?\d{1,4}$/.test(next) ? Number(next) : next) };
  return (
    <fieldset class="stack tight">
      <legend>{label}</legend>
      {built && (condition ? <Clauses {...piece} /> : <Sum {...piece} />)}
      {!built && (
        <>
          <textarea
            aria-label={label}
            rows={2}
            autocapitalize="none"
            spellcheck={false}
            value={text}
            onFocus={() => setTyping(true)}
            onInput={({ currentTarget }) => piece.change(currentTarget.value)}
          />
          {typing && (
            <small class="muted">{t('houseRules.names', { names: names.map(([id]) => id).join(', ') })}</small>
          )}
        </>
      )}
      <Faults path={path} />
      <div class="terms">
        {built && condition && (
          <button type="button" class="quiet adds" onClick={() => set(`${text}${AND}is_dying`)}>
            {t('houseRules.andLabel')}
          </button>
        )}
        {buildable && (
          <button type="button" class="quiet adds" onClick={() => setTyping(!typing)}>
            {typing ? t('houseRules.useTheLists') : t('houseRules.typeIt')}
          </button>
        )}
      </div>
    </fieldset>
  );
}

export function OptionalFormula({ fresh, ...props }: At & { fresh: Expression; condition?: boolean }): VNode {
  return (
    <Optional {...props} fresh={fresh}>
      <Formula {...props} />
    </Optional>
  );
}
