// Sets things off in OBS and Streamer.bot, which only a page on the streamer's own computer can reach.

import { naturalD20Of } from '../protocol/naturals.ts';
import type { TriggerResult } from '../protocol/presentation.ts';
import { momentMs, TIMING } from '../protocol/timing.ts';
import type { Look, Throw } from '../protocol/wire.ts';
import type { Playing } from './director.ts';

type Trigger = Look['triggers'][number];
type Report = (result: TriggerResult) => void;

interface Obs {
  getControlLevel(answer: (level: number) => void): void;
  getScenes(answer: (scenes: string[]) => void): void;
  getStatus(answer: (status: { replaybuffer: boolean }) => void): void;
  setCurrentScene(name: string): void;
  saveReplayBuffer(): void;
}

/** OBS's page permissions: Basic and Advanced. */
const LEVELS = { replay: 3, scene: 4 };
const BOT_WITHIN_MS = 4000;

async function inObs(does: keyof typeof LEVELS, name: string): Promise<TriggerResult> {
  const obs = (window as { obsstudio?: Obs }).obsstudio;
  if (!obs) return 'no_obs';
  if ((await new Promise<number>((answer) => obs.getControlLevel(answer))) < LEVELS[does]) return 'not_allowed';
  if (does === 'replay') {
    obs.saveReplayBuffer();
    return new Promise((done) => obs.getStatus(({ replaybuffer }) => done(replaybuffer ? 'done' : 'no_buffer')));
  }
  const scenes = await new Promise<string[]>((answer) => obs.getScenes(answer));
  const scene =
    scenes.find((one) => one === name) ?? scenes.find((one) => one.trim().toLowerCase() === name.toLowerCase());
  if (scene) obs.setCurrentScene(scene);
  return scene ? 'done' : 'no_scene';
}

function inBot(name: string, port: number, args: object): Promise<TriggerResult> {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/`);
  return new Promise<TriggerResult>((done) => {
    setTimeout(() => done('no_bot'), BOT_WITHIN_MS);
    socket.onclose = () => done('no_bot');
    socket.onopen = () => socket.send(JSON.stringify({ request: 'DoAction', id: 'peril', action: { name }, args }));
    socket.onmessage = ({ data }) => {
      const { id, status } = JSON.parse(data);
      if (id === 'peril') done(status === 'ok' ? 'done' : 'no_action');
    };
  }).finally(() => socket.close());
}

export function fire({ when, does, name }: Trigger, { botPort }: Look, character: string, report: Report): void {
  const fired =
    does === 'action' ? inBot(name, botPort, { perilMoment: when, perilCharacter: character }) : inObs(does, name);
  fired.then(report, console.warn);
}

/** For a character's roll that had no room on stage. Chat's rolls for fun set nothing off. */
export function followAside(roll: Throw, look: Look, report: Report): void {
  if (!roll.character || (look.layout === 'card' && roll.character !== look.character)) return;
  for (const trigger of look.triggers.filter(({ when }) => when === naturalD20Of(roll)?.moment))
    setTimeout(() => fire(trigger, look, roll.name, report), TIMING.tumble);
}

/** The moments that are showing by now, and whose each is. */
function eventsOf({ moment, revealed }: Playing): { when: string | undefined; name: string; character?: string }[] {
  if (moment.kind === 'roll')
    return moment.throws.slice(0, revealed).map((thrown) => ({ ...thrown, when: naturalD20Of(thrown)?.moment }));
  return revealed ? [{ ...moment, when: moment.kind === 'coin' ? 'coin' : moment.motif }] : [];
}

/** Called at every draw. A moment sets its triggers off once, through a reload too, and a replay of it never does. */
export function follow(playing: Playing | undefined, look: Look, report: Report): void {
  if (!playing) return;
  const { id, moment, startedAt, pace, chain } = playing;
  const mark = `peril triggered ${location.hash}`;
  const [last, done] = sessionStorage.getItem(mark)?.split('/') ?? [];
  const events = eventsOf(playing);
  const fresh = events.slice(last === id ? Number(done) : 0);
  if (fresh.length > 0) sessionStorage.setItem(mark, `${id}/${events.length}`);
  for (const { when, name, character } of fresh) {
    // Only a change to the game has a chain.
    if (!(chain || when === 'last-minute') || (look.layout === 'card' && character !== look.character)) continue;
    for (const trigger of look.triggers.filter((trigger) => trigger.when === when)) {
      // The buffer holds what has already been, so it is saved once the moment is over.
      const waitMs = trigger.does === 'replay' ? startedAt + momentMs(moment) / pace - performance.now() : 0;
      setTimeout(() => fire(trigger, look, name, report), waitMs);
    }
  }
}
