import { wordKey } from '../rules/core/model/text.ts';

/** One word of a command. */
export interface Word {
  text: string;
  /** As it is compared. */
  key: string;
  /** A comma follows, so a name cannot run on past it. */
  closed: boolean;
  /** The line from this word on, as it was typed. */
  onward: string;
}

const WORD = /([^\s,，、،]+?(?:[:=：](?=[+\-−]?\d)|(?=[\s,，、،]|$)))(\s*[,，、،])?/g;

export function wordsIn(line: string): Word[] {
  return [...line.matchAll(WORD)]
    .map(({ 1: text = '', 2: comma, index }) => ({
      text,
      key: wordKey(text.replace(/=$/, '')),
      closed: !!comma,
      onward: line.slice(index),
    }))
    .filter(({ key }) => !/^[@.…!?:;。]*$/.test(key));
}

export function textOf(words: readonly Word[]): string {
  return words.map(({ text }) => text).join(' ');
}

export function keyOf(words: readonly Word[]): string {
  return words.map(({ key }) => key).join(' ');
}
