/** The widest name that the smallest card holds. */
export const BRIEF_WIDTH = 12;

/** In letters. One of Chinese, Japanese or Korean is as wide as two, and so nearly is a W. */
export const widthOf = (text: string): number =>
  text.replace(/[\u2e80-\ud7ff]/g, '..').replace(/[MW]{2}/g, '...').length;
