// Makes notes from sine waves and noise, and plays the GM's own sounds.
import type { Presentation } from '../../protocol/wire.ts';

/** A running audio context costs CPU even in silence. */
const SLEEP_AFTER_MS = 16_000;
const LONGEST_CLIP_SECONDS = 8;
/** A source that joins a moment late leaves out what it has missed by more than this. */
export const LATEST_SECONDS = 0.5;
/** OBS captures a page only while it is audible, and takes this long to start. */
const LEAD_IN_SECONDS = 'obsstudio' in window ? 0.2 : 0;

let audio: { context: AudioContext; out: AudioNode; noise: AudioBuffer } | undefined;
/** When a note can first be heard, by the context's clock. Undefined while it sleeps. */
let heardFrom: number | undefined;
let volume = 0;
let sleep: number | undefined;
/** The notes of the moment that is being scored. */
let scored: AudioNode[] | undefined;

let addresses: Presentation['sounds'] = {};
/** By address. One that is still coming, or that this browser cannot play, has no buffer. */
const clips = new Map<string, AudioBuffer | undefined>();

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
export function strike(at: number, pitch: number, level: number, length: number, kind?: 'knock' | 'thud'): void {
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

export function setClips(sounds: Presentation['sounds'] = {}): void {
  addresses = sounds;
  for (const address of volume > 0 ? Object.values(sounds) : []) {
    if (clips.has(address)) continue;
    clips.set(address, undefined);
    fetch(address)
      .then(
        async (response) =>
          clips.set(address, await new OfflineAudioContext(1, 1, 48_000).decodeAudioData(await response.arrayBuffer())),
        // The link may be back by the next time.
        () => clips.delete(address),
      )
      .catch(console.warn);
  }
}

/** Plays the GM's sound for that moment, and says whether there is one. */
export function clip(at: number, moment: string): boolean {
  const buffer = clips.get(addresses[moment] ?? '');
  if (buffer && volume > 0 && at >= -LATEST_SECONDS) {
    const { context, out } = wake();
    const source = new AudioBufferSourceNode(context, { buffer });
    const gain = new GainNode(context, { gain: volume });
    source.connect(gain).connect(out);
    scored?.push(gain);
    source.start(Math.max(context.currentTime + at, heardFrom ?? 0), 0, LONGEST_CLIP_SECONDS);
  }
  return !!buffer;
}

/** Gives a function that silences whatever of those notes has yet to sound. */
export function together(play: () => void): () => void {
  const notes: AudioNode[] = [];
  scored = notes;
  try {
    play();
  } catch (error) {
    // The picture matters more.
    console.warn(error);
  }
  scored = undefined;
  return () => {
    for (const note of notes) note.disconnect();
  };
}
