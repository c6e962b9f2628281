import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Answer, DieWanted, TableFace } from '../../../protocol/wire.ts';
import { Button } from '../button.tsx';
import { type SeenCommand, useCommands, useWhile } from '../commands/commands.ts';
import { rich, t } from '../words.ts';
import { Form } from './form.tsx';

const MOST_BUTTONS = 20;

interface Props {
  command: SeenCommand;
  first: DieWanted;
  /** Given the command's answer, or a wordless no if the sheet is closed first. */
  done(answer: Answer): void;
}

interface Asked {
  die: DieWanted;
  faces: TableFace[];
  /** How things stood a face ago. */
  before?: Asked;
}

function nameOf(face: TableFace): string {
  return face === 'heads' ? t('forms.heads') : face === 'tails' ? t('forms.tails') : String(face);
}

function kindOf({ sides, coin, fate }: DieWanted): string {
  return coin ? t('forms.coin') : fate ? t('forms.fateDie') : `d${sides}`;
}

/** G4: asks what each real die or coin shows. Faces can be tapped faster than the server asks for them. */
export function TableDice({ command, first, done }: Props): VNode {
  const { send, seen } = useCommands();
  const [shown, show] = useState<Asked>({ die: first, faces: [] });
  const asked = useRef(shown);
  const turn = useRef<Promise<Answer | undefined>>(Promise.resolve(undefined));
  const waiting = useRef(0);
  // The last face closes the sheet before its answer is here.
  useEffect(() => () => void turn.current.then((last) => done(last?.ok ? last : { ok: false, reply: '' })), []);
  const ask = (next: Asked): void => {
    asked.current = next;
    show(next);
  };
  useWhile(
    Object.entries(command.seen ?? {}).every(([subject, mark]) => seen[subject] === mark),
    t('forms.gameMovedSo'),
  );
  const give = async (face: TableFace): Promise<Answer> => {
    const faces = [...asked.current.faces, face];
    const answer = await send({ ...command, rolled: faces });
    if (answer.needs) ask({ die: answer.needs, faces, before: asked.current });
    return answer;
  };
  const enter = async (face: TableFace): Promise<Pick<Answer, 'ok'>> => {
    const early = waiting.current++ > 0;
    // A face that was tapped early stands only if a die of its kind is then asked for.
    turn.current = turn.current.then((last) =>
      last?.ok || (early && (!last?.needs || kindOf(last.needs) !== kindOf(shown.die))) ? last : give(face),
    );
    const answer = await turn.current;
    waiting.current--;
    return { ok: !!(answer?.ok || answer?.needs) };
  };
  const takeBack = async (): Promise<void> => {
    await turn.current;
    ask(asked.current.before ?? asked.current);
  };
  const { sides, who, coin, fate } = shown.die;
  const faces: TableFace[] = coin ? ['heads', 'tails'] : Array.from({ length: sides }, (_, i) => i + (fate ? -1 : 1));
  return (
    <>
      <div class="row">
        <p class="asking" role="status">
          {rich('forms.whatDoesDie', { die: kindOf(shown.die), who: <bdi>{who}</bdi> })}
          {shown.faces.length > 0 && (
            <span class="muted"> {t('forms.soFarFaces', { faces: shown.faces.map(nameOf).join(', ') })}</span>
          )}
        </p>
        <Button label={t('forms.takeBack')} icon="undo" disabled={!shown.before} press={takeBack} />
      </div>
      {sides > MOST_BUTTONS ? (
        <Form
          inputs={[{ key: 'face', param: { kind: 'number', label: t('forms.face'), min: 1, max: sides } }]}
          label={t('forms.enter')}
          submit={({ face }) => enter(Number(face))}
        />
      ) : (
        <div key={kindOf(shown.die)} class="faces">
          {faces.map((face) => (
            <button key={face} type="button" data-repeats onClick={() => enter(face)}>
              {nameOf(face)}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
