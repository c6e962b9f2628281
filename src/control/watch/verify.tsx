import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { explain, type Head, readHead, verifyStream } from '../../protocol/verify.ts';
import type { StateView } from '../../protocol/wire.ts';
import { streamPath } from '../../ui/connection.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { recall, remember, streamId } from '../parts/commands/keys.ts';
import { t, worded } from '../parts/words.ts';

export function Verify({ chain }: { chain: StateView['chain'] }): VNode {
  const [result, setResult] = useState<{ ok: boolean; lines: string[] } | 'checking'>();
  const onSubmit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget as HTMLFormElement).get('seal')).trim();
    const given = readHead(typed);
    if (typed && !given)
      return setResult({
        ok: false,
        lines: [t('watch.notSeal'), t('watch.typeOverlayShows')],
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
      const held = [given && t('watch.holdsSealYou'), earlier && t('watch.agreesWhatDevice', { n: earlier.n ?? 0 })];
      setResult({
        ok: verdict.ok,
        lines: [...explain(verdict).map(worded), ...(verdict.ok ? held.filter((line) => line !== undefined) : [])],
      });
    } catch {
      setResult({
        ok: false,
        lines: [t('watch.rollsCouldNot'), t('watch.saysNothingAbout')],
      });
    }
  };
  return (
    <form class="panel" onSubmit={onSubmit}>
      <h2>{t('watch.wasItRigged')}</h2>
      <p>{t('watch.eachRollSealed')}</p>
      <label class="stack tight">
        <small class="muted">{t('watch.sealYouSaw')}</small>
        <input
          name="seal"
          type="text"
          autocomplete="off"
          autocapitalize="none"
          placeholder={t('watch.rollF86d081884c7d65')}
        />
      </label>
      <button type="submit" class="gold" disabled={result === 'checking'}>
        {result === 'checking' ? t('watch.checking') : t('watch.verifyTheDice')}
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
