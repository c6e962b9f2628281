// Sets things off in OBS and Streamer.bot, which only a page on the streamer's own computer can reach.
import type { TriggerResult } from '../protocol/presentation.ts';
import { momentMs } from '../protocol/timing.ts';
import type { Look } from '../protocol/wire.ts';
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

/** Called at every draw. A moment sets its triggers off once, through a reload too, and a replay of it never does. */
export function follow(playing: Playing | undefined, look: Look, report: Report): void {
  if (!playing?.revealed) return;
  const { id, moment, startedAt, pace, chain } = playing;
  // Only a change to the game has a chain.
  if (moment.kind === 'roll' || !(chain || (moment.kind === 'banner' && moment.motif === 'last-minute'))) return;
  if (look.layout === 'card' && moment.character !== look.character) return;
  const mark = `peril triggered ${location.hash}`;
  if (sessionStorage.getItem(mark) === id) return;
  sessionStorage.setItem(mark, id);
  for (const trigger of look.triggers.filter(({ when }) => when === (moment.kind === 'coin' ? 'coin' : moment.motif))) {
    // The buffer holds what has already been, so it is saved once the moment is over.
    const waitMs = trigger.does === 'replay' ? startedAt + momentMs(moment) / pace - performance.now() : 0;
    setTimeout(() => fire(trigger, look, moment.name, report), waitMs);
  }
}
