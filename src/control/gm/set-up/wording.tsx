// The campaign's language, and the show's own words in place of Peril's.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LONGEST_OWN_WORDS } from '../../../protocol/presentation.ts';
import type { Answer } from '../../../protocol/wire.ts';
import { Button } from '../../parts/button.tsx';
import { useCommands } from '../../parts/commands/commands.ts';
import { Form } from '../../parts/forms/form.tsx';
import { useAsked } from '../../parts/hooks/use-asked.ts';
import { LanguagePicker } from '../../parts/language-picker.tsx';
import { t } from '../../parts/words.ts';
import { useGm } from '../context.ts';

interface Line {
  line: string;
  usual: string;
}

function OwnLine({ line, usual }: Line): VNode {
  const { ownWords } = useGm().view.settings;
  const { call, close } = useCommands();
  const save = async (text: string): Promise<Answer> => {
    const others = ownWords.filter((own) => own.line !== line);
    const reply = await call((api) =>
      api.settings.$patch({ json: { ownWords: text && text !== usual ? [...others, { line, text }] : others } }),
    );
    if (reply.ok) close();
    return reply;
  };
  const names = usual.match(/\{\w+\}/g)?.join(' ');
  const about = names && t('setUp.perilFillsNames', { names });
  return (
    <Form
      note={t('setUp.perilSaysUsual', { usual })}
      inputs={[
        {
          key: 'text',
          value: ownWords.find((own) => own.line === line)?.text ?? usual,
          param: { kind: 'text', label: t('setUp.yourShowSays'), about, max: LONGEST_OWN_WORDS },
        },
      ]}
      label={t('setUp.save')}
      submit={({ text = '' }) => save(String(text).trim())}
    />
  );
}

export function Wording(): VNode {
  const { ownWords } = useGm().view.settings;
  const { ask, call, open } = useCommands();
  const [q, search] = useState('');
  const found = useAsked(() => ask((api) => api.words.$get({ query: { q } })), [q, ownWords.length]);
  const { lines = [], own = [] } = found?.ok ? found : {};
  const button = (one: Line): VNode => {
    const text = ownWords.find(({ line }) => line === one.line)?.text;
    return (
      <Button
        key={one.line}
        label={text ?? one.usual}
        hint={text && t('setUp.placeUsual', { usual: one.usual })}
        tone={text ? 'gold' : undefined}
        press={() => open(t('setUp.yourOwnWords'), <OwnLine {...one} />)}
      />
    );
  };
  return (
    <>
      <LanguagePicker choose={(language) => call((api) => api.settings.$patch({ json: { language } }))} />
      <h3>{t('setUp.yourOwnWords')}</h3>
      <label class="stack tight">
        {t('setUp.findLineGoes')}
        <input type="search" value={q} maxLength={200} onInput={({ currentTarget }) => search(currentTarget.value)} />
      </label>
      <div class="stack tight">
        {(q.trim() ? lines : [...own, ...lines.filter(({ line }) => !own.some((one) => one.line === line))]).map(
          button,
        )}
      </div>
      {!found?.ok && <p class="muted">{found?.reply ?? t('setUp.loading')}</p>}
      {found?.ok && lines.length === 0 && <p class="muted">{t('setUp.noLineThose')}</p>}
    </>
  );
}
