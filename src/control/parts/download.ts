import type { Answer } from '../../protocol/wire.ts';
import { t } from './words.ts';

/** An OBS dock cancels every download, and tells the page nothing. */
export const IN_OBS = 'obsstudio' in window || /\bOBS\//.test(navigator.userAgent);
export const noDownloads = (): Answer => ({
  ok: false,
  reply: t('parts.obsCannotSave'),
});

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
