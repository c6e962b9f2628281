// A legal move as a button, and the sheet that asks for what it needs.
import type { VNode } from 'preact';
import type { Answer, LegalMove } from '../../../protocol/wire.ts';
import { withBriefNames } from '../brief-text.ts';
import { Button } from '../button.tsx';
import { Scores } from '../character.tsx';
import { Subject } from '../forms/damage-fields.tsx';
import { Form, type Values } from '../forms/form.tsx';
import { t } from '../words.ts';
import { useCommands, useWhile } from './commands.ts';
import { DiceTray } from './dice-tray.tsx';
import { keyOf, offerOf, seenFor } from './offers.ts';

/** By verb. A party that is checking in turn mostly checks the same attribute. */
const lastChosen = new Map<string, Values>();

function subjectOf<One extends { id: string }>({ args }: LegalMove, party: One[]): One | undefined {
  return party.find(({ id }) => String(args?.who) === id);
}

/** It follows the game while it is open, so what is sent is what the sheet shows. */
function MoveSheet({ opened, legal }: { opened: LegalMove; legal: boolean }): VNode {
  const { moves, seen: all, party, held, send } = useCommands();
  const offer = offerOf(moves, opened);
  useWhile(!legal || offer !== undefined, t('parts.gameMovedLabel', { label: opened.label }));
  const { verb, args = {}, inputs = [], warning, label, hint, among, tone } = offer?.move ?? opened;
  const seen = seenFor(offer, all);
  const filled = inputs.map((input) =>
    input.param.kind === 'choice' && !input.param.optional
      ? { ...input, value: input.value ?? lastChosen.get(verb)?.[input.key] }
      : input,
  );
  const submit = (values: Values): Promise<Answer> => {
    lastChosen.set(verb, values);
    return send({ verb, args: { ...args, ...values }, seen });
  };
  if (verb === 'roll') return <DiceTray move={offer?.move ?? opened} />;
  return (
    <Subject.Provider value={String(args.who)}>
      {inputs.some(({ param }) => param.kind === 'choice') && <Scores card={subjectOf(opened, party)} />}
      <Form
        {...{ among, label, tone, submit }}
        inputs={filled}
        note={warning ?? (inputs.length > 1 ? undefined : hint)}
        subject={JSON.stringify(seen)}
        disabled={legal && held}
      />
    </Subject.Provider>
  );
}

interface Props {
  about?: string | undefined;
  disabled?: boolean | undefined;
}

/** A `compact` button has room for two short lines. */
export function MoveButton({ move, about, disabled, compact }: Props & { move: LegalMove; compact?: boolean }): VNode {
  const { moves, seen, party, foes, held, send, open } = useCommands();
  const { verb, args = {}, inputs = [], warning, label } = move;
  const offer = offerOf(moves, move);
  const press = (): unknown => {
    if (inputs.length === 0 && !warning) return send({ verb, args, seen: seenFor(offer, seen) });
    const { name = '' } = subjectOf(move, [...party, ...foes]) ?? {};
    return open(label.includes(name) ? label : `${name}: ${label}`, <MoveSheet opened={move} legal={!!offer} />);
  };
  const brief = withBriefNames(label, party);
  const words = compact && {
    label: brief,
    hint: brief.length <= 12 && (move.hint?.length ?? 0) <= 21 ? move.hint : undefined,
  };
  return (
    <Button
      {...move}
      {...words}
      about={about}
      subject={keyOf(move)}
      disabled={disabled || (held && !!offer)}
      press={press}
    />
  );
}

export function Moves({ moves, ...rest }: Props & { moves: LegalMove[] }): VNode {
  return (
    <>
      {moves.map((move) => (
        <MoveButton key={keyOf(move)} move={move} {...rest} />
      ))}
    </>
  );
}
