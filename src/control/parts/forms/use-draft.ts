import { createContext } from 'preact';
import { useContext, useState } from 'preact/hooks';

export type Values = Record<string, unknown>;

/** The title of the sheet that a form is in. */
export const SheetTitle = createContext('');

const drafts = new Map<string, Values>();

interface Draft {
  edits: Values;
  /** They were typed before this form was opened. */
  restored: boolean;
  /** Only a form with typing in it is worth keeping, and then it is kept whole. */
  edit(key: string, value: unknown, typed: boolean): void;
  /** With `sent`, only those edits go: more may have been typed while they were on their way. */
  clear(sent?: Values): void;
}

/** A form's edits. They outlast its sheet or its tab, either of which the game may take away at any time. */
export function useDraft(name: string): Draft {
  const place = `${useContext(SheetTitle)} ${name}`;
  const [edits, setEdits] = useState(drafts.get(place) ?? {});
  const [restored, setRestored] = useState(drafts.has(place));
  return {
    edits,
    restored,
    edit(key, value, typed) {
      if (typed || drafts.has(place)) drafts.set(place, { ...edits, ...drafts.get(place), [key]: value });
      setEdits((edits) => ({ ...edits, [key]: value }));
    },
    clear(sent) {
      const unsent = (all: Values): Values =>
        Object.fromEntries(Object.entries(all).filter(([key, value]) => sent && sent[key] !== value));
      const left = unsent(drafts.get(place) ?? {});
      if (Object.keys(left).length > 0) drafts.set(place, left);
      else drafts.delete(place);
      setEdits(unsent);
      setRestored(false);
    },
  };
}
