// Every sound is made here from sine waves and noise, so there is nothing to download or license.
import { revealMs, TIMING } from '../protocol/timing.ts';
import type { Banner } from '../protocol/wire.ts';
import { COIN_LANDS, COIN_STRIKES } from './dice/coin.tsx';
import { LANDS, STRIKES } from './dice/tumble.ts';
import type { Playing } from './director.ts';

/** A running audio context costs CPU even in silence. */
const SLEEP_AFTER_MS = 12_000;
/** A source that joins a moment late leaves out what it has missed by more than this. */
const LATEST_SECONDS = 0.5;
/** OBS captures a page only while it is audible, and takes this long to start. */
const LEAD_IN_SECONDS = 'obsstudio' in window ? 0.2 : 0;

let audio: { context: AudioContext; out: AudioNode; noise: AudioBuffer } | undefined;
/** When a note can first be heard, by the context's clock. Undefined while it sleeps. */
let heardFrom: number | undefined;
let volume = 0;
let sleep: number | undefined;
/** The notes of the moment that is being scored. */
let scored: AudioNode[] | undefined;

export function setVolume(percent: number): void {
  volume = (percent / 100) ** 2;
  if (volume === 0) void audio?.context.close();
  if (volume === 0) audio = undefined;
}

/** Too low and quiet for an ear, and loud enough for Chromium to call the page audible between its notes. */
function hum(context: AudioContext): void {
  const tone = new OscillatorNode(context, { frequency: 20 });
  tone.connect(new GainNode(context, { gain: 0.002 })).connect(context.destination);
  tone.start();
}

function wake(): NonNullable<typeof audio> {
  if (!audio) {
    const context = new AudioContext();
    const noise = context.createBuffer(1, 4096, context.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: 4096 }, () => Math.random() * 2 - 1),
      0,
    );
    const out = context.createDynamicsCompressor();
    out.connect(context.destination);
    audio = { context, out, noise };
    heardFrom = undefined;
    if (LEAD_IN_SECONDS > 0) hum(context);
  }
  heardFrom ??= audio.context.currentTime + LEAD_IN_SECONDS;
  void audio.context.resume();
  clearTimeout(sleep);
  sleep = window.setTimeout(() => {
    heardFrom = undefined;
    void audio?.context.suspend();
  }, SLEEP_AFTER_MS);
  return audio;
}

/** One struck note, `at` seconds from now. A `knock` is noise round that pitch; a `thud` falls away from it. */
function strike(at: number, pitch: number, level: number, length: number, kind?: 'knock' | 'thud'): void {
  if (volume === 0 || at < -LATEST_SECONDS) return;
  const { context, out, noise } = wake();
  const start = Math.max(context.currentTime + Math.max(0, at), heardFrom ?? 0);
  const gain = new GainNode(context, { gain: 0 });
  gain.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(level * volume, start + 0.004)
    .exponentialRampToValueAtTime(1e-4, start + length);
  gain.connect(out);
  scored?.push(gain);
  const source =
    kind === 'knock'
      ? new AudioBufferSourceNode(context, { buffer: noise })
      : new OscillatorNode(context, { frequency: pitch });
  if (kind === 'thud')
    (source as OscillatorNode).frequency
      .setValueAtTime(pitch, start)
      .exponentialRampToValueAtTime(pitch / 2, start + length);
  (kind === 'knock'
    ? source.connect(new BiquadFilterNode(context, { type: 'bandpass', frequency: pitch, Q: 3 }))
    : source
  ).connect(gain);
  source.start(start);
  source.stop(start + length);
}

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

const BANNERS: Record<Banner, () => void> = {
  crisis: () => chimes(147, 208, 156),
  dying: beats,
  'last-minute': beats,
  stabilized: () => chimes(392, 587),
  refresh: () => chimes(392, 494, 587, 784),
  recap: () => chimes(147, 220, 294),
  news: () => strike(0.1, 120, 0.6, 0.5, 'thud'),
  mark() {
    strike(0.5, 90, 1, 0.6, 'thud');
    bell(0.5, 233, 0.35, 3.5);
  },
  death: () => toll(0.2, 2.3),
  sacrifice() {
    toll(0.2);
    chimes(294, 392, 440, 587, 784);
  },
};

/** Gives a function that silences whatever of it has yet to sound. */
export function playMoment(playing: Playing): () => void {
  const notes: AudioNode[] = [];
  scored = notes;
  score(playing);
  scored = undefined;
  return () => {
    for (const note of notes) note.disconnect();
  };
}

function score({ moment, pace, startedAt }: Playing): void {
  const seconds = (ms: number): number => (startedAt + ms / pace - performance.now()) / 1000;
  if (moment.kind === 'banner') {
    if (seconds(0) > -LATEST_SECONDS) BANNERS[moment.motif]();
  } else if (moment.kind === 'coin') {
    for (const [share, level] of [
      [0, 0.2],
      [COIN_STRIKES, 0.3],
      [COIN_STRIKES + 0.14, 0.15],
      [COIN_LANDS, 0.25],
      [0.965, 0.1],
    ] as const) {
      bell(seconds(TIMING.opening + share * TIMING.flip), 2100, level, share === 0 ? 2 : 0.5);
    }
    bell(seconds(revealMs(moment, 0)), moment.face === 'heads' ? 523 : 131, 0.3, 2.5);
  } else {
    for (const [i, { verdict, dice }] of moment.throws.slice(0, 6).entries()) {
      for (const [bounce, share] of [...STRIKES, LANDS].entries()) {
        for (const _ of dice.slice(0, 2))
          clack(
            seconds(TIMING.opening + (share - Math.random() * 0.03) * TIMING.tumble),
            share === LANDS ? 0.55 : 0.8 * 0.68 ** bounce,
          );
      }
      if (verdict.tone === 'deadly') bell(seconds(revealMs(moment, i)), 110, 0.4, 2);
      else
        strike(
          seconds(revealMs(moment, i)),
          verdict.tone === 'hurt' ? 140 : 520,
          0.35,
          0.45,
          verdict.tone === 'hurt' ? 'thud' : undefined,
        );
    }
  }
}

/** One of each, for setting the level. */
export function playTest(): void {
  for (const [bounce, share] of STRIKES.entries()) clack(share * 2, 0.8 * 0.68 ** bounce);
  bell(1.5, 2100, 0.25, 1);
  heartbeat(2.3, 0.9);
  toll(3.1);
}
