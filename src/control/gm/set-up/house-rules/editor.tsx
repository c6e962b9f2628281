import './editor.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Answer, Definition } from '../../../../protocol/wire.ts';
import { Button } from '../../../parts/button.tsx';
import type { Reply } from '../../../parts/commands/api.ts';
import { askServer } from '../../../parts/commands/api.ts';
import { useCommands } from '../../../parts/commands/commands.ts';
import { download, IN_OBS, noDownloads } from '../../../parts/download.ts';
import { FilePicker } from '../../../parts/forms/file-picker.tsx';
import { useAsked } from '../../../parts/hooks/use-asked.ts';
import { t } from '../../../parts/words.ts';
import { useGm } from '../../context.ts';
import { RuleSetChange } from '../rule-set-change.tsx';
import { type Draft, draftOf, EditingContext, keepDraft, keptDraft, type Path, withValue } from './draft.ts';
import { Faults } from './fields.tsx';
import { GameParts } from './parts.tsx';

/** In milliseconds. Typing is checked once it pauses. */
const PAUSE = 300;

function Editor({ opened }: { opened: Draft }): VNode {
  const { ruleSets, ruleset } = useGm().view;
  const { ask, call, say, open, close } = useCommands();
  const [draft, setDraft] = useState(opened);
  const [suppose, setSuppose] = useState({});
  const [paused, setPaused] = useState(draft.definition);
  const { definition, revision, afresh } = draft;
  useEffect(() => {
    const timer = setTimeout(() => setPaused(definition), PAUSE);
    return () => clearTimeout(timer);
  }, [definition]);
  const checked = useAsked(
    () => ask((api) => api.rules.check.$post({ json: { definition: paused, suppose } })),
    [paused, suppose],
  );
  const { faults = [], odds = [] } = checked?.ok ? checked : {};
  const update = (next: Draft): void => {
    keepDraft(next);
    setDraft(next);
  };
  const set = (path: Path, value: unknown): void =>
    update({ ...draft, definition: withValue(definition, path.split('.'), value) as Definition });
  const discard = (): void => {
    keepDraft(undefined);
    close();
  };
  const play = async (): Promise<Answer> => {
    const answer = await call((api) => api.rules.$put({ json: { definition, revision, afresh } }));
    if (answer.ok) discard();
    if (answer.code === 'stale') {
      update({ ...draft, revision: undefined });
      say({ ok: false, reply: t('houseRules.replyTapAgain', { reply: answer.reply }) });
    }
    return { ok: answer.ok, reply: '' };
  };
  const save = (): void => {
    const file = JSON.stringify({ $schema: `${location.origin}/api/rulesets/schema.json`, ...definition }, null, 2);
    if (IN_OBS) say(noDownloads());
    else download(`${definition.name}.json`, new Blob([file], { type: 'application/json' }));
  };
  const confirm = (): void =>
    open(
      t('houseRules.changeToName', { name: definition.name }),
      <RuleSetChange to={{ id: 'house-rules', name: definition.name, blurb: '' }} change={play} />,
    );
  const keepsAll = !afresh && ruleSets.some(({ id, editable }) => id === ruleset && editable);
  return (
    <EditingContext.Provider value={{ draft, faults, set }}>
      <div class="stack game" data-edited>
        <GameParts {...{ odds, suppose, setSuppose }} />
        <Faults path="" />
        <div class="buttons">
          <Button label={t('houseRules.download')} press={save} />
          <Button
            label={t('houseRules.discardTheChanges')}
            press={() =>
              open(
                t('houseRules.discardTheChangesSentence'),
                <Button label={t('houseRules.discardThem')} tone="deadly" press={discard} />,
              )
            }
          />
        </div>
        <div class="stack submit">
          <Button
            label={t('houseRules.playTheseRules')}
            hint={
              faults[0]
                ? t('houseRules.countMendFirst', { count: faults.length, text: faults[0].text })
                : keepsAll
                  ? t('houseRules.partyPastKept')
                  : undefined
            }
            tone="gold"
            disabled={faults.length > 0}
            press={keepsAll ? play : confirm}
          />
        </div>
      </div>
    </EditingContext.Provider>
  );
}

function jsonIn(text: string): unknown {
  try {
    const read = JSON.parse(text);
    return read?.definition ?? read;
  } catch {
    return undefined;
  }
}

export function HouseRules(): VNode {
  const { ruleSets, ruleset, rulesName } = useGm().view;
  const { ask, say, open } = useCommands();
  const edit = (draft: Draft): void => open(t('houseRules.houseRules'), <Editor opened={draft} />);
  const begin = (reply: Reply<{ definition: Definition; revision?: string }>): void =>
    reply.ok ? edit(draftOf(reply.definition, reply.definition.name !== rulesName, reply.revision)) : say(reply);
  const upload = async (file: File): Promise<void> => {
    const read = jsonIn(await file.text()) as Definition | undefined;
    if (!read) return say({ ok: false, reply: t('houseRules.notGameFile') });
    const checked = await ask((api) => api.rules.check.$post({ json: { definition: read } }));
    if (!checked.ok) return say(checked);
    const { $schema, ...definition } = read;
    const faults = checked.faults
      .slice(0, 3)
      .map(({ path, text }) => (path ? t('houseRules.atPathText', { path, text }) : text));
    if (!checked.editable) say({ ok: false, reply: t('houseRules.gameCannotPlayed', { faults: faults.join(' ') }) });
    else edit(draftOf(definition, definition.name !== rulesName));
  };
  const kept = keptDraft();
  if (kept)
    return (
      <Button
        label={t('houseRules.goEditingName', { name: kept.definition.name })}
        hint={t('houseRules.notPlayedYet')}
        tone="gold"
        press={() => edit(kept)}
      />
    );
  const games = ruleSets.filter(({ editable }) => editable);
  return (
    <>
      {games.some(({ id }) => id === ruleset) && (
        <Button
          label={t('houseRules.editTheseRules')}
          tone="gold"
          press={async () => begin(await ask((api) => api.rules.$get()))}
        />
      )}
      <div class="buttons">
        {games.map(({ id, name }) => (
          <Button
            key={id}
            label={id === 'house-rules' ? t('houseRules.aBlankGame') : t('houseRules.copyName', { name })}
            press={async () => begin(await askServer('', (api) => api.rulesets[':id'].$get({ param: { id } })))}
          />
        ))}
        <FilePicker label={t('houseRules.uploadAGame')} accept=".json,application/json" picked={upload} />
      </div>
    </>
  );
}
