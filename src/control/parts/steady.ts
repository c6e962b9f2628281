// Nothing moves under the thumb. A control that was just tapped, or has just appeared, moved, been uncovered or changed
// its meaning, ignores a tap for a moment. This watches the page itself, so no control can be forgotten.

/** Longer than a double tap. */
export const DOUBLE_TAP_MS = 350;
/** What the user did not cause needs time to be noticed. */
const SURPRISE_MS = 700;
const OWN_DOING_MS = 200;

const CONTROLS = 'button, summary, label';
const places = new WeakMap<Element, string>();
const holds = new WeakMap<Element, { until: number; timer: number }>();
let actedAt = 0;

/** The style sheet takes pointer events away from it. */
function hold(control: Element, ms: number): void {
  const until = performance.now() + ms;
  const held = holds.get(control);
  if (held && held.until > until) return;
  clearTimeout(held?.timer);
  control.setAttribute('data-settling', '');
  holds.set(control, { until, timer: window.setTimeout(() => control.removeAttribute('data-settling'), ms) });
}

/** A tap on a text field does nothing by itself. */
function acts(control: Element): boolean {
  return (
    !(control instanceof HTMLLabelElement) ||
    /checkbox|radio|file|color/.test(control.control?.getAttribute('type') ?? '')
  );
}

function survey(holdMs: number): void {
  const dialog = document.querySelector('dialog[open]');
  const covers = [...(dialog ?? document).querySelectorAll('[data-covers]')].map((cover) => ({
    cover,
    box: cover.getBoundingClientRect(),
  }));
  for (const control of [...document.querySelectorAll<HTMLElement>(CONTROLS)].filter(acts)) {
    const { left, top, width, height } = control.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    const covered = covers.some(
      ({ cover, box }) => !cover.contains(control) && x > box.left && x < box.right && y > box.top && y < box.bottom,
    );
    // `data-is` says what a control means, where its words do not.
    const place = `${Math.round(left)} ${Math.round(top)} ${covered} ${dialog?.contains(control)} ${control.dataset.is ?? control.textContent}`;
    if (holdMs > 0 && places.get(control) !== place) hold(control, holdMs);
    places.set(control, place);
  }
}

function clicked(event: MouseEvent): void {
  const control = (event.target as Element).closest<HTMLElement>(CONTROLS);
  if (control instanceof HTMLButtonElement && control === document.activeElement && 'settling' in control.dataset) {
    // The keyboard's second Enter, which pointer events do not stop.
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  actedAt = performance.now();
  // `data-repeats` is for a control that is meant to be tapped again at once.
  if (control && acts(control) && !('repeats' in control.dataset)) hold(control, DOUBLE_TAP_MS);
}

export function steadyControls(): void {
  actedAt = performance.now();
  new MutationObserver(() => survey(performance.now() - actedAt < OWN_DOING_MS ? DOUBLE_TAP_MS : SURPRISE_MS)).observe(
    document.body,
    { subtree: true, childList: true, characterData: true, attributeFilter: ['open', 'data-is'] },
  );
  for (const type of ['scroll', 'resize']) addEventListener(type, () => survey(0), { capture: true, passive: true });
  addEventListener('click', clicked, true);
  addEventListener(
    'keydown',
    (event) => {
      actedAt = performance.now();
      if (event.repeat && event.key === 'Enter') event.preventDefault();
    },
    true,
  );
}
