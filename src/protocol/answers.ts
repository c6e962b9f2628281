// Turning what a command or a request came to into the API's answer.

import { type Locale, type Rendered, render, rendered, type Wording } from '../messages/render.ts';
import type { Text } from '../messages/text.ts';
import type { DieWanted } from '../rules/core/model/dice.ts';
import type { Answer } from './wire.ts';

export interface Reply extends Omit<Answer, 'reply' | 'plain' | 'needs' | 'field'> {
  field?: { path: string; fault: Text } | undefined;
  reply: Text;
  needs?: DieWanted;
}

/** The same words without their advice on what to type, where that differs. */
export function plainOf(text: Text, words: string, locale: Locale): { plain?: string } {
  const plain = render(text, locale, { for: 'page' });
  return plain === words ? {} : { plain };
}

export function answerOf<Given extends Reply>(
  given: Given,
  locale: Locale,
  wording?: Wording,
): Rendered<Given> & Answer {
  const answer = rendered(given, locale, wording) as Answer;
  return Object.assign(answer, !wording && plainOf(given.reply, answer.reply, locale)) as Rendered<Given> & Answer;
}

export function done(reply: Text, locale: Locale): Answer {
  return answerOf({ ok: true, reply }, locale);
}
