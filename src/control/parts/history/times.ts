export function longDate(at: number): string {
  return new Date(at).toLocaleDateString([], { dateStyle: 'long' });
}

export function dateAndTime(at: number): string {
  return new Date(at).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
}
