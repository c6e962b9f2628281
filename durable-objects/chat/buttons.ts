import { type Locale, render } from '../../src/messages/render.ts';
import type { Answer } from '../../src/protocol/wire.ts';
import { SECOND } from '../../src/rules/core/model/limits.ts';
import type { Current } from '../storage/document.ts';
import type { StoredKey } from '../storage/records.ts';
import type { ChatCommands } from './commands.ts';
import type { Health } from './health.ts';
import { isReadyMade, type ReadyButtons } from './ready-buttons.ts';

const DOUBLE_PRESS_MS = 2 * SECOND;

/** Links that each give one fixed chat line or ready-made command, as the GM. */
export class Buttons {
  readonly #lastPresses: Map<string, { at: number; ok: boolean; reply: string }> = new Map();

  constructor(
    private readonly commands: ChatCommands,
    private readonly ready: ReadyButtons,
    private readonly health: Health,
    private readonly settings: Current<Locale>,
  ) {}

  press({ id, name, command: text = '' }: StoredKey, now: number): Answer {
    const last = this.#lastPresses.get(id);
    if (last && now - last.at < DOUBLE_PRESS_MS) return { ok: last.ok, reply: last.reply };
    const actor = { name, gm: true, plays: [] };
    const { ok, reply, code } = isReadyMade(text)
      ? this.ready.press(text, now)
      : this.commands.answer({ text, rights: 'rehearsal' }, actor, now).answer;
    this.#lastPresses.set(id, { at: now, ok, reply });
    this.health.heard({
      at: now,
      source: 'Button',
      name,
      role: 'gm',
      text: render(this.ready.labelOf(text) ?? text, this.settings.value),
      ok,
      code,
      reply,
    });
    return { ok, reply, code };
  }
}
