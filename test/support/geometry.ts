/** Runs in an overlay, and lists what does not fit. `least` is the smallest text allowed, and `room` the stage's own. */
export function misfits({ least, room }) {
  const faults = [];
  const boxOf = (element) => element.getBoundingClientRect();
  const isShown = (element) => getComputedStyle(element).visibility === 'visible' && boxOf(element).width > 0;
  const all = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
  const inside = (a, b) =>
    a.left > b.left - 1.5 && a.top > b.top - 1.5 && a.right < b.right + 1.5 && a.bottom < b.bottom + 1.5;
  const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const picture = new DOMRect(0, 0, innerWidth, innerHeight);
  const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });

  const lines = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const { parentElement: parent, data: text } = node;
    if (!text.trim() || !isShown(parent)) continue;
    let size = Number.parseFloat(getComputedStyle(parent).fontSize);
    for (let up = parent; up; up = up.parentElement) size *= new DOMMatrix(getComputedStyle(up).transform).a;
    if (size < least - 0.15) faults.push(`“${text}” is ${size.toFixed(1)} px`);
    // A font's box is taller than its ink.
    const inkOf = (from, to) => {
      const range = new Range();
      range.setStart(node, from);
      range.setEnd(node, to);
      return [...range.getClientRects()]
        .filter(({ width }) => width > 0.5)
        .map(({ x, y, width, height }) => new DOMRect(x, y + height / 2 - size * 0.35, width, size * 0.7));
    };
    // Japanese prose is rightly broken anywhere.
    for (const { segment, index, isWordLike } of segmenter.segment(text)) {
      const [first, ...rest] = isWordLike ? inkOf(index, index + segment.length) : [];
      const mayBreak = /[\u3000-\u9fff]/.test(segment) && !parent.closest('h2, bdi');
      if (!mayBreak && rest.some(({ y }) => Math.abs(y - first.y) > size / 2)) faults.push(`“${segment}” is broken`);
    }
    const holders = [picture];
    const plated = parent.closest('.seal') ? parent.closest('.part') : parent;
    for (let up = plated; up !== document.body; up = up.parentElement)
      if (up.matches('.plate, .part, .judgement, .result, li') || getComputedStyle(up).overflow !== 'visible')
        holders.push(boxOf(up));
    for (const box of inkOf(0, text.trimEnd().length)) {
      if (!holders.every((holder) => inside(box, holder))) faults.push(`“${text}” is cut`);
      for (const other of lines)
        if (other.parent !== parent && meet(box, other.box)) faults.push(`“${text}” is over “${other.text}”`);
      // A die's name is a tag on its lower edge.
      const pictures = all('.die, .coin, .medal').filter((one) => !one.contains(parent));
      if (pictures.some((one) => meet(box, boxOf(one)))) faults.push(`“${text}” is over a picture`);
      lines.push({ parent, text, box });
    }
  }

  const parts = all('.screen > .part > :not(.party), .party .plate');
  for (const [i, part] of parts.entries()) {
    if (!inside(boxOf(part), picture)) faults.push(`${part.className} leaves the picture`);
    for (const other of parts.slice(i + 1))
      if (meet(boxOf(part), boxOf(other))) faults.push(`${part.className} is over ${other.className}`);
  }
  for (const piece of all('.stage :is(.die, .coin)'))
    if (!inside(boxOf(piece), boxOf(piece.closest('section')))) faults.push('a die is cut');
  for (const stage of room ? all('.stage') : [])
    if (!inside(boxOf(stage), DOMRect.fromRect(room))) faults.push('the stage leaves its room');
  for (const card of all('.card')) {
    const foot = Math.max(...[...card.querySelectorAll(':scope > :not(.trim, .jolt)')].map((one) => boxOf(one).bottom));
    if (boxOf(card).bottom - foot > boxOf(card).height / 4) faults.push('a card is stretched');
  }
  return [...new Set(faults)];
}
