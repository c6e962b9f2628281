import { type ComponentChild, render } from 'preact';
import { type Alignment, aligned, holds, type Rect } from './rects.ts';
import type { Search, Step } from './steps.ts';

export interface Order {
  /** All that its size turns on. It is fitted afresh only when this changes, or its rooms do. */
  key: unknown[];
  /** The best first. */
  rooms: Rect[];
  at: Alignment;
  search: Search;
  draw(step: Step): ComponentChild;
  /** With no room for it, it is left out. */
  optional?: boolean;
  /** It keeps its place for as long as that is still in its room. */
  steady?: boolean;
}

/** Fits one thing into a room, by drawing and measuring it. Nothing in it may be narrower than its longest word. */
export class Part {
  #box: Rect | undefined;
  #step: Step | undefined;
  #key: string | undefined;
  #rooms: string | undefined;

  constructor(private readonly element: HTMLElement) {}

  /** Gives the place that it has taken. */
  show(wanted: Order | false | undefined): Rect | undefined {
    const order = wanted || undefined;
    const key = JSON.stringify(order?.key);
    const rooms = JSON.stringify(order?.rooms);
    const box = this.#box;
    const stays = rooms === this.#rooms || (order?.steady && box && order.rooms.some((one) => holds(one, box)));
    if (key !== this.#key || !stays) {
      this.#box = order && this.#fit(order);
      this.#key = key;
      this.#rooms = rooms;
    }
    render(order && this.#box && this.#step && order.draw(this.#step), this.element);
    return this.#box;
  }

  #fit({ rooms, at, search, draw, optional }: Order): Rect | undefined {
    const { element } = this;
    const { style } = element;
    const fitsIn = (room: Rect): boolean =>
      search((step) => {
        this.#step = step;
        style.cssText = `--u:${step.unit}px;max-width:${Math.floor(room.width)}px`;
        render(draw(step), element);
        return element.offsetWidth <= room.width && element.offsetHeight <= room.height;
      });
    const room = rooms.find(fitsIn) ?? (optional ? undefined : rooms.at(-1));
    if (!room) return undefined;
    // In a room too small for even its barest form, it shrinks whole.
    const { offsetWidth, offsetHeight } = element;
    const scale = Math.min(1, room.width / offsetWidth, room.height / offsetHeight);
    const box = aligned(room, offsetWidth * scale, offsetHeight * scale, at);
    style.left = `${Math.round(box.x)}px`;
    style.top = `${Math.round(box.y)}px`;
    if (scale < 1) style.transform = `scale(${scale})`;
    return box;
  }
}
