import './editor.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Answer, Definition } from '../../../../protocol/wire.ts';
import { Button } from '../../../parts/button.tsx';
import type { Reply } from '../../../parts/commands/api.ts';
import { askServer } from '../../../parts/commands/api.ts';
import { useCommands } from '../../../parts/commands/commands.ts';
import { download, IN_OBS, NO_DOWNLOADS } from '../../../parts/download.ts';
import { FilePicker } from '../../../parts/forms/file-picker.tsx';
import { useAsked } from '../../../parts/hooks/use-asked.ts';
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
      say({ ok: false, reply: `${answer.reply} Tap again to replace them with these.` });
    }
    return { ok: answer.ok, reply: '' };
  };
  const save = (): void => {
    const file = JSON.stringify({ $schema: `${location.origin}/api/rulesets/schema.json`, ...definition }, null, 2);
    if (IN_OBS) say(NO_DOWNLOADS);
    else download(`${definition.name}.json`, new Blob([file], { type: 'application/json' }));
  };
  const confirm = (): void =>
    open(
      `Change to ${definition.name}`,
      <RuleSetChange to={{ id: 'house-rules', name: definition.name, blurb: '' }} change={play} />,
    );
  const keepsAll = !afresh && ruleSets.some(({ id, editable }) => id === ruleset && editable);
  return (
    <EditingContext.Provider value={{ draft, faults, set }}>
      <div class="stack game" data-edited>
        <GameParts {...{ odds, suppose, setSuppose }} />
        <Faults path="" />
        <div class="buttons">
          <Button label="Download" press={save} />
          <Button
            label="Discard the changes"
            press={() => open('Discard the changes?', <Button label="Discard them" tone="deadly" press={discard} />)}
          />
        </div>
        <div class="stack submit">
          <Button
            label="Play these rules"
            hint={
              faults[0]
                ? `${faults.length} to mend first. ${faults[0].text}`
                : keepsAll
                  ? 'The party and the past are kept'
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
  const edit = (draft: Draft): void => open('House rules', <Editor opened={draft} />);
  const begin = (reply: Reply<{ definition: Definition; revision?: string }>): void =>
    reply.ok ? edit(draftOf(reply.definition, reply.definition.name !== rulesName, reply.revision)) : say(reply);
  const upload = async (file: File): Promise<void> => {
    const read = jsonIn(await file.text()) as Definition | undefined;
    if (!read) return say({ ok: false, reply: 'That is not a game’s file: it is not JSON, saved as UTF-8.' });
    const checked = await ask((api) => api.rules.check.$post({ json: { definition: read } }));
    if (!checked.ok) return say(checked);
    const { $schema, ...definition } = read;
    const faults = checked.faults.slice(0, 3).map(({ path, text }) => (path ? `At ${path}: ${text}` : text));
    if (!checked.editable) say({ ok: false, reply: `That game cannot be played. ${faults.join(' ')}` });
    else edit(draftOf(definition, definition.name !== rulesName));
  };
  const kept = keptDraft();
  if (kept)
    return (
      <Button
        label={`Go on editing ${kept.definition.name}`}
        hint="Not played yet"
        tone="gold"
        press={() => edit(kept)}
      />
    );
  const games = ruleSets.filter(({ editable }) => editable);
  return (
    <>
      {games.some(({ id }) => id === ruleset) && (
        <Button label="Edit these rules" tone="gold" press={async () => begin(await ask((api) => api.rules.$get()))} />
      )}
      <div class="buttons">
        {games.map(({ id, name }) => (
          <Button
            key={id}
            label={id === 'house-rules' ? 'A blank game' : `Copy ${name}`}
            press={async () => begin(await askServer('', (api) => api.rulesets[':id'].$get({ param: { id } })))}
          />
        ))}
        <FilePicker label="Upload a game" accept=".json,application/json" picked={upload} />
      </div>
    </>
  );
}
