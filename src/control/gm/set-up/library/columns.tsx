import type { VNode } from 'preact';
import type { ColumnRole } from '../../../../protocol/wire.ts';
import { useCommands } from '../../../parts/commands/commands.ts';
import { t } from '../../../parts/words.ts';
import { type Draft, draftOf, keepDraft, lastPaste } from './drafts.ts';

const roleLabels = (): Record<ColumnRole, string> => ({
  name: t('library.name'),
  effect: t('library.effect'),
  outcome: t('library.outcome'),
  rest: t('library.restToHeal'),
  next: t('library.nextTable'),
  ignored: t('library.leftOut'),
});

/** What each column was taken for. Changing one reads the paste again. */
export function Columns({ draft }: { draft: Draft }): VNode | null {
  const { ask, say } = useCommands();
  const { columns, pasted, key, title, over } = draft;
  if (pasted === undefined) return null;
  const change = async (at: number, role: ColumnRole): Promise<void> => {
    // Any number of columns can be effects, and one each the rest: the one that had this role takes the other's.
    const swaps = role !== 'effect' && role !== 'ignored';
    const own = columns.map((one, i) =>
      i === at ? role : swaps && one.role === role ? (columns[at]?.role ?? 'effect') : one.role,
    );
    const roles = [...Array<null>(pasted).fill(null), own];
    const reply = await ask((api) => api.table.read.$post({ json: { text: lastPaste(), roles } }));
    const read = 'drafts' in reply && reply.drafts?.[pasted];
    if (read) keepDraft({ ...draftOf(read, over), key, title, pasted });
    else say({ ok: false, reply: reply.reply ?? '' });
  };
  return (
    <fieldset class="stack tight columns">
      <legend>
        {t('library.whatEachColumn')}
        <small class="muted block">{t('library.changingOneReads')}</small>
      </legend>
      {columns.map(({ heading, sample, role }, i) => (
        <label key={i} class="row">
          <span>
            <bdi>{heading || t('library.columnI', { i: i + 2 })}</bdi>
            <small class="muted block">{sample}</small>
          </span>
          <select value={role} onChange={({ currentTarget }) => change(i, currentTarget.value as ColumnRole)}>
            {Object.entries(roleLabels()).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </label>
      ))}
    </fieldset>
  );
}
