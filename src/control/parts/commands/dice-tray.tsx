// Any dice: tapped together, typed, or thrown again from a list that this device keeps.

import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { LegalMove } from '../../../protocol/wire.ts';
import { Button } from '../button.tsx';
import { Caption } from '../caption.tsx';
import { Field } from '../forms/field.tsx';
import { useDraft } from '../forms/use-draft.ts';
import { useSubmit } from '../hooks/use-once.ts';
import { t } from '../words.ts';
import { useCommands } from './commands.ts';
import { recall, remember, streamId } from './keys.ts';

const SIDES = [4, 6, 8, 10, 12, 20, 100];
const MOST = { recent: 4, saved: 8 };

type Lists = Record<keyof typeof MOST, string[]>;

/** The dice and numbers at its start, and the words that follow. */
function partsOf(text: string): [sum: string, words: string] {
  const [sum = ''] = /^(?:\s*[+-]?\s*(?:\d*d\d+|\d+)(?=$|[\s+-]))*/i.exec(text) ?? [];
  return [sum.replace(/\s/g, '').toLowerCase(), text.slice(sum.length).trim()];
}

function withDie(text: string, sides: number): string {
  const [sum, words] = partsOf(text);
  const own = new RegExp(`(^|\\+)(\\d*)d${sides}(?!\\d)`);
  const added = own.test(sum)
    ? sum.replace(own, (_, sign, count) => `${sign}${Number(count || 1) + 1}d${sides}`)
    : sum.replace(/([+-]\d+)?$/, `+d${sides}$1`).replace(/^\+/, '');
  return `${added} ${words}`.trim();
}

function withModifier(text: string, by: number): string {
  const [sum, words] = partsOf(text);
  const changed = (sum || 'd20').replace(/([+-]\d+)?$/, (_, was = 0) =>
    `+${Number(was) + by}`.replace('+-', '-').replace(/^\+0$/, ''),
  );
  return `${changed} ${words}`.trim();
}

function withEdge(text: string, word: string): string {
  const [sum, words] = partsOf(text);
  const all = words.split(' ');
  return [sum || 'd20', all.includes(word) ? '' : word, ...all.filter((one) => !/^(adv|dis)$/.test(one))]
    .filter(Boolean)
    .join(' ');
}

export function DiceTray({ move: { args = {}, inputs = [] } }: { move: LegalMove }): VNode {
  const { party, foes, send, say, withdrawRefusal } = useCommands();
  const place = `rolls ${streamId()} ${location.pathname}`;
  const [lists, setLists] = useState<Lists>(() => ({ recent: [], saved: [], ...JSON.parse(recall(place) || '{}') }));
  const { edits, edit, clear } = useDraft('tray');
  const text = String(edits.dice ?? '');
  const [who, setWho] = useState(String(args.who ?? ''));
  const [unseen, setUnseen] = useState(false);
  const id = useId();
  const type = (typed: string): void => {
    withdrawRefusal();
    edit('dice', typed, true);
  };
  const keep = (changed: Partial<Lists>): void => {
    remember(place, JSON.stringify({ ...lists, ...changed }));
    setLists({ ...lists, ...changed });
  };
  const without = (list: string[], dice: string): string[] => list.filter((one) => one !== dice);
  const roll = async (dice: string): Promise<void> => {
    const { ok } = await send({ verb: 'roll', args: { dice, who: who || undefined, private: unseen } });
    if (!ok) return;
    clear();
    // A private roll's label is not left where the stream might see it.
    if (dice && !unseen) keep({ recent: [dice, ...without(lists.recent, dice)].slice(0, MOST.recent) });
  };
  const [working, onSubmit] = useSubmit(() => roll(text.trim()));
  const key = (label: string, next: string, name?: string): VNode => (
    <button key={label} type="button" data-repeats title={name} onClick={() => type(next)}>
      {label}
    </button>
  );
  const again = (dice: string): VNode => {
    const saved = lists.saved.includes(dice);
    const toggle = (): void =>
      !saved && lists.saved.length >= MOST.saved
        ? say({
            ok: false,
            reply: t('parts.deviceKeepsSaved', { saved: MOST.saved }),
          })
        : keep({ saved: saved ? without(lists.saved, dice) : [...lists.saved, dice] });
    return (
      <div key={dice} class="again">
        <Button label={dice} about={t('parts.rollItAgain')} press={() => roll(dice)} />
        <button
          type="button"
          class="quiet"
          aria-pressed={saved}
          aria-label={t('parts.saveDice', { dice })}
          onClick={toggle}
        >
          {saved ? '★' : '☆'}
        </button>
      </div>
    );
  };
  const rollers = [...party.filter(({ status }) => status !== 'dead'), ...foes];
  return (
    <form class="stack" data-edited={text || undefined} onSubmit={onSubmit}>
      <div class="agains">{[...new Set([...lists.saved, ...lists.recent])].map(again)}</div>
      <div class="pad">
        {SIDES.map((sides) => key(`d${sides}`, withDie(text, sides)))}
        {key('−1', withModifier(text, -1))}
        {key('+1', withModifier(text, 1))}
        {key(t('parts.adv'), withEdge(text, 'adv'), t('parts.advantage'))}
        {key(t('parts.dis'), withEdge(text, 'dis'), t('parts.disadvantage'))}
        {key('✕', '', t('parts.clear'))}
      </div>
      <div class="stack tight">
        <Caption for={id} label={t('parts.dice')} about={t('parts.typeThemD20')} />
        <input
          id={id}
          type="text"
          autocomplete="off"
          autocapitalize="none"
          placeholder="d20"
          value={text}
          onInput={({ currentTarget }) => type(currentTarget.value)}
        />
      </div>
      {inputs.some(({ key }) => key === 'who') && (
        <label class="row">
          {t('parts.rollAs')}
          <select value={who} onChange={({ currentTarget }) => setWho(currentTarget.value)}>
            <option value="">{t('parts.theGm')}</option>
            {rollers.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      {inputs.map(
        ({ key, param }) =>
          key === 'private' && <Field key={key} param={param} value={unseen} change={(on) => setUnseen(!!on)} />,
      )}
      <div class="stack submit">
        <Button label={t('parts.roll')} tone="gold" disabled={working} />
      </div>
    </form>
  );
}
