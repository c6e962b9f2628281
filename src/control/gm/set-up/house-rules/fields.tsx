// Controls that each edit one place in the draft, and show its faults beside it.

import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Definition } from '../../../../protocol/wire.ts';
import { Button } from '../../../parts/button.tsx';
import { Caption } from '../../../parts/caption.tsx';
import { newId } from '../../../parts/commands/api.ts';
import { Fold } from '../../../parts/fold.tsx';
import { Field } from '../../../parts/forms/field.tsx';
import { numberIn } from '../../../parts/forms/typed.ts';
import { t } from '../../../parts/words.ts';
import { idFor, isUsed, type Path, useEditing, useValue, withValue } from './draft.ts';

export interface At {
  path: Path;
  label: string;
  about?: string;
}

export function Faults({ path }: Pick<At, 'path'>): VNode {
  const own = useEditing().faults.filter((fault) => fault.path === path);
  return (
    <>
      {own.map(({ text }) => (
        <p key={text} class="caution" role="alert">
          {text}
        </p>
      ))}
    </>
  );
}

/** An `optional` one is left out when it is empty. */
export function Words({
  path,
  label,
  about,
  optional,
  typed,
}: At & { optional?: boolean; typed?(text: string): void }): VNode {
  const [value, set] = useValue<string>(path);
  return (
    <>
      <Field
        param={{ kind: 'text', label, about, max: 300 }}
        value={value}
        change={(text) => (typed ?? set)((optional && text === '' ? undefined : text) as string)}
      />
      <Faults path={path} />
    </>
  );
}

/** A label, and the id that follows it for as long as nothing depends on that. */
export function Named({ path, word }: Pick<At, 'path'> & { word?: boolean }): VNode {
  const { draft, faults } = useEditing();
  const [item = { id: '', label: '' }, set] = useValue<{ id: string; label: string }>(path);
  const { definition, settled } = draft;
  const others = withValue(definition, [...path.split('.'), 'id'], '') as Definition;
  const follows = !settled.includes(item.id) && !isUsed(item.id, definition);
  return (
    <>
      <Words
        path={`${path}.label`}
        label={t('houseRules.name')}
        typed={(label) => set({ ...item, label, id: follows ? idFor(label, others) : item.id })}
      />
      {(word || faults.some((fault) => fault.path === `${path}.id`)) && (
        <Words path={`${path}.id`} label={t('houseRules.wordChat')} />
      )}
    </>
  );
}

export function Switch({ path, label, about }: At): VNode {
  const [value, set] = useValue<boolean>(path);
  return (
    <Field param={{ kind: 'flag', label, about, words: [] }} value={value} change={(on) => set(!!on || undefined)} />
  );
}

type Choices = [value: string, label: string][];

export function Select({
  label,
  id,
  value,
  choices,
  choose,
}: {
  label?: string;
  id?: string;
  value: string;
  choices: Choices;
  choose(value: string): void;
}): VNode {
  const listed: Choices = choices.some(([own]) => own === value)
    ? choices
    : [[value, value || t('houseRules.choose')], ...choices];
  return (
    <select id={id} aria-label={label} value={value} onChange={({ currentTarget }) => choose(currentTarget.value)}>
      {listed.map(([own, label]) => (
        <option key={own} value={own}>
          {label}
        </option>
      ))}
    </select>
  );
}

/** The choice `''` leaves the field out. */
export function Choice({
  path,
  label,
  about,
  choices,
  chosen,
}: At & { choices: Choices; chosen?(value: string): void }): VNode {
  const [value = '', set] = useValue<string>(path);
  const id = useId();
  return (
    <div class="stack tight">
      <Caption for={id} label={label} about={about} />
      <Select id={id} value={value} choices={choices} choose={chosen ?? ((own) => set(own || undefined))} />
      <Faults path={path} />
    </div>
  );
}

