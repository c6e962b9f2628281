import { useEffect, useState } from 'preact/hooks';
import type { StateView } from '../../protocol/wire.ts';
import { connect, type Link } from '../../ui/connection.ts';
import { type LiveCard, liveCards } from '../../ui/countdown.ts';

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

export function useStream<View extends StateView>(key: string | null): { live: Live<View> | undefined; link: Link } {
  const [live, setLive] = useState<Live<View>>();
  const [link, setLink] = useState<Link>({ state: 'live' });
  useEffect(() => {
    let grace: number | undefined;
    const connection = connect<View>(key, {
      link(link) {
        if (link.state === 'offline') {
          grace ??= window.setTimeout(() => setLink(link), GRACE_MS);
          return;
        }
        clearTimeout(grace);
        grace = undefined;
        setLink(link);
      },
      message(message, ageMs) {
        if (message.type !== 'view') return;
        setLive({
          view: message.view,
          cards: liveCards(message.view, ageMs),
          sentAt: performance.now() - ageMs,
          now: message.now,
        });
      },
    });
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
