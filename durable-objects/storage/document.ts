import { Signal } from '../platform/signal.ts';
import type { Transactions } from './transactions.ts';

/** A value that others may read, and that is always the latest. */
export interface Current<Value> {
  readonly value: Value;
}

/** A stored value that is also kept in memory. */
export class Document<Value> implements Current<Value> {
  /** Emitted once the new value is stored. */
  readonly changed: Signal<[was: Value]> = new Signal();

  constructor(
    public value: Value,
    private readonly save: (value: Value) => void,
    private readonly transactions: Transactions,
  ) {}

  set(value: Value): void {
    const was = { value: this.value };
    this.save(value);
    this.value = value;
    this.transactions.ifRolledBack(() => Object.assign(this, was));
    this.transactions.afterwards(() => this.changed.emit(was.value));
  }

  update(changes: Partial<Value>): void {
    this.set({ ...this.value, ...changes });
  }
}
