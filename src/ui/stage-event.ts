// How a page speaks to the overlay in its frame. An event is heard at once, so a tap that sends one may start sound.
import type { Message, OverlayView } from '../protocol/wire.ts';

export const STAGE_EVENT = 'peril';
export type StageEvent = Message<OverlayView> | 'alert';
