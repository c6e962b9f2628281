import type { VNode } from 'preact';
import type { Answer } from '../../protocol/wire.ts';
import { useCommands } from '../parts/commands/commands.ts';
import { Form, type Group, type Values } from '../parts/forms/form.tsx';
import { t } from '../parts/words.ts';
import { useGm } from './context.ts';

/** One more than a party holds, so that the server can name the limit. */
const MOST_NAMES = 13;

function namesIn({ names }: Values): string[] {
  return String(names ?? '')
    .split(/[,，、،]/)
    .map((name) => name.trim())
    .filter(Boolean)
    .slice(0, MOST_NAMES);
}

/** Each name that is typed gets fields for its own scores. */
export function AddCharacters(): VNode {
  const { newcomer } = useGm().view;
  const { send } = useCommands();
  const groups = (typed: Values): Group[] =>
    (newcomer.length > 0 ? namesIn(typed) : []).map((title, i) => ({
      title,
      inputs: newcomer.map((input) => ({ ...input, key: `${i} ${input.key}` })),
    }));
  const submit = (values: Values): Promise<Answer> => {
    const names = namesIn(values);
    const each = names.map((_, i) => [i, Object.fromEntries(newcomer.map(({ key }) => [key, values[`${i} ${key}`]]))]);
    return send({ verb: 'add', args: { names, each: Object.fromEntries(each) } });
  };
  return (
    <Form
      inputs={[{ key: 'names', param: { kind: 'names', label: t('gm.namesCommasBetween') } }]}
      groups={groups}
      label={t('gm.addParty')}
      submit={submit}
    />
  );
}
