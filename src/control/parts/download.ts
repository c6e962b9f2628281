import type { Answer } from '../../protocol/wire.ts';

/** An OBS dock cancels every download, and tells the page nothing. */
export const IN_OBS = 'obsstudio' in window || /\bOBS\//.test(navigator.userAgent);
export const NO_DOWNLOADS: Answer = {
  ok: false,
  reply: 'OBS cannot save files. Open the GM page in a browser to do this.',
};

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
