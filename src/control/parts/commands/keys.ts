// Streamers show their screens, so a key moves from the address bar to this device's storage at once.
import { t } from '../words.ts';

const memory = new Map<string, string>();

export const badLinkNote = (): string => t('parts.linkDoesNot');

/** `sessionStorage` is one tab's own. */
type Place = 'localStorage' | 'sessionStorage';

export function recall(name: string, place: Place = 'localStorage'): string {
  try {
    return memory.get(name) ?? window[place].getItem(`peril ${name}`) ?? '';
  } catch {
    return '';
  }
}

export function remember(name: string, value: string, place: Place = 'localStorage'): void {
  memory.set(name, value);
  try {
    window[place].setItem(`peril ${name}`, value);
  } catch {
    // With storage blocked, the key lasts until the page is closed.
  }
}

export function streamId(): string {
  return new URLSearchParams(location.search).get('s')?.trim() ?? '';
}

/**
 * The key that this tab is to use. A link's key replaces the device's only once `check` has passed it, so a link that was
 * cut short locks nobody out. `check` gives undefined if the server could not say.
 */
export async function takeKey(
  name: string,
  inLink: string,
  check: (key: string) => Promise<boolean | undefined>,
): Promise<{ key: string; badLink: boolean }> {
  history.replaceState(null, '', location.pathname + location.search);
  // Opening another link to the same page changes only the fragment.
  addEventListener('hashchange', () => location.reload());
  const held = recall(name, 'sessionStorage') || recall(name);
  const good = inLink && held && inLink !== held ? await check(inLink) : true;
  const key = (good !== false && inLink) || held;
  if (good && inLink) remember(name, key);
  remember(name, key, 'sessionStorage');
  return { key, badLink: good === false };
}

export function enter(id: string, gmKey: string): void {
  location.assign(`/gm?s=${id}#${gmKey}`);
}
