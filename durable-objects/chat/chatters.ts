import { actorOf, type Chatter, type Pins, type Rights } from '../../src/chat/roles.ts';
import type { Settings } from '../../src/protocol/settings.ts';
import type { Actor } from '../../src/rules/core/model/command.ts';
import type { GameState } from '../../src/rules/core/model/state.ts';
import type { Current, Document } from '../storage/document.ts';

/** Who a chatter is to the game. A link holds to the first account that speaks under its login. */
export class Chatters {
  constructor(
    private readonly pins: Document<Pins>,
    private readonly settings: Current<Settings>,
  ) {}

  actorOf(chatter: Chatter, rights: Rights | 'rehearsal', table: GameState): Actor {
    const { actor, pinned } = actorOf(chatter, table, this.settings.value, this.pins.value, rights);
    if (Object.keys(pinned).length > 0) this.pins.update(pinned);
    return actor;
  }

  /** For a chatter who is not yet proved, and so must take no link. */
  wouldBe(chatter: Chatter, rights: Rights, table: GameState): Actor {
    return actorOf(chatter, table, this.settings.value, this.pins.value, rights).actor;
  }

  /** A GM who is struck off and named again may be another account by then. */
  settingsChanged(): void {
    const pins = Object.entries(this.pins.value);
    const { gms } = this.settings.value;
    const kept = pins.filter(([pin]) => !pin.startsWith('gm ') || gms.includes(pin.slice('gm '.length)));
    if (kept.length < pins.length) this.pins.set(Object.fromEntries(kept));
  }
}
