// What each moment sounds like.
import { useEffect } from 'preact/hooks';
import { naturalD20Of, naturalOf } from '../../protocol/naturals.ts';
import { lastWaveOf, momentMs, revealMs, TIMING, waveMs } from '../../protocol/timing.ts';
import type { Throw } from '../../protocol/wire.ts';
import { COIN_LANDS, COIN_STRIKES } from '../dice/coin.tsx';
import { LANDS, STRIKES } from '../dice/tumble.ts';
import type { Playing } from '../director.ts';
import { clip, LATEST_SECONDS, strike, together } from './synth.ts';

/** Overtones that are not whole multiples are what make metal sound like metal. */
function bell(at: number, pitch: number, level: number, length: number): void {
  for (const [i, ratio] of [1, 2, 2.38, 3.01, 4.2].entries())
    strike(at, pitch * ratio, level / (1 + i * 0.8), length / (1 + i * 0.4));
}

function clack(at: number, level: number): void {
  strike(at, 1700 + Math.random() * 1500, level * 2.4, 0.07, 'knock');
  strike(at, 210 + Math.random() * 60, level * 0.5, 0.09, 'thud');
}

export function heartbeat(at: number = 0, level: number = 0.55): void {
  strike(at, 88, level, 0.3, 'thud');
  strike(at + 0.17, 74, level * 0.7, 0.32, 'thud');
}

function chimes(...pitches: number[]): void {
  for (const [i, pitch] of pitches.entries()) strike(0.15 + i * 0.16, pitch, 0.22, 2.4);
}

function toll(...times: number[]): void {
  for (const at of times) bell(at, 98, 0.6, 5);
}

function beats(): void {
  for (const at of [0.1, 0.95, 1.8]) heartbeat(at, 0.9);
}

/** When the coin rings, as a share of its flip, and how loudly. */
const COIN_RINGS = [
  [0, 0.2],
  [COIN_STRIKES, 0.3],
  [COIN_STRIKES + 0.14, 0.15],
  [COIN_LANDS, 0.25],
  [0.965, 0.1],
] as const;

/** By a moment's own sound, or else by its name. */
const BANNERS: Record<string, () => void> = {
  omen: () => chimes(147, 208, 156),
  dying: beats,
  'last-minute': beats,
  stabilized: () => chimes(392, 587),
  refresh: () => chimes(392, 494, 587, 784),
  recap: () => chimes(147, 220, 294),
  news: () => strike(0.1, 120, 0.6, 0.5, 'thud'),
  brand() {
    strike(0.5, 90, 1, 0.6, 'thud');
    bell(0.5, 233, 0.35, 3.5);
  },
  revival() {
    beats();
    chimes(294, 392, 494, 587, 784, 988);
  },
  death: () => toll(0.2, 2.3),
  requiem() {
    toll(0.2);
    chimes(294, 392, 440, 587, 784);
  },
};

/** Sounds the moment that is playing, or `only` one character's part of it. */
export function useScore(playing: Playing | undefined, only: string | undefined): void {
  useEffect(() => {
    if (!playing) return undefined;
    const silence = together(() => score(playing, only));
    const closesAt = playing.startedAt + (momentMs(playing.moment) - TIMING.closing) / playing.pace;
    // One that an undo takes off the stage must not go on to sound its result.
    return () => performance.now() < closesAt && silence();
  }, [playing?.id]);
}

function score({ moment, pace, startedAt }: Playing, only: string | undefined): void {
  const seconds = (ms: number): number => (startedAt + ms / pace - performance.now()) / 1000;
  if (moment.kind === 'banner') {
    if (!clip(seconds(0), moment.motif) && seconds(0) > -LATEST_SECONDS) BANNERS[moment.sound ?? moment.motif]?.();
    return;
  }
  // Dice that are only uncovered do not clatter.
  const own = (moment.kind === 'roll' && moment.motif === 'reveal') || clip(seconds(TIMING.opening), moment.kind);
  if (moment.kind === 'coin') {
    for (const [share, level] of own ? [] : COIN_RINGS)
      bell(seconds(TIMING.opening + share * TIMING.flip), 2100, level, share === 0 ? 2 : 0.5);
    bell(seconds(revealMs(moment, 0)), moment.face === 'heads' ? 523 : 131, 0.3, 2.5);
    return;
  }
  for (let wave = lastWaveOf(moment); wave > 0; wave--)
    for (const share of STRIKES) clack(seconds(waveMs(wave) - (1 - share) * TIMING.again), 0.5);
  const heard = [...moment.throws.entries()].filter(([, { character }]) => !only || moment.test || character === only);
  for (const [i, thrown] of heard.slice(0, 6)) {
    for (const [bounce, share] of own ? [] : [...STRIKES, LANDS].entries()) {
      for (const _ of moment.motif === 'secret' ? [1, 2] : thrown.dice.slice(0, 2))
        clack(
          seconds(TIMING.opening + (share - Math.random() * 0.03) * TIMING.tumble),
          share === LANDS ? 0.55 : 0.8 * 0.68 ** bounce,
        );
    }
    landing(seconds(revealMs(moment, i)), thrown);
  }
}

const FANFARES = { critical: [392, 523, 659, 1047], fumble: [233, 220, 208, 147] };

function landing(at: number, thrown: Throw): void {
  const { tone } = thrown.verdict;
  const natural = naturalOf(thrown);
  const { moment } = naturalD20Of(thrown) ?? {};
  if ((moment && clip(at, moment)) || (natural && clip(at, natural))) return;
  if (moment)
    for (const [i, pitch] of FANFARES[moment].entries()) strike(at + 0.1 + i * 0.17, pitch, 0.3, 0.5 + i * 0.3);
  if (natural === 'high') for (const [i, pitch] of [659, 784, 1047].entries()) bell(at + i * 0.09, pitch, 0.14, 1.6);
  if (natural === 'low') for (const pitch of [70, 900]) strike(at, pitch, 0.9, 0.6, pitch > 99 ? 'knock' : 'thud');
  if (tone === 'deadly') bell(at, 110, 0.4, 2);
  else strike(at, tone === 'hurt' ? 140 : 520, 0.35, 0.45, tone === 'hurt' ? 'thud' : undefined);
}

/** A roll or a choice is this player's. */
export function playAlert(): void {
  chimes(784, 1047);
}

/** One of each, for setting the level. */
export function playTest(): void {
  for (const [bounce, share] of STRIKES.entries()) clack(share * 2, 0.8 * 0.68 ** bounce);
  bell(1.5, 2100, 0.25, 1);
  heartbeat(2.3, 0.9);
  toll(3.1);
}
