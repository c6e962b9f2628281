import type { EpisodeView } from '../../../protocol/wire.ts';

export function longDate(at: number): string {
  return new Date(at).toLocaleDateString([], { dateStyle: 'long' });
}

export function dateAndTime(at: number): string {
  return new Date(at).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
}

export function nameOfEpisode({ number, title }: Pick<EpisodeView, 'number' | 'title'>): string {
  return `Episode ${number}${title && `: ${title}`}`;
}
