import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Answer, DieWanted, TableFace } from '../../protocol/wire.ts';
import { type SeenCommand, useCommands, useWhile } from './commands.ts';
import { Form } from './form.tsx';

const MOST_BUTTONS = 20;

interface Props {
  command: SeenCommand;
  first: DieWanted;
  /** Given the command's answer, or a wordless no if the sheet is closed first. */
  done(answer: Answer): void;
}

function kindOf({ sides, coin, fate }: DieWanted): string {
  return coin ? 'coin' : fate ? 'Fate die' : `d${sides}`;
}

/** G4: asks what each real die or coin shows. Faces can be tapped faster than the server asks for them. */
export function TableDice({ command, first, done }: Props): VNode {
  const { send, seen } = useCommands();
  const [shown, show] = useState({ die: first, faces: [] as TableFace[] });
  const asked = useRef(shown);
  const turn = useRef<Promise<Answer | undefined>>(Promise.resolve(undefined));
  const waiting = useRef(0);
  useEffect(() => () => done({ ok: false, reply: '' }), []);
  useWhile(
    Object.entries(command.seen ?? {}).every(([subject, mark]) => seen[subject] === mark),
    'The game has moved on, so those dice were not entered.',
  );
  const give = async (face: TableFace): Promise<Answer> => {
    const faces = [...asked.current.faces, face];
    const answer = await send({ ...command, rolled: faces });
    if (answer.ok) done(answer);
    if (answer.needs) {
      asked.current = { die: answer.needs, faces };
      show(asked.current);
    }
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
  const { sides, who, coin, fate } = shown.die;
  const faces: TableFace[] = coin ? ['heads', 'tails'] : Array.from({ length: sides }, (_, i) => i + (fate ? -1 : 1));
  return (
    <>
      <p class="asking" role="status">
        What does the {kindOf(shown.die)} for <bdi>{who}</bdi> show?
        {shown.faces.length > 0 && <span class="muted"> So far: {shown.faces.join(', ')}.</span>}
      </p>
      {sides > MOST_BUTTONS ? (
        <Form
          inputs={[{ key: 'face', param: { kind: 'number', label: 'Face', min: 1, max: sides } }]}
          label="Enter"
          submit={({ face }) => enter(Number(face))}
        />
      ) : (
        <div key={kindOf(shown.die)} class="faces">
          {faces.map((face) => (
            <button key={face} type="button" data-repeats="250" onClick={() => enter(face)}>
              {face}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
