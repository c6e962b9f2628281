import type { VNode } from 'preact';
import type { Outcome, Throw } from '../../protocol/wire.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { briefText } from '../layout/brief.ts';

interface Props {
  outcomes: Outcome[];
  throws: Throw[];
  revealed: number;
  /** The most letters in a row. */
  most: number;
}

/** The table that the dice are thrown against. */
export function Outcomes({ outcomes, throws, revealed, most }: Props): VNode {
  // Before anything is revealed the table shows what is deadly to anyone rolling; then to the one just revealed.
  const latest = throws[revealed - 1];
  const deadly = latest?.deadly ?? throws.flatMap((thrown) => thrown.deadly ?? []);
  return (
    <ol
      class={`outcomes${latest ? ' decided' : ''}`}
      style={{
        '--rows': outcomes.length === 4 ? 2 : 3,
        '--digits': Math.max(...outcomes.map(({ faces }) => faces.length)),
      }}
    >
      {outcomes.map(({ faces, icon, label, tone }, i) => {
        const came = throws.slice(0, revealed).some(({ outcome }) => outcome === i);
        return (
          <li
            key={i}
            class={`${deadly.includes(i) || tone === 'deadly' ? 'deadly' : 'plain'}${latest?.outcome === i ? ' lit' : ''}${came ? ' came' : ''}`}
          >
            <b>{faces}</b>
            <Glyph icon={icon} />
            <span>{briefText(label, most)}</span>
          </li>
        );
      })}
    </ol>
  );
}
