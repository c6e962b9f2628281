// An amount that may be a sum or dice, and who takes it.
import { createContext, type VNode } from 'preact';
import { useContext, useId } from 'preact/hooks';
import type { Target } from '../../../protocol/wire.ts';
import { Button } from '../button.tsx';
import { Caption } from '../caption.tsx';
import { useCommands } from '../commands/commands.ts';
import { t } from '../words.ts';

const KEYS = ['d4', 'd6', 'd8', 'd10', 'd12', '+'];
const shareLabels = () => ({ none: t('forms.none'), half: t('forms.half'), all: t('forms.all') });

/** A phone's number pad has no d and no +. After a number a die takes that as its count, and the same die again adds one. */
function withKey(text: string, key: string): string {
  if (key === '+' || !/d\d+$/.test(text)) return text + key;
  return text.endsWith(key)
    ? text.replace(/(\d*)d\d+$/, (_, count) => `${Number(count || 1) + 1}${key}`)
    : `${text}+${key}`;
}

export function PointsField({
  label,
  value,
  change,
}: {
  label: string;
  value: unknown;
  change(text: string): void;
}): VNode {
  const id = useId();
  const text = String(value ?? '');
  return (
    <div class="stack tight">
      <div class="row">
        <Caption for={id} label={label} />
        <input
          id={id}
          type="text"
          class="points"
          inputMode="numeric"
          autocomplete="off"
          value={text}
          onInput={({ currentTarget }) => change(currentTarget.value)}
        />
      </div>
      <div class="pad">
        {KEYS.map((key) => (
          <button
            key={key}
            type="button"
            tabIndex={-1}
            data-repeats
            // The amount keeps the focus, and a phone its keyboard.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => change(withKey(text, key))}
          >
            {key}
          </button>
        ))}
      </div>
    </div>
  );
}

/** Whom the form was opened for. */
export const Subject = createContext<string | undefined>(undefined);

/** It is one button until more than the one is wanted. */
export function TargetsField({
  label,
  value,
  change,
}: {
  label: string;
  value: unknown;
  change(targets: Target[]): void;
}): VNode | null {
  const { party, foes, moves } = useCommands();
  const [subject, group] = [useContext(Subject), useId()];
  const targets = value as Target[] | undefined;
  const takesIt = (id: string): boolean =>
    [...(moves.characters[id] ?? []), ...moves.prompts.flatMap((one) => (one.character === id ? one.moves : []))].some(
      ({ verb }) => verb === 'damage',
    );
  const everyone = [...party.map(({ id, brief }) => ({ id, name: brief })), ...foes].filter(({ id }) => takesIt(id));
  if (everyone.length < 2) return null;
  if (!targets)
    return <Button label={t('forms.othersToo')} tone="quiet" press={() => change(subject ? [{ who: subject }] : [])} />;
  const shareOf = (id: string): string =>
    targets.flatMap(({ who, half }) => (who === id ? (half ? 'half' : 'all') : []))[0] ?? 'none';
  const choose = (ids: string[], share: string): void =>
    change(
      everyone.flatMap(({ id: who }) => {
        const own = ids.includes(who) ? share : shareOf(who);
        return own === 'none' ? [] : { who, half: own === 'half' };
      }),
    );
  return (
    <fieldset class="stack tight">
      <legend>{label}</legend>
      <Button
        label={t('forms.theWholeParty')}
        press={() =>
          choose(
            party.flatMap(({ id, away }) => (away ? [] : id)),
            'all',
          )
        }
      />
      {everyone.map(({ id, name }) => (
        <div key={id} class="row shares">
          <bdi>{name}</bdi>
          <div class="chips">
            {Object.entries(shareLabels()).map(([share, word]) => (
              <label key={share}>
                <input
                  type="radio"
                  name={group + id}
                  aria-label={`${word}, ${name}`}
                  checked={shareOf(id) === share}
                  onChange={() => choose([id], share)}
                />
                <span>{word}</span>
              </label>
            ))}
          </div>
        </div>
      ))}
    </fieldset>
  );
}
