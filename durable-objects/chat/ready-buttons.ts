// The ready-made buttons: those that every table needs, and those of the rule set in play.

import { THE_GM } from '../../src/chat/roles.ts';
import type { Settings } from '../../src/protocol/settings.ts';
import type { Answer, ReadyButton } from '../../src/protocol/wire.ts';
import type { Command } from '../../src/rules/core/model/command.ts';
import { commandOf, labelOf } from '../../src/rules/core/views/buttons.ts';
import { rulesOf } from '../../src/rules/registry.ts';
import type { Cues } from '../delivery/cues.ts';
import type { Executor } from '../game/executor.ts';
import type { Ledger } from '../game/ledger.ts';
import type { Document } from '../storage/store.ts';

/** A key's command that starts so names a ready-made button, and is no chat line. */
const MARK = 'button:';

interface Parts {
  ledger: Pick<Ledger, 'game'>;
  executor: Pick<Executor, 'execute'>;
  cues: Cues;
  settings: Document<Settings>;
}

interface Action extends ReadyButton {
  press(now: number): Answer;
}

export function isReadyMade(command: string): boolean {
  return command.startsWith(MARK);
}

export class ReadyButtons {
  constructor(private readonly parts: Parts) {}

  get all(): ReadyButton[] {
    return this.#actions.map(({ command, label }) => ({ command, label }));
  }

  labelOf(command: string): string | undefined {
    return isReadyMade(command)
      ? (this.all.find((one) => one.command === command)?.label ?? 'A button of other rules')
      : undefined;
  }

  press(command: string, now: number): Answer {
    const action = this.#actions.find((action) => action.command === command);
    return action?.press(now) ?? { ok: false, code: 'unknown_command', reply: 'That button belongs to other rules.' };
  }

  get #actions(): Action[] {
    const { ledger, executor, cues, settings } = this.parts;
    const { table, clock } = ledger.game;
    const give = (command: Command, now: number): Answer => executor.execute({ command, actor: THE_GM }, now).answer;
    const action = (id: string, label: string, press: Action['press']): Action => ({
      command: MARK + id,
      label,
      press,
    });
    return [
      action('replay', 'Replay the last moment', (now) => cues.play('replay', undefined, now)),
      action('hide', 'Hide or show the overlay', () => {
        const overlayHidden = !settings.value.overlayHidden;
        settings.set({ ...settings.value, overlayHidden });
        return { ok: true, reply: overlayHidden ? 'The overlay is hidden.' : 'The overlay is showing.' };
      }),
      action('pause', 'Pause or resume the clock', (now) =>
        give({ verb: clock.paused ? 'resume' : 'pause', args: {} }, now),
      ),
      action('undo', 'Undo', (now) => give({ verb: 'undo', args: {} }, now)),
      ...rulesOf(table).controls.buttons.map((button) =>
        action(button.id, labelOf(button), (now) => {
          const command = commandOf(button, table);
          return 'ok' in command ? command : give(command, now);
        }),
      ),
    ];
  }
}
