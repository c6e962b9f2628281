import type { Answer } from '../../protocol/wire.ts';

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

export function notAPicture({ name }: File): Answer {
  return { ok: false, reply: `${name} is not a picture that this browser can open. Try a JPEG or a PNG.` };
}
