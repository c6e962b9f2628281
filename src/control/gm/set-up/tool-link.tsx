import type { VNode } from 'preact';
import { Button } from '../../parts/button.tsx';
import { useCommands } from '../../parts/commands/commands.ts';
import { Secret } from '../../parts/share.tsx';
import { useGm } from '../context.ts';

/** Makes the tool's key of that `name` when it is first wanted, and hands it on. */
export function ToolLink({
  name,
  labels,
  textOf,
}: {
  name: string;
  labels: { make: string; copy: string };
  textOf(key: string): string;
}): VNode {
  const { key } = useGm().view.keys.find((one) => one.role === 'tool' && one.name === name) ?? {};
  const { call } = useCommands();
  const make = (): unknown => call((api) => api.keys.$post({ json: { role: 'tool', name } }));
  return key ? (
    <Secret label={labels.copy} text={textOf(key)} />
  ) : (
    <Button label={labels.make} tone="gold" press={make} />
  );
}
