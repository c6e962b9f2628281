import { m } from '../../../src/messages/text.ts';
import { TwitchError } from '../../../src/twitch/app.ts';
import type { Destination } from '../../outbound/event-queue.ts';
import type { ChatListener } from '../source.ts';
import type { TwitchAccount } from './account.ts';

const MARKERS = 'Twitch markers';
const LONGEST = 140;

/** Marks each big moment in the broadcast's video, if the broadcaster has allowed that. */
export function twitchMarkers(account: TwitchAccount, health: ChatListener['health']): Destination[] {
  const { session, signIn } = account;
  if (!session || !signIn?.mayMark) return [];
  return [
    {
      id: 'twitch',
      // One for each change is enough: they would all fall at the same second.
      wanted: (events) => events.filter(({ type }) => !type.startsWith('episode.')).slice(0, 1),
      lost: () => health.set(MARKERS, 'idle', m('twitch.markersLost')),
      async send({ text }) {
        try {
          const description = [...text].slice(0, LONGEST).join('');
          await session.helix('user', 'POST', 'streams/markers', { user_id: session.userId, description });
          health.forget(MARKERS);
        } catch (error) {
          const status = error instanceof TwitchError ? error.status : 0;
          if (status === 404) health.set(MARKERS, 'idle', m('twitch.twitchMakesMarkers'));
          else account.fail(MARKERS, error);
          // Twitch cannot tell a second try from a second marker, so only what it plainly refused is tried again.
          if (status === 429 || status === 503) return 0;
        }
        return undefined;
      },
    },
  ];
}
