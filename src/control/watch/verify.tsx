import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { explain, type Head, readHead, verifyStream } from '../../protocol/verify.ts';
import type { StateView } from '../../protocol/wire.ts';
import { streamPath } from '../../ui/connection.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { recall, remember, streamId } from '../parts/commands/keys.ts';

export function Verify({ chain }: { chain: StateView['chain'] }): VNode {
  const [result, setResult] = useState<{ ok: boolean; lines: string[] } | 'checking'>();
  const onSubmit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget as HTMLFormElement).get('seal')).trim();
    const given = readHead(typed);
    if (typed && !given)
      return setResult({
        ok: false,
        lines: ['That is not a seal.', 'Type it as the overlay shows it, as in: Roll 12 · 9f86d081884c7d65'],
      });
    const memory = `head ${streamId()}`;
    const earlier = readHead(recall(memory));
    const heads: Head[] = [
      { n: chain.rolls, hash: chain.head },
      ...[given && { ...given, typed: true }, earlier].filter((head) => head !== undefined),
    ];
    setResult('checking');
    try {
      const verdict = await verifyStream(streamPath(), heads);
      if (verdict.ok) remember(memory, `${verdict.rolls} ${verdict.head}`);
      const held = [
        given && 'It holds the seal that you typed.',
        earlier && `It agrees with what this device checked before, at roll ${earlier.n}.`,
      ];
      setResult({
        ok: verdict.ok,
        lines: [...explain(verdict), ...(verdict.ok ? held.filter((line) => line !== undefined) : [])],
      });
    } catch {
      setResult({
        ok: false,
        lines: ['The rolls could not be fetched.', 'That says nothing about the dice. Try again in a moment.'],
      });
    }
  };
  return (
    <form class="panel" onSubmit={onSubmit}>
      <h2>Was it rigged?</h2>
      <p>Each roll is sealed before anyone asks for it. Your own browser can check every one.</p>
      <label class="stack tight">
        <small class="muted">A seal that you saw under a roll on stream (optional)</small>
        <input
          name="seal"
          type="text"
          autocomplete="off"
          autocapitalize="none"
          placeholder="Roll 12 · 9f86d081884c7d65"
        />
      </label>
      <button type="submit" class="gold" disabled={result === 'checking'}>
        {result === 'checking' ? 'Checking…' : 'Verify the dice'}
      </button>
      <div role="status">
        {typeof result === 'object' && (
          <div class={`stack finding ${result.ok ? 'good' : 'deadly'}`}>
            <p class="state">
              <Glyph icon={result.ok ? 'check' : 'cross'} />
              {result.lines[0]}
            </p>
            {result.lines.slice(1).map((line) => (
              <small key={line}>{line}</small>
            ))}
          </div>
        )}
      </div>
    </form>
  );
}
