// Pictures to post: a memorial for the fallen, and a card for an episode.

import paths from 'virtual:icons';
import type { Answer, CharacterHistory, Fallen, Recap } from '../../../protocol/wire.ts';
import { download, IN_OBS, noDownloads } from '../download.ts';
import { t } from '../words.ts';
import { longDate, nameOfEpisode } from './times.ts';

type Pen = CanvasRenderingContext2D;

const [WIDTH, HEIGHT] = [1600, 900];
const INK = { text: '#f1e8d4', muted: '#b3a794', gold: '#d9b25a' };
const DISPLAY = '700 1px Cinzel, serif';
const TEXT = '600 1px "Barlow Semi Condensed", sans-serif';

interface Passage {
  text: string;
  font: string;
  size: number;
  ink: string;
}

function wrapped(pen: Pen, text: string, width: number): string[] {
  const lines = [''];
  for (const { segment, isWordLike } of new Intl.Segmenter(undefined, { granularity: 'word' }).segment(text)) {
    const line = lines.pop() ?? '';
    const full = isWordLike && line !== '' && pen.measureText(line + segment).width > width;
    lines.push(...(full ? [line.trimEnd(), segment] : [line + segment]));
  }
  return lines;
}

/** Sets the passages one under another, in the middle of the card's height, as large as they fit. */
function write(pen: Pen, passages: Passage[], middle: number, width: number, scale: number = 1): void {
  const use = ({ font, size, ink }: Passage): void => {
    pen.font = font.replace('1px', `${size * scale}px`);
    pen.fillStyle = ink;
  };
  const lines = passages.flatMap((passage) => {
    use(passage);
    return wrapped(pen, passage.text, width).map((text, i) => ({
      ...passage,
      text,
      height: passage.size * scale * 1.15 + (i === 0 ? 26 * scale : 0),
      tooWide: pen.measureText(text).width > width + passage.size,
    }));
  });
  const height = lines.reduce((total, line) => total + line.height, 0);
  if (scale > 0.2 && (height > HEIGHT - 150 || lines.some(({ tooWide }) => tooWide))) {
    write(pen, passages, middle, width, scale * 0.93);
    return;
  }
  let y = (HEIGHT - height) / 2 - 24;
  pen.textAlign = 'center';
  for (const line of lines) {
    use(line);
    y += line.height;
    pen.fillText(line.text, middle, y);
  }
}

async function save(name: string, glow: string, draw: (pen: Pen) => unknown): Promise<Answer> {
  if (IN_OBS) return noDownloads();
  await Promise.all([DISPLAY, TEXT].map((font) => document.fonts.load(font).catch(() => {})));
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext('2d') as Pen;
  const light = pen.createRadialGradient(WIDTH * 0.3, HEIGHT * 0.4, 0, WIDTH / 2, HEIGHT / 2, WIDTH * 0.6);
  light.addColorStop(0, glow);
  light.addColorStop(1, '#0e0b0c');
  pen.fillStyle = light;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.strokeStyle = '#8a713c';
  for (const [inset, thickness] of [
    [28, 3],
    [40, 1],
  ] as const) {
    pen.lineWidth = thickness;
    pen.strokeRect(inset, inset, WIDTH - 2 * inset, HEIGHT - 2 * inset);
  }
  await draw(pen);
  const picture = await new Promise<Blob | null>((done) => canvas.toBlob(done));
  if (!picture) return { ok: false, reply: t('past.browserCouldNot') };
  download(`${name}.png`, picture);
  return { ok: true, reply: t('past.savedThePicture') };
}

async function drawLikeness(pen: Pen, { portrait }: CharacterHistory, x: number, radius: number): Promise<void> {
  const picture = Object.assign(new Image(), portrait && { src: portrait });
  const loaded = await picture.decode().then(
    () => true,
    () => false,
  );
  const disc = new Path2D();
  disc.arc(x, HEIGHT / 2, radius, 0, 2 * Math.PI);
  pen.fillStyle = '#0e0b0c';
  pen.fill(disc);
  pen.save();
  pen.clip(disc);
  pen.translate(x - radius, HEIGHT / 2 - radius);
  if (loaded) {
    pen.drawImage(picture, 0, 0, 2 * radius, 2 * radius);
  } else {
    pen.transform(radius / 380, 0, 0, radius / 380, radius * 0.33, radius * 0.33);
    pen.fillStyle = INK.gold;
    pen.fill(new Path2D(paths.candle));
  }
  pen.restore();
  pen.strokeStyle = INK.gold;
  pen.lineWidth = 8;
  pen.stroke(disc);
}

export function saveMemorial(campaign: string, history: CharacterHistory, { name, how, at }: Fallen): Promise<Answer> {
  const when = history.lines.find((line) => line.text === how)?.when ?? '';
  return save(t('past.memoryName', { name }), '#3a1216', async (pen) => {
    await drawLikeness(pen, history, 370, 240);
    const passages = [
      { text: t('past.inMemoryOf'), font: DISPLAY, size: 44, ink: INK.gold },
      { text: name, font: DISPLAY, size: 120, ink: INK.text },
      { text: how, font: TEXT, size: 48, ink: INK.text },
      { text: campaign, font: DISPLAY, size: 38, ink: INK.gold },
      {
        text: [when, longDate(at)].filter(Boolean).join(' · '),
        font: TEXT,
        size: 34,
        ink: INK.muted,
      },
    ];
    write(pen, passages, 1080, 840);
  });
}

export function saveEpisodeCard(campaign: string, recap: Recap): Promise<Answer> {
  const { number, title, startedAt, summary, lastTime, injuries } = recap;
  const lines = lastTime.length > 0 ? lastTime : injuries.slice(-3).map(({ text }) => text);
  const passages = [
    {
      text: title ? `${campaign} · ${nameOfEpisode({ number, title: '' })}` : campaign,
      font: DISPLAY,
      size: 44,
      ink: INK.gold,
    },
    { text: title || nameOfEpisode(recap), font: DISPLAY, size: 104, ink: INK.text },
    ...lines.map((text) => ({ text, font: TEXT, size: 46, ink: INK.text })),
    { text: `${longDate(startedAt)} · ${summary}`, font: TEXT, size: 34, ink: INK.muted },
  ];
  return save(t('past.campaignEpisodeNumber', { campaign, number }), '#2b1618', (pen) =>
    write(pen, passages, WIDTH / 2, 1360),
  );
}
