// The ready-made buttons: those that every table needs, and those of the rule set in play.

import { THE_GM } from '../../src/chat/roles.ts';
import { render } from '../../src/messages/render.ts';
import { m, type Text } from '../../src/messages/text.ts';
import { answerOf, done } from '../../src/protocol/answers.ts';
import type { Settings } from '../../src/protocol/settings.ts';
import type { Answer, ReadyButton } from '../../src/protocol/wire.ts';
import type { Command } from '../../src/rules/core/model/command.ts';
import { refusal } from '../../src/rules/core/model/refusal.ts';
import { commandOf, labelOf } from '../../src/rules/core/views/buttons.ts';
import { rulesOf } from '../../src/rules/registry.ts';
import type { Cues } from '../game/cues.ts';
import type { Executor } from '../game/executor.ts';
import type { Ledger } from '../game/ledger.ts';
import type { Document } from '../storage/document.ts';

/** A key's command that starts so names a ready-made button, and is no chat line. */
const MARK = 'button:';

interface Parts {
  ledger: Pick<Ledger, 'game'>;
  executor: Pick<Executor, 'execute'>;
  cues: Cues;
  settings: Document<Settings>;
}

interface Action {
  command: string;
  label: Text;
  press(now: number): Answer;
}

export function isReadyMade(command: string): boolean {
  return command.startsWith(MARK);
}

export class ReadyButtons {
  constructor(private readonly parts: Parts) {}

  get all(): ReadyButton[] {
    return this.#actions.map(({ command, label }) => ({ command, label: render(label, this.parts.settings.value) }));
  }

  labelOf(command: string): Text | undefined {
    return isReadyMade(command)
      ? (this.all.find((one) => one.command === command)?.label ?? m('chat.buttonOtherRules'))
      : undefined;
  }

  press(command: string, now: number): Answer {
    const action = this.#actions.find((action) => action.command === command);
    return (
      action?.press(now) ??
      answerOf(refusal('unknown_command', m('chat.buttonBelongsOther')), this.parts.settings.value)
    );
  }

  get #actions(): Action[] {
    const { ledger, executor, cues, settings } = this.parts;
    const { table, clock } = ledger.game;
    const give = (command: Command, now: number): Answer => executor.execute({ command, actor: THE_GM }, now).answer;
    const action = (id: string, label: Text, press: Action['press']): Action => ({ command: MARK + id, label, press });
    return [
      action('replay', m('chat.replayLastMoment'), (now) =>
        answerOf(cues.play({ cue: 'replay' }, now), this.parts.settings.value),
      ),
      action('hide', m('chat.hideOrShow'), () => {
        const overlayHidden = !settings.value.overlayHidden;
        settings.update({ overlayHidden });
        return done(overlayHidden ? m('chat.overlayHidden') : m('chat.overlayShowing'), this.parts.settings.value);
      }),
      action('pause', m('chat.pauseOrResume'), (now) =>
        give({ verb: clock.paused ? 'resume' : 'pause', args: {} }, now),
      ),
      action('undo', m('chat.undo'), (now) => give({ verb: 'undo', args: {} }, now)),
      ...rulesOf(table).controls.buttons.map((button) =>
        action(button.id, labelOf(button), (now) => {
          const command = commandOf(button, table);
          return 'ok' in command ? answerOf(command, this.parts.settings.value) : give(command, now);
        }),
      ),
    ];
  }
}
