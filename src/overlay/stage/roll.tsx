import type { VNode } from 'preact';
import { TIMING } from '../../protocol/timing.ts';
import type { Outcome, RollMoment, Throw } from '../../protocol/wire.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { AT_REST } from '../dice/animation.ts';
import { Die, piecesOf } from '../dice/die.tsx';
import { Figure } from './figure.tsx';
import { type MomentProps, Seal, spanOf } from './moment.tsx';

const MOST_SHOWN = 10;

function Outcomes({ outcomes, throws, revealed }: { outcomes: Outcome[]; throws: Throw[]; revealed: number }): VNode {
  // Before anything is revealed the table shows what is deadly to anyone rolling; then to the one just revealed.
  const latest = throws[revealed - 1];
  const deadly = latest?.deadly ?? throws.flatMap((thrown) => thrown.deadly ?? []);
  return (
    <ol
      class={`outcomes${latest ? ' decided' : ''}`}
      style={{ '--digits': Math.max(...outcomes.map(({ faces }) => faces.length)) }}
    >
      {outcomes.map(({ faces, icon, label, tone }, i) => {
        const came = throws.slice(0, revealed).some(({ outcome }) => outcome === i);
        return (
          <li
            key={faces}
            class={`${deadly.includes(i) || tone === 'deadly' ? 'deadly' : 'plain'}${latest?.outcome === i ? ' lit' : ''}${came ? ' came' : ''}`}
          >
            <b>{faces}</b>
            <Glyph icon={icon} />
            <span>{label}</span>
          </li>
        );
      })}
    </ol>
  );
}

export function Roll({ moment, playing, still, colourOf }: MomentProps<RollMoment>): VNode {
  const { throws, outcomes, motif, title } = moment;
  const { seed } = playing.moment;
  const alone = throws.length === 1 ? throws[0] : undefined;
  const side = seed % 2 ? 1 : -1;
  const span = spanOf(playing, TIMING.tumble, still);
  const size = alone ? 'alone' : throws.length > 4 ? 'crowd' : 'group';
  return (
    <section
      class={`plate roll ${motif} ${size}`}
      style={{ '--columns': throws.length > 4 ? Math.ceil(throws.length / 2) : throws.length }}
    >
      <h1>
        {motif !== 'roll' && <Glyph icon={motif === 'reroll' ? 'reroll' : 'swords'} />}
        {title}
      </h1>
      <div class="board">
        {outcomes && <Outcomes outcomes={outcomes} throws={throws} revealed={playing.revealed} />}
        <div class="tray">
          {throws.map(({ name, character, dice, verdict, deadly }, i) => {
            const revealed = i < playing.revealed;
            const pieces = piecesOf(dice).slice(0, MOST_SHOWN);
            // Only a single die's faces are the table's rows.
            const red =
              pieces.length === 1 ? deadly?.flatMap((row) => Number(outcomes?.[row]?.faces) || []) : undefined;
            return (
              <div
                key={i}
                class={`throw${revealed ? ` revealed ${verdict.tone}` : ''}`}
                style={{ '--colour': colourOf(character) }}
              >
                <div class={`dice${pieces.length > 3 ? ' many' : pieces.length > 1 ? ' few' : ''}`}>
                  {pieces.map((piece, n) => (
                    <Die
                      key={n}
                      piece={piece}
                      span={piece.held ? AT_REST : span}
                      seed={seed * 31 + i * 101 + n}
                      side={side}
                      deadly={red}
                      revealed={revealed}
                    />
                  ))}
                </div>
                <h2 dir="auto" class={name.length > 10 ? 'long' : ''}>
                  {name}
                </h2>
                {!alone && (
                  <p class="verdict">
                    {revealed && <Glyph icon={verdict.icon} />}
                    {revealed && <strong>{verdict.label}</strong>}
                  </p>
                )}
              </div>
            );
          })}
          {alone?.place && <Figure place={playing.revealed ? alone.place : undefined} />}
        </div>
      </div>
      {alone && (
        <div class={`judgement ${playing.revealed ? `revealed ${alone.verdict.tone}` : ''}`}>
          {playing.revealed > 0 && (
            <p class="verdict">
              <Glyph icon={alone.verdict.icon} />
              <strong>{alone.verdict.label}</strong>
              <span>{alone.verdict.detail}</span>
            </p>
          )}
        </div>
      )}
      <Seal playing={playing} tableDice={moment.tableDice} />
    </section>
  );
}
