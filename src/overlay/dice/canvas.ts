export type Colour = [number, number, number];

export function penFor(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  // This keeps the canvas off the GPU, which OBS may not have, and which the game being streamed is using.
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('No canvas');
  return pen;
}

const sprites = new Map<string, HTMLCanvasElement>();
const MOST_SPRITES = 150;

/** A square picture, drawn once. The pen runs from -1 to 1 each way. */
export function sprite(name: string, size: number, draw: (pen: CanvasRenderingContext2D) => void): HTMLCanvasElement {
  let canvas = sprites.get(name);
  if (!canvas) {
    canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
    const pen = penFor(canvas);
    pen.setTransform(size / 2, 0, 0, size / 2, size / 2, size / 2);
    draw(pen);
    if (sprites.size >= MOST_SPRITES) sprites.clear();
    sprites.set(name, canvas);
  }
  return canvas;
}

/** Letters drawn before their font arrived must be drawn again. */
export function forgetSprites(): void {
  sprites.clear();
}

/** Any CSS colour as red, green and blue. */
export function colourOf(css: string): Colour {
  const swatch = sprite(css, 1, (pen) => {
    pen.fillStyle = css;
    pen.fillRect(-1, -1, 2, 2);
  });
  const [red = 0, green = 0, blue = 0] = penFor(swatch).getImageData(0, 0, 1, 1).data;
  return [red, green, blue];
}

export function disc(
  pen: CanvasRenderingContext2D,
  x: number,
  y: number,
  radius: number,
  fill: string | CanvasGradient,
): void {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** Centred text, `size` high. Fonts misbehave below a pixel, so it is set large and scaled down. */
export function letter(
  pen: CanvasRenderingContext2D,
  text: string,
  font: string,
  size: number,
  y: number,
  width: number,
): void {
  pen.save();
  pen.scale(size / 100, size / 100);
  pen.font = `700 100px ${font}`;
  pen.textAlign = 'center';
  pen.fillText(text, 0, (y * 100) / size + 35, (width * 100) / size);
  pen.restore();
}
