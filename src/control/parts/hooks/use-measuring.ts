import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';

/** Runs `measure` after each drawing, and whenever the window or a font changes what fits. */
export function useMeasuring(measure: () => void): void {
  const latest = useRef(measure);
  latest.current = measure;
  useLayoutEffect(measure);
  useEffect(() => {
    const again = (): void => latest.current();
    addEventListener('resize', again);
    document.fonts.addEventListener('loadingdone', again);
    return () => {
      removeEventListener('resize', again);
      document.fonts.removeEventListener('loadingdone', again);
    };
  }, []);
}
