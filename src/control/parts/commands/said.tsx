import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Glyph } from '../../../ui/glyph.tsx';
import { useCommands } from './commands.ts';
import { refusalOf } from './refusals.ts';

/** Long enough to read while talking. */
export function readingMs(text: string): number {
  return 6000 + 50 * text.length;
}

/** The answer to the last tap. A sheet makes the rest of the page inert, so while one is open it is said in there. */
export function Said({ inSheet = false }: { inSheet?: boolean }): VNode {
  const { said, say, sheetOpen } = useCommands();
  const answer = sheetOpen === inSheet ? said : undefined;
  useEffect(() => {
    if (!answer) return;
    const timer = setTimeout(() => say(undefined), readingMs(answer.reply));
    return () => clearTimeout(timer);
  }, [answer]);
  return (
    <div class="said" role="status" data-covers={inSheet || undefined}>
      {answer && (
        <button type="button" class={`message ${answer.ok ? 'done' : 'refused'}`} onClick={() => say(undefined)}>
          <Glyph icon={answer.ok ? 'check' : 'cross'} />
          <span>{answer.ok ? (answer.plain ?? answer.reply) : refusalOf(answer)}</span>
        </button>
      )}
    </div>
  );
}
