import { useEffect, useState } from 'preact/hooks';
import type { Message, StateView } from '../../../protocol/wire.ts';
import { connect, type Link } from '../../../ui/connection.ts';
import { type LiveCard, liveCards } from '../../../ui/countdown.ts';
import { browserLanguage, isSpeaking, speak } from '../words.ts';

/** A reconnection quicker than this is not worth alarming anyone over. */
const GRACE_MS = 1200;

export interface Live<View> {
  view: View;
  cards: LiveCard[];
  /** When the view was sent, on the page's steady timer. */
  sentAt: number;
  /** The server's time then. */
  now: number;
}

/** Sees each message first, and gives how long its view must wait for the dice. */
export type Player<View> = (message: Message<View>, ageMs: number) => number;

export function useStream<View extends StateView>(
  key: string | null,
  play?: Player<View>,
): { live: Live<View> | undefined; link: Link } {
  const [live, setLive] = useState<Live<View>>();
  const [link, setLink] = useState<Link>({ state: 'live' });
  useEffect(() => {
    let grace: number | undefined;
    let [received, shown] = [0, 0];
    const connection = connect<View>(
      key,
      {
        link(link) {
          // With no view to say what the campaign speaks, the browser's language must do.
          const tell = (): unknown =>
            link.state === 'live' || received > 0
              ? setLink(link)
              : speak(browserLanguage()).then(() => received === 0 && setLink(link));
          if (link.state === 'offline') {
            grace ??= window.setTimeout(tell, GRACE_MS);
            return;
          }
          clearTimeout(grace);
          grace = undefined;
          tell();
        },
        message(message, ageMs) {
          const waitMs = play?.(message, ageMs) ?? 0;
          if (message.type !== 'view') return;
          const { view, now } = message;
          const next = { view, cards: liveCards(view, ageMs), sentAt: performance.now() - ageMs, now };
          const n = ++received;
          const show = (): void => {
            if (n > shown) setLive(next);
            shown = Math.max(shown, n);
          };
          const inTime = (): unknown => (waitMs > 0 ? setTimeout(show, waitMs) : show());
          if (isSpeaking(view.language)) inTime();
          else void speak(view.language).then(inTime);
        },
      },
      !!key && !!play,
    );
    // A locked phone's socket may be dead and its timer stopped, so start afresh as soon as it is looked at.
    const renew = (): void => {
      if (!document.hidden) connection.renew();
    };
    const changes = ['visibilitychange', 'online', 'offline'];
    for (const change of changes) addEventListener(change, renew, true);
    return () => {
      for (const change of changes) removeEventListener(change, renew, true);
      connection.close();
    };
  }, [key]);
  return { live, link };
}

/** Keeps the screen on, where the browser allows it. */
export function useWakeLock(): void {
  useEffect(() => {
    const hold = (): void => {
      if (!document.hidden) navigator.wakeLock?.request('screen').catch(() => {});
    };
    hold();
    document.addEventListener('visibilitychange', hold);
    return () => document.removeEventListener('visibilitychange', hold);
  }, []);
}
