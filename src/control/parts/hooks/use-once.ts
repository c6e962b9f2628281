import { useRef, useState } from 'preact/hooks';
import { DOUBLE_TAP_MS } from '../steady.ts';

/** Runs work unless the last is still going or has only just ended, however slow the link. Also gives whether it is. */
export function useOnce(): [working: boolean, run: (work: () => unknown) => Promise<void>] {
  const [working, show] = useState(false);
  const going = useRef(false);
  const set = (on: boolean): void => {
    going.current = on;
    show(on);
  };
  return [
    working,
    async (work) => {
      if (going.current) return;
      set(true);
      try {
        await work();
      } finally {
        setTimeout(() => set(false), DOUBLE_TAP_MS);
      }
    },
  ];
}

/** The same for a form, which Enter submits as well as its button. */
export function useSubmit(work: (fields: FormData) => unknown): [working: boolean, onSubmit: (event: Event) => void] {
  const [working, once] = useOnce();
  return [
    working,
    (event) => {
      event.preventDefault();
      void once(() => work(new FormData(event.currentTarget as HTMLFormElement)));
    },
  ];
}
