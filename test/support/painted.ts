/** Runs in the page. Matches the ink on each canvas against every label, written afresh, at the slants that a resting die can have. */
export function readDice(labelsByDie) {
  const SIZE = 48;
  /** The dark ink's shape, fitted to a square. */
  const shapeOf = (canvas, isInk) => {
    const { width } = canvas;
    const { data } = canvas.getContext('2d').getImageData(0, 0, width, width);
    const points = [];
    for (let i = 0; i < width * width; i++)
      if (data[i * 4 + 3] > 200 && isInk(data[i * 4], i % width, Math.floor(i / width)))
        points.push([i % width, Math.floor(i / width)]);
    const [left, top, right, bottom] = [Math.min, Math.max].flatMap((pick) =>
      [0, 1].map((axis) => points.reduce((best, point) => pick(best, point[axis]), points[0]?.[axis])),
    );
    const inked = new Set(points.map(String));
    const at = (i) => [
      left + Math.floor((((i % SIZE) + 0.5) * (right - left + 1)) / SIZE),
      top + Math.floor(((Math.floor(i / SIZE) + 0.5) * (bottom - top + 1)) / SIZE),
    ];
    return { points, cells: Array.from({ length: SIZE * SIZE }, (_, i) => inked.has(String(at(i)))) };
  };
  const written = new Map();
  const write = (label, slant, shear) => {
    const key = [label, slant, shear].join();
    if (!written.has(key)) {
      const canvas = Object.assign(document.createElement('canvas'), { width: 120, height: 120 });
      const pen = Object.assign(canvas.getContext('2d'), { font: '700 64px Cinzel', textAlign: 'center' });
      pen.translate(60, 60);
      pen.rotate(slant);
      pen.transform(1, 0, shear, 1, 0, 0);
      pen.fillText(label, 0, 22.4, 71.4);
      if (label === '6' || label === '9') pen.fillRect(-11, 28, 22, 4);
      written.set(key, shapeOf(canvas, () => true).cells);
    }
    return written.get(key);
  };
  const countBlots = (points) => {
    const left = new Set(points.map(String));
    const sizes = [];
    for (const start of points) {
      const blot = left.delete(String(start)) ? [start] : [];
      for (const [x, y] of blot)
        for (const next of [
          [x + 1, y],
          [x - 1, y],
          [x, y + 1],
          [x, y - 1],
        ])
          if (left.delete(String(next))) blot.push(next);
      sizes.push(blot.length);
    }
    // A large pip has a fleck of shade beside it.
    const largest = sizes.reduce((a, b) => Math.max(a, b), 0);
    return sizes.filter((size) => size > largest / 2).length;
  };
  const copies = [...document.querySelectorAll('.throw canvas')];
  return copies.map((canvas, i) => {
    // Only the result is fully inked once a die has settled.
    const { points, cells } = shapeOf(canvas, (red) => red < 62);
    const labels = labelsByDie[i];
    if (!labels) return String(countBlots(points));
    const likeness = (other) =>
      cells.filter((cell, at) => cell && other[at]).length / cells.filter((cell, at) => cell || other[at]).length;
    const slants = [-0.15, -0.075, 0, 0.075, 0.15].flatMap((slant) =>
      (labels.length === 4 ? [-0.25, 0, 0.25] : [0]).map((shear) => [slant, shear]),
    );
    const scores = labels.map((label) =>
      Math.max(...slants.map(([slant, shear]) => likeness(write(label, slant, shear)))),
    );
    return labels[scores.indexOf(Math.max(...scores))];
  });
}
