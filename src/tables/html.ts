import { Parser } from 'htmlparser2';

const INLINE = /^(a|b|i|u|em|strong|span|code|sup|sub)$/;

/** The words of a scrap of HTML. Where a paragraph or a line ends, there is a new line. */
export function textOfHtml(html: string): string {
  let text = '';
  new Parser({
    ontext(words) {
      text += words;
    },
    onclosetag(name) {
      if (!INLINE.test(name)) text += '\n';
    },
  }).end(html);
  return text.trim();
}
