import '../ui/theme.css';
import './styles/screen.css';
import './styles/party.css';
import './styles/roll.css';

import './styles/band.css';
import './styles/edges.css';
import './styles/ornament.css';
import { render } from 'preact';
import { showsDice } from '../protocol/shows-dice.ts';
import type { Look, Message, OverlayView, PollView } from '../protocol/wire.ts';
import { connect, keyInLink } from '../ui/connection.ts';
import { STAGE_EVENT, type StageEvent } from '../ui/stage-event.ts';
import { forgetSprites } from './dice/canvas.ts';
import { Director } from './director.ts';
import { canPlay, canShow, extras, isReady } from './extras.ts';
import { Screen } from './screen.tsx';
import { ASIDE_MS, type Aside, MOST_ASIDES } from './side-feed.tsx';
import { playAlert, playTest } from './sound/score.ts';
import { setClips, setVolume } from './sound/synth.ts';

/** A player's page and the watch page hold the overlay in a frame, and hand it what to play. */
const embedded = location.search === '?embedded';
/** The GM page's preview is a frame too, and must not double the sound. */
const previewing = window.parent !== window && !embedded;

let asides: Aside[] = [];
/** The latest counts. Which polls are on screen is the director's business, as one may be a spoiler. */
let tallies: PollView[] = [];
let asideCount = 0;
let refusal: string | undefined;
let sourceVisible = true;
/** The latest look whose files have all come. */
let look: Look | undefined;
let fonts = 0;

const director = new Director(draw);

let report = (_result: string): void => {};

function draw(): void {
  const { shown } = director;
  if (director.look && isReady(director.look, draw)) look = director.look;

  setVolume(look && showsDice(look) && sourceVisible && !(previewing || look.muted || look.hidden) ? look.volume : 0);
  if (look && window.parent === window) extras.triggers?.follow(director.playing, look, report);
  setClips(shown?.view.sounds);
  const playing = director.playing && canPlay(director.playing.moment, draw) ? director.playing : undefined;
  if (refusal) render(<p class="plate refusal">Peril: {refusal}</p>, document.body);
  else if (!shown || canShow(shown, draw))
    render(
      shown && look && <Screen {...{ director, playing, shown, look, asides, tallies, fonts, embedded }} />,
      document.body,
    );
}

function take(message: Message<OverlayView>, ageMs: number): void {
  if (message.type === 'view' || message.type === 'tally') {
    const fresh = message.type === 'view' ? message.view.polls : message.polls;
    // A poll that has closed stays on screen until its die lands, and keeps its last count.
    tallies = [
      ...fresh,
      ...tallies.filter(
        ({ id }) => director.shown?.view.polls.some((poll) => poll.id === id) && !fresh.some((poll) => poll.id === id),
      ),
    ];
  }
  if (message.type === 'view' || message.type === 'replay') director.take(message, ageMs);
  else if (message.type === 'tally') draw();
  else if (message.type === 'reload') location.reload();
  else if (message.type === 'sound') playTest();
  else if (message.type === 'trigger') {
    const trigger = !previewing && look?.triggers[message.index];
    if (trigger && look) extras.triggers?.fire(trigger, look, 'Nobody', report);
  } else if (message.type !== 'turns' && !document.hidden && ageMs < ASIDE_MS) {
    const id = ++asideCount;
    if (message.type === 'fun') {
      canPlay({ kind: 'roll', motif: 'roll', title: '', throws: [message.roll] }, draw);
      if (look && window.parent === window) extras.triggers?.followAside(message.roll, look, report);
    }
    asides = [...asides, { ...message, id, at: performance.now() }].slice(-MOST_ASIDES);
    draw();
    setTimeout(() => {
      asides = asides.filter((aside) => aside.id !== id);
      draw();
    }, ASIDE_MS);
  }
}

if (embedded) {
  window.addEventListener(STAGE_EVENT, (event) => {
    const { detail } = event as CustomEvent<StageEvent>;
    if (detail === 'alert') playAlert();
    else take(detail, 0);
  });
} else {
  const connection = connect<OverlayView>(keyInLink(), {
    link(link) {
      // A dropped connection shows nothing: the audience need not know, and the countdowns run on.
      const reply = link.state === 'refused' ? link.reply : undefined;
      if (reply === refusal) return;
      refusal = reply;
      draw();
    },
    message: take,
  });
  report = (result) => connection.send(`triggered ${result}`);
  window.addEventListener('obsStreamingStopped', () => connection.send('off air'));
}

function checkVisible(): void {
  director.offScreen = document.hidden || !sourceVisible;
}

checkVisible();
document.addEventListener('visibilitychange', checkVisible);
window.addEventListener('obsSourceVisibleChanged', (event) => {
  sourceVisible = (event as CustomEvent).detail.visible;
  checkVisible();
});
window.addEventListener('hashchange', () => location.reload());
window.addEventListener('resize', draw);
document.fonts.addEventListener('loadingdone', () => {
  fonts++;
  forgetSprites();
  draw();
});
// Fetched now, so that the first roll is not fitted twice.
for (const font of ['700 1em Cinzel', '600 1em "Barlow Semi Condensed"']) document.fonts.load(font).catch(() => {});
