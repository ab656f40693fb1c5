// Turns presses of a mouse, a finger or a pen into taps and drops.

import type { Card } from "../scorpion/index.js";
import { Drag, type Point } from "./drag.js";
import type { Session } from "./session.js";
import type { Table } from "./table.js";

/** In pixels: a card follows a pointer that has gone this far... */
const LIFT_DISTANCE = 4;
/** ...but the press is still a tap if it never goes further than this. */
const WOBBLE = 14;
const DOUBLE_TAP_MS = 350;
/** How long after a press the click that the browser makes of it may come. */
const CLICK_DELAY_MS = 500;

export function cardAt(target: EventTarget | null): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>("[data-card]") : null;
}

export const cardOf = (element: HTMLElement): Card => element.dataset.card as Card;

const distance = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);

export class Pointer {
  #lastTap: PointerEvent | null = null;
  #lastRelease: PointerEvent | null = null;
  #isPressed = false;

  constructor(
    private readonly table: Table,
    private readonly session: Session,
  ) {
    table.columns.addEventListener("pointerdown", (event) => {
      const card = cardAt(event.target);
      if (card && event.button === 0 && !this.#isPressed) this.#follow(card, event);
    });
    // A screen reader may click without a press.
    table.columns.addEventListener("click", (event) => {
      const card = cardAt(event.target);
      const sinceRelease = event.timeStamp - (this.#lastRelease?.timeStamp ?? -Infinity);
      if (card && sinceRelease > CLICK_DELAY_MS) session.tap(cardOf(card));
    });
  }

  #follow(element: HTMLElement, press: PointerEvent): void {
    const { table, session } = this;
    const card = cardOf(element);
    const view = table.view;
    const box = element.getBoundingClientRect();
    const grip = { x: press.x - box.x, y: press.y - box.y };
    let drag: Drag | null = null;
    let furthest = 0;
    let isSecondTap = this.#repeatsLastTap(press);

    const listening = new AbortController();
    const options = { signal: listening.signal };
    const end = (): void => {
      this.#isPressed = false;
      listening.abort();
    };
    const cancel = (): void => {
      end();
      if (drag && table.view === view) table.dropBack();
    };
    const move = (event: PointerEvent): void => {
      furthest = Math.max(furthest, distance(event, press));
      if (furthest > LIFT_DISTANCE) drag ??= new Drag(table, element, grip, session.lift(card));
      drag?.moveTo(event);
    };
    const release = (event: PointerEvent): void => {
      move(event);
      end();
      const column = drag?.columnAt(event) ?? null;
      if (furthest <= WOBBLE && !isSecondTap) {
        this.#lastTap = event;
        session.tap(card);
      } else if (furthest > WOBBLE && column !== null) {
        session.drop(card, column);
      } else if (drag) {
        table.dropBack();
      }
    };
    const ofThisPress = (act: (event: PointerEvent) => void) => (event: PointerEvent) => {
      if (event.pointerId !== press.pointerId) return;
      // A key or another tab may have changed the game under the player's hand.
      if (table.view === view) act(event);
      else cancel();
    };
    const noteRelease = (event: PointerEvent): void => {
      this.#lastRelease = event;
    };
    const countClicks = ({ detail }: MouseEvent): void => {
      isSecondTap ||= detail > 1;
    };
    const cancelOnEscape = ({ key }: KeyboardEvent): void => {
      if (key === "Escape") cancel();
    };

    this.#isPressed = true;
    addEventListener("pointerup", noteRelease, { once: true });
    addEventListener("pointermove", ofThisPress(move), options);
    addEventListener("pointerup", ofThisPress(release), options);
    addEventListener("pointercancel", ofThisPress(cancel), options);
    addEventListener("mousedown", countClicks, options);
    addEventListener("keydown", cancelOnEscape, options);
    addEventListener("contextmenu", cancel, options);
    addEventListener("blur", cancel, options);
  }

  /** The first tap has moved the card, so the second of a double tap lands on another. */
  #repeatsLastTap(press: PointerEvent): boolean {
    const last = this.#lastTap;
    if (!last || press.timeStamp - last.timeStamp > DOUBLE_TAP_MS) return false;
    return distance(press, last) <= (press.pointerType === "mouse" ? LIFT_DISTANCE : WOBBLE);
  }
}
