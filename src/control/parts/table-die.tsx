import type { VNode } from 'preact';
import type { DieWanted, TableFace } from '../../protocol/wire.ts';
import { Button } from './button.tsx';
import { Form } from './form.tsx';

/** G4: asks what one real die or coin shows. */
export function TableDie({
  die,
  before,
  enter,
}: {
  die: DieWanted;
  before: TableFace[];
  enter(face: TableFace): Promise<unknown>;
}): VNode {
  const { sides, who, coin } = die;
  const faces: TableFace[] = coin ? ['heads', 'tails'] : Array.from({ length: sides }, (_, i) => i + 1);
  return (
    <>
      <p>
        What does the {coin ? 'coin' : `d${sides}`} for <bdi>{who}</bdi> show?
        {before.length > 0 && <span class="muted"> So far: {before.join(', ')}.</span>}
      </p>
      {sides > 20 ? (
        <Form
          inputs={[{ key: 'face', param: { kind: 'number', label: 'Face', min: 1, max: sides } }]}
          label="Enter"
          submit={({ face }) => enter(Number(face))}
        />
      ) : (
        <div class="faces">
          {faces.map((face) => (
            <Button key={face} label={String(face)} press={() => enter(face)} />
          ))}
        </div>
      )}
    </>
  );
}
