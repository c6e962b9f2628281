import type { EpisodeView } from '../../../protocol/wire.ts';
import { dateLocale, t } from '../words.ts';

export function longDate(at: number): string {
  return new Date(at).toLocaleDateString(dateLocale(), { dateStyle: 'long' });
}

export function dateAndTime(at: number): string {
  return new Date(at).toLocaleString(dateLocale(), { dateStyle: 'medium', timeStyle: 'short' });
}

export function nameOfEpisode({ number, title }: Pick<EpisodeView, 'number' | 'title'>): string {
  return t('past.episodeNumber', { number }) + (title && `: ${title}`);
}
