import type { VNode } from 'preact';
import { naturalD20Of, naturalOf } from '../../protocol/naturals.ts';
import { TIMING, waveMs } from '../../protocol/timing.ts';
import type { RollMoment, Throw } from '../../protocol/wire.ts';
import { Glyph } from '../../ui/glyph.tsx';
import { AT_REST, type Span } from '../dice/animation.ts';
import { Die } from '../dice/die.tsx';
import { isCupped, shownOf } from '../dice/pieces.ts';
import { extras } from '../extras.ts';
import { briefText } from '../layout/brief.ts';
import { BARE } from '../layout/steps.ts';
import { say } from '../words.ts';
import { type MomentProps, Seal, spanOf } from './moment.tsx';
import { Outcomes } from './outcomes.tsx';
import { Verdict } from './verdict.tsx';

/** The most solids for each roller, by level. */
const MOST_SHOWN = { alone: [20, 12, 10, 3], together: [4, 4, 3, 2] };

const MOST_ON_PAGE = 6;

export function Roll({ moment, playing, look, step, cardOf, nameOf }: MomentProps<RollMoment>): VNode {
  const { throws, outcomes, motif, title } = moment;
  const { level, shape, unit } = step;
  const { seed } = playing.moment;
  const count = throws.length;
  const alone = count === 1 ? throws[0] : undefined;
  const open = look.stage === 'open' && look.layout !== 'card';
  const spanFor = (wave: number = 0): Span =>
    spanOf(playing, wave ? TIMING.again : TIMING.tumble, look.reducedMotion, waveMs(wave));
  const latest = throws[playing.revealed - 1];
  const roster = !alone && level === BARE;
  const size = alone ? 'alone' : roster ? 'roster' : count > 6 ? 'crowd throng' : count > 4 ? 'crowd' : 'group';
  // A long roster has two pages in one place, and turns once all have landed.
  const page = roster && count > MOST_ON_PAGE ? Math.ceil(count / 2) : count;
  const turned = page < count && playing.revealed === count;
  const columns = { band: count, wide: count > 4 ? Math.ceil(count / 2) : count, tall: count > 4 ? 3 : 2 }[shape];
  const { Cup, Figure, Reel, Tallies } = extras.roll ?? {};
  const cupped = isCupped(moment);
  const headed = alone && shape === 'band';
  const throwOf = (thrown: Throw, i: number): VNode => {
    const { character, dice, verdict, deadly } = thrown;
    const revealed = i < playing.revealed;
    const { pieces, more } = shownOf(dice, MOST_SHOWN[alone ? 'alone' : 'together'][level] ?? 0, playing.wave);
    // Only a single die's faces are the table's rows.
    const red =
      dice.length + pieces.length === 2 ? deadly?.flatMap((row) => Number(outcomes?.[row]?.faces) || []) : undefined;
    const colour = cardOf(character)?.colour;
    const name = nameOf(thrown);
    return (
      <div
        key={i}
        class={`throw${revealed ? ` revealed ${verdict.tone} ${naturalOf(thrown) ?? ''}` : ''}`}
        style={{
          '--colour': colour,
          ...(look.dice === 'character' && colour && extras.ownLook?.dieOf(colour)),
        }}
      >
        <div
          class={`dice${pieces.length > 10 ? ' many lots' : pieces.length > 3 ? ' many' : pieces.length > 1 ? ' few' : ''}`}
        >
          {pieces.map((piece) => (
            <Die
              key={piece.id}
              piece={piece}
              span={piece.held ? AT_REST : spanFor(piece.wave)}
              seed={seed * 31 + i * 211 + piece.id}
              side={seed % 2 ? 1 : -1}
              deadly={piece.deadly ?? red}
              revealed={revealed}
              loose={open ? seed : undefined}
            />
          ))}
          {Cup && cupped && <Cup span={spanFor()} empty={pieces.length === 0} />}
          {more > 0 && <b class="more">{say('overlay.moreDice', { count: more })}</b>}
        </div>
        {(alone ? !headed : motif !== 'reveal') && (
          <h2 dir="auto" class={name.length > 10 ? 'long' : ''}>
            {name}
          </h2>
        )}
        {!alone && (
          <Verdict kind="result" verdict={revealed ? verdict : undefined} natural={naturalD20Of(thrown)} unit={unit} />
        )}
      </div>
    );
  };
  return (
    <section class={`${open ? 'open' : 'plate'} roll ${motif} ${size}`} style={{ '--columns': columns }}>
      {!open && shape !== 'band' && <i class="trim" />}
      <header>
        {headed && <h2 dir="auto">{nameOf(alone)}</h2>}
        {(level < BARE || (!headed && page === count)) && (
          <h1>
            {motif !== 'roll' && <Glyph icon={cupped ? 'mask' : motif === 'reroll' ? 'reroll' : 'swords'} />}
            {briefText(title, [999, 60, 20, 16][level])}
          </h1>
        )}
        {level < 2 && <Seal {...moment} chain={playing.chain} wanted={look.seals} />}
      </header>
      <div class="board">
        {outcomes && !open && level < (alone ? 2 : 1) && (
          <Outcomes outcomes={outcomes} throws={throws} revealed={playing.revealed} most={level ? 18 : 40} />
        )}
        {Reel && alone?.reel && !open && level < 2 && (
          <Reel rows={alone.reel} span={spanFor()} revealed={!!latest} most={level ? 16 : 28} />
        )}
        {(page < count ? [0, page] : [0]).map((first) => (
          <div key={first} class={first > 0 === turned ? 'tray' : 'tray overleaf'}>
            {throws.map(throwOf).slice(first, first + page)}
            {Figure && alone?.place && level === 0 && !open && <Figure place={latest?.place} />}
            {Tallies && alone?.meters && level < BARE && <Tallies meters={alone.meters} revealed={!!latest} />}
          </div>
        ))}
      </div>
      {alone && <Verdict kind="judgement" verdict={latest?.verdict} natural={naturalD20Of(alone)} unit={unit} />}
    </section>
  );
}
