import '../ui/theme.css';
import './styles/screen.css';
import './styles/party.css';
import './styles/roll.css';
import './styles/banners.css';
import './styles/flip.css';
import './styles/edges.css';
import './styles/themes.css';
import { render } from 'preact';
import type { OverlayView, PollView } from '../protocol/wire.ts';
import { connect, keyInLink } from '../ui/connection.ts';
import { forgetSprites } from './dice/canvas.ts';
import { Director } from './director.ts';
import { Screen } from './screen.tsx';
import { ASIDE_MS, type Aside, MOST_ASIDES } from './side-feed.tsx';
import { playTest, setVolume } from './sound.ts';

/** The GM page's preview is a frame, and must not double the sound. */
const previewing = window.parent !== window;

let asides: Aside[] = [];
/** The latest counts. Which polls are on screen is the director's business, as one may be a spoiler. */
let tallies: PollView[] = [];
let asideCount = 0;
let refusal: string | undefined;
let sourceVisible = true;

const director = new Director(draw);

function draw(): void {
  const { shown, look } = director;
  const silent =
    previewing ||
    !look ||
    look.muted ||
    look.hidden ||
    !sourceVisible ||
    look.layout === 'party' ||
    look.layout === 'card';
  setVolume(silent ? 0 : look.volume);
  if (refusal) render(<p class="plate refusal">Peril: {refusal}</p>, document.body);
  else
    render(
      shown && look && <Screen director={director} shown={shown} look={look} asides={asides} tallies={tallies} />,
      document.body,
    );
}

const connection = connect<OverlayView>(keyInLink(), {
  link(link) {
    // A dropped connection shows nothing: the audience need not know, and the countdowns run on.
    const reply = link.state === 'refused' ? link.reply : undefined;
    if (reply === refusal) return;
    refusal = reply;
    draw();
  },
  message(message, ageMs) {
    if (message.type === 'view' || message.type === 'tally') {
      const fresh = message.type === 'view' ? message.view.polls : message.polls;
      // A poll that has closed stays on screen until its die lands, and keeps its last count.
      tallies = [
        ...fresh,
        ...tallies.filter(
          ({ id }) =>
            director.shown?.view.polls.some((poll) => poll.id === id) && !fresh.some((poll) => poll.id === id),
        ),
      ];
    }
    if (message.type === 'view' || message.type === 'replay') director.take(message, ageMs);
    else if (message.type === 'tally') draw();
    else if (message.type === 'reload') location.reload();
    else if (message.type === 'sound') playTest();
    else if (!document.hidden && ageMs < ASIDE_MS) {
      const id = ++asideCount;
      asides = [...asides, { ...message, id, at: performance.now() }].slice(-MOST_ASIDES);
      draw();
      setTimeout(() => {
        asides = asides.filter((aside) => aside.id !== id);
        draw();
      }, ASIDE_MS);
    }
  },
});

function checkVisible(): void {
  director.offScreen = document.hidden || !sourceVisible;
}

checkVisible();
document.addEventListener('visibilitychange', checkVisible);
window.addEventListener('obsSourceVisibleChanged', (event) => {
  sourceVisible = (event as CustomEvent).detail.visible;
  checkVisible();
});
window.addEventListener('obsStreamingStopped', () => connection.send('off air'));
window.addEventListener('hashchange', () => location.reload());
// A canvas does not fetch a font by itself.
for (const font of ['700 1em Cinzel', '600 1em "Barlow Semi Condensed"'])
  document.fonts.load(font).then(forgetSprites, () => {});
