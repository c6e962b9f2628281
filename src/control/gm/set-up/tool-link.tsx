import type { VNode } from 'preact';
import { Button } from '../../parts/button.tsx';
import { useCommands } from '../../parts/commands/commands.ts';
import { Secret } from '../../parts/share.tsx';
import { useGm } from '../context.ts';

/** Makes the tool's key of that `name` when it is first wanted, and hands it on. */
export function ToolLink({ name, what, textOf }: { name: string; what: string; textOf(key: string): string }): VNode {
  const { key } = useGm().view.keys.find((one) => one.role === 'tool' && one.name === name) ?? {};
  const { call } = useCommands();
  const make = (): unknown => call((api) => api.keys.$post({ json: { role: 'tool', name } }));
  return key ? (
    <Secret label={`Copy ${what}`} text={textOf(key)} />
  ) : (
    <Button label={`Make ${what}`} tone="gold" press={make} />
  );
}
