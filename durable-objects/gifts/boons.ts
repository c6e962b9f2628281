// V1: what is on offer.

import { commandFor } from '../../src/chat/boons.ts';
import { commandIn } from '../../src/chat/clean.ts';
import { type Locale, render, rendered } from '../../src/messages/render.ts';
import { headed, joined, m, type Text } from '../../src/messages/text.ts';
import { type Boon, type GiftKind, type GiftsView, LONGEST_BOON_NAME } from '../../src/protocol/gifts.ts';
import { Problem } from '../../src/protocol/schemas.ts';
import type { Settings } from '../../src/protocol/settings.ts';
import type { Notice } from '../../src/protocol/wire.ts';
import { type ReadyBoon, WHO } from '../../src/rules/core/model/command.ts';
import { nameKey } from '../../src/rules/core/model/text.ts';
import { readyBoons } from '../../src/rules/core/views/boons.ts';
import { rulesOf } from '../../src/rules/registry.ts';
import type { Ledger } from '../game/ledger.ts';
import type { Current, Document } from '../storage/document.ts';
import type { StoredBoon } from '../storage/documents.ts';

export function priceOf(kind: GiftKind, amount: number): Text {
  return m('gifts.price', { kind, amount });
}

export function titleOf({ title }: Pick<ReadyBoon, 'title'>, locale: Locale): string {
  return [...render(title, locale)].slice(0, LONGEST_BOON_NAME).join('').trim();
}

export class Boons {
  constructor(
    private readonly stored: Document<StoredBoon[]>,
    private readonly ledger: Pick<Ledger, 'game' | 'tables'>,
    private readonly settings: Current<Settings>,
  ) {}

  get all(): StoredBoon[] {
    return this.stored.value;
  }

  get ready(): ReadyBoon[] {
    return readyBoons(rulesOf(this.ledger.game.table), this.ledger.tables.titles);
  }

  get view(): Pick<GiftsView, 'boons' | 'ready'> {
    return {
      boons: this.all.map((boon) => ({ ...boon, cost: render(priceOf(boon.kind, boon.price), this.settings.value) })),
      ready: this.ready.map((one) => ({
        name: titleOf(one, this.settings.value),
        command: one.command,
        ask: !!one.ask,
      })),
    };
  }

  /** A bar for each goal. */
  get notices(): Notice[] {
    const look = { icon: 'heart', tone: 'gold' } as const;
    const goals = this.all.filter(({ goal }) => goal);
    return rendered(
      goals.map(({ name, kind, price, raised }) => ({
        ...{ ...look, label: name },
        meter: {
          ...look,
          label: m('gifts.unit', { kind }),
          value: Math.min(raised, price),
          max: price,
          style: 'bar' as const,
        },
      })),
      this.settings.value,
    );
  }

  /** For chat. */
  get offer(): Text {
    const items = this.all.map(({ name, kind, price, goal, raised }) =>
      headed(name, goal ? m('gifts.goalStands', { price: priceOf(kind, price), raised }) : priceOf(kind, price)),
    );
    if (items.length === 0) return m('gifts.noBoons');
    const named = this.all.some(({ command }) => command.includes(WHO));
    return m('gifts.onOffer', { named, list: joined(items, ' · ') });
  }

  has(...kinds: GiftKind[]): boolean {
    return this.all.some(({ kind }) => kinds.includes(kind));
  }

  called(name: string | null): StoredBoon | undefined {
    return this.all.find((boon) => boon.name === name);
  }

  /** A goal keeps what it has raised while it keeps its kind. */
  replace(given: Boon[]): void {
    const boons = given.map((boon, i): StoredBoon => {
      const typed = boon.command.replace(/\{ ?who ?\}/gi, WHO);
      const command = commandIn(typed, this.settings.value) ?? typed;
      const fault = this.#faultIn({ ...boon, command }, given.slice(0, i));
      if (fault) throw new Problem(400, 'bad_boon', headed(boon.name, fault));
      const was = this.all.find(({ goal, kind }) => goal && boon.goal && kind === boon.kind);
      return { ...boon, command, raised: was?.raised ?? 0 };
    });
    this.stored.set(boons);
  }

  raise({ name }: Boon, raised: number): void {
    this.stored.set(this.all.map((boon) => (boon.name === name ? { ...boon, raised } : boon)));
  }

  #faultIn({ name, kind, price, goal, command }: Boon, others: Boon[]): Text | undefined {
    const { table } = this.ledger.game;
    if (others.some((other) => nameKey(other.name) === nameKey(name))) return m('gifts.nameTaken');
    const rival = others.find(
      (other) => other.kind === kind && kind !== 'points' && (other.price === price || (other.goal && goal)),
    );
    if (rival) return m('gifts.rival', { name: rival.name });
    // One from other rules is left as it is, so that the rest can be saved.
    const read = this.all.some((old) => old.command === command) || commandFor(rulesOf(table), table, command);
    return read === true || read.ok ? undefined : read.reply;
  }
}
