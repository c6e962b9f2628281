import type { Answer } from '../../protocol/wire.ts';
import { t } from './words.ts';

/** Any photo as a JPEG of that size, cut from near the top, where faces are. */
export async function shrink(file: File, width: number, height: number): Promise<string> {
  const picture = await createImageBitmap(file);
  const scale = Math.max(width / picture.width, height / picture.height);
  const [across, down] = [picture.width * scale, picture.height * scale];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.imageSmoothingQuality = 'high';
  pen.fillStyle = '#1d1718';
  pen.fillRect(0, 0, width, height);
  pen.drawImage(picture, (width - across) / 2, (height - down) / 6, across, down);
  return canvas.toDataURL('image/jpeg', 0.88);
}

/** What the server takes, less room for the rest of the request. */
const MOST_CHARACTERS = 250_000;

/** The whole picture, see-through where it was, and as large up to `longest` pixels as can be sent. */
export async function whole(file: File, longest: number): Promise<string> {
  const picture = await createImageBitmap(file);
  for (let scale = Math.min(1, longest / Math.max(picture.width, picture.height)); ; scale *= 0.8) {
    const [width = 1, height = 1] = [picture.width, picture.height].map((length) => Math.ceil(length * scale));
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
    pen.imageSmoothingQuality = 'high';
    pen.drawImage(picture, 0, 0, width, height);
    const url = canvas.toDataURL('image/webp', 0.9);
    if (url.length <= MOST_CHARACTERS) return url;
  }
}

export function notAPicture({ name }: File): Answer {
  return { ok: false, reply: t('parts.nameNotPicture', { name }) };
}
