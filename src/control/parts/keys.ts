// Streamers show their screens, so a key moves from the address bar to this device's storage at once.
const memory = new Map<string, string>();

export function recall(name: string): string {
  try {
    return memory.get(name) ?? localStorage.getItem(`peril ${name}`) ?? '';
  } catch {
    return '';
  }
}

export function remember(name: string, value: string): void {
  memory.set(name, value);
  try {
    localStorage.setItem(`peril ${name}`, value);
  } catch {
    // With storage blocked, the key lasts until the page is closed.
  }
}

export function streamId(): string {
  return new URLSearchParams(location.search).get('s')?.trim() ?? '';
}

export function takeKey(name: string, inLink: string): string {
  if (inLink) remember(name, inLink);
  history.replaceState(null, '', location.pathname + location.search);
  // Opening another link to the same page changes only the fragment.
  addEventListener('hashchange', () => location.reload());
  return recall(name);
}

export function enter(id: string, gmKey: string): void {
  location.assign(`/gm?s=${id}#${gmKey}`);
}