/** It keeps what is half typed, such as a lone minus sign, and gives the last whole number. */
export function WholeNumber({
  label,
  value,
  change,
}: {
  label: string;
  value: number;
  change(value: number): void;
}): VNode {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      type="text"
      class="whole"
      aria-label={label}
      autocomplete="off"
      value={typed ?? value}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onBlur={() => setTyped(undefined)}
      onInput={({ currentTarget: { value: text } }) => {
        setTyped(text);
        if (Number.isInteger(numberIn(text, true))) change(numberIn(text, true));
      }}
    />
  );
}

export function Whole({ path, label }: At): VNode {
  const [value = 0, set] = useValue<number>(path);
  return (
    <>
      <div class="row">
        {label}
        <WholeNumber label={label} value={value} change={set} />
      </div>
      <Faults path={path} />
    </>
  );
}

/** What most games do without is a button until it is wanted. */
export function Optional({
  path,
  label,
  fresh,
  children,
}: At & { fresh: unknown; children: ComponentChildren }): VNode {
  const [value, set] = useValue(path);
  if (value === undefined)
    return (
      <button type="button" class="quiet adds" onClick={() => set(fresh)}>
        + {label}
      </button>
    );
  return (
    <div class="optional">
      <div class="stack tight">{children}</div>
      <button
        type="button"
        class="quiet"
        aria-label={t('houseRules.removeLabel', { label })}
        onClick={() => set(undefined)}
      >
        ✕
      </button>
    </div>
  );
}

export function Part({
  path,
  title,
  note,
  open,
  children,
}: Pick<At, 'path'> & {
  title: string;
  note?: string | undefined;
  open?: boolean;
  children: ComponentChildren;
}): VNode {
  const faulty = useEditing().faults.some((fault) => `${fault.path}.`.startsWith(`${path}.`));
  return (
    <Fold title={title} note={faulty ? t('houseRules.needsALook') : note} open={open}>
      {children}
    </Fold>
  );
}

interface ItemsProps<Item> extends Pick<At, 'path'> {
  /** Such as "a counter". */
  adding: string;
  fresh(): Item;
  titleOf(item: Item, place: number): string;
  noteOf?(item: Item, place: number): string | undefined;
  /** Their order matters. */
  ordered?: boolean;
  children(path: Path, item: Item): ComponentChildren;
}

export function Items<Item>({ path, adding, fresh, titleOf, noteOf, ordered, children }: ItemsProps<Item>): VNode {
  const [items = [], set] = useValue<Item[]>(path);
  // Keys that stay with their items, so that one which is open stays open as it moves.
  const [keys, setKeys] = useState(() => items.map(() => newId()));
  const [added, setAdded] = useState('');
  const rearrange = (change: <T>(list: T[]) => T[]): void => {
    set(change(items));
    setKeys(change(keys));
  };
  const add = (): void => {
    const key = newId();
    set([...items, fresh()]);
    setKeys([...keys, key]);
    setAdded(key);
  };
  return (
    <div class="items">
      {items.map((item, i) => (
        <Part
          key={keys[i]}
          path={`${path}.${i}`}
          title={titleOf(item, i)}
          note={noteOf?.(item, i)}
          open={keys[i] === added}
        >
          {children(`${path}.${i}`, item)}
          <Faults path={`${path}.${i}`} />
          <div class="buttons">
            {ordered && i > 0 && (
              <Button
                label={t('houseRules.moveUp')}
                tone="quiet"
                about={titleOf(item, i)}
                press={() =>
                  rearrange((all) => [
                    ...all.slice(0, i - 1),
                    ...all.slice(i - 1, i + 1).reverse(),
                    ...all.slice(i + 1),
                  ])
                }
              />
            )}
            <Button
              label={t('houseRules.remove')}
              tone="quiet"
              about={titleOf(item, i)}
              press={() => rearrange((all) => all.filter((_, place) => place !== i))}
            />
          </div>
        </Part>
      ))}
      <Faults path={path} />
      <Button label={adding} press={add} />
    </div>
  );
}
