// Turns presses of a mouse, a finger or a pen into taps and drops.

import { type Card, type View, parseRules } from "../scorpion/index.js";
import { byId } from "./dom.js";
import { Drag, type Point } from "./drag.js";
import type { Notice } from "./notice.js";
import type { Session } from "./session.js";
import type { Table } from "./table.js";
import { tableWords as words } from "./words/table.js";

/** In pixels: a card follows a pointer that has gone this far... */
const LIFT_DISTANCE = 4;
/** ...but the press is still a tap if it never goes further than this. */
const WOBBLE = 14;
const DOUBLE_TAP_MS = 500;
/** A finger's second tap may be nearly this far off. Cards that can move lie no closer together. */
const DOUBLE_TAP_DISTANCE = 24;
/** How long after a press the click that the browser makes of it may come. */
const CLICK_DELAY_MS = 500;

export function cardAt(target: EventTarget | null): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>("[data-card]") : null;
}

export const cardOf = (element: HTMLElement): Card => element.dataset.card as Card;

const distance = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);

const isIn = ({ left, right, top, bottom }: DOMRect, { x, y }: Point): boolean =>
  x >= left && x <= right && y >= top && y <= bottom;

/** What to tell a player who tries a part of the table that does nothing. */
export function answerFor(target: EventTarget | null, { view }: Table): string | null {
  if (!(target instanceof HTMLElement || target instanceof SVGElement) || !view) return null;
  if (target.closest(".column .back")) return words().staysFaceDown;
  if (target.matches(".column:empty")) return words().pickForColumn(Number(target.dataset.number));
  if (!target.closest("#cleared")) return null;
  return parseRules(view.rules).keepRuns ? words().slotCounts : words().slotClears;
}

interface Tap {
  event: MouseEvent;
  /** The table as the tap left it. */
  view: View | null;
  /** Where the card lay, if it moved. What shows there now was not in sight to be aimed at. */
  vacated?: DOMRect;
}

export class Pointer {
  #lastTap: Tap | null = null;
  #lastRelease: PointerEvent | null = null;
  #isPressed = false;
  /** Whether the last press has been dealt with, so that its click must do nothing. */
  #isClickSpent = false;

  constructor(
    private readonly table: Table,
    private readonly session: Session,
    private readonly notice: Notice,
  ) {
    table.element.addEventListener("pointerdown", (event) => {
      if (event.button !== 0 || this.#isPressed) return;
      const card = cardAt(event.target);
      const isSecondTap = this.#repeatsLastTap(event);
      const answer = answerFor(event.target, table);
      this.#isClickSpent = card !== null || isSecondTap;
      if (card) this.#follow(card, event, isSecondTap);
      else if (answer && !isSecondTap) notice.remark(answer);
    });
    addEventListener("pointerup", (event) => {
      this.#lastRelease = event;
    });
    const dropSpentClick = (event: MouseEvent): void => {
      const sinceRelease = event.timeStamp - (this.#lastRelease?.timeStamp ?? -Infinity);
      const isOfPress = event.detail > 0 && sinceRelease <= CLICK_DELAY_MS;
      if (isOfPress && this.#isClickSpent) event.stopPropagation();
    };
    table.element.addEventListener("click", dropSpentClick, { capture: true });
    table.element.addEventListener("click", (event) => {
      const card = cardAt(event.target);
      // A screen reader may click without a press.
      if (card) session.tap(cardOf(card));
      // The button has dealt by now, and the second of a double tap may land on a card.
      else if (event.detail > 0 && byId("reserve", HTMLElement).contains(event.target as Node)) {
        this.#lastTap = { event, view: table.view };
      }
    });
  }

  #follow(element: HTMLElement, press: PointerEvent, isSecondTap: boolean): void {
    const { table, session, notice } = this;
    const card = cardOf(element);
    const view = table.view;
    const box = element.getBoundingClientRect();
    const grip = { x: press.x - box.x, y: press.y - box.y };
    let drag: Drag | null = null;
    let furthest = 0;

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
      if (!drag && furthest > LIFT_DISTANCE) {
        notice.withdrawRemark();
        drag = new Drag(table, element, grip, table.lift(card));
      }
      drag?.moveTo(event);
    };
    const release = (event: PointerEvent): void => {
      move(event);
      end();
      const column = drag?.columnAt(event) ?? null;
      const pile = furthest > WOBBLE ? drag?.pileAt(event) : undefined;
      if (furthest <= WOBBLE && !isSecondTap) {
        session.tap(card);
        this.#lastTap = { event, view: table.view, vacated: table.view === view ? undefined : box };
      } else if (furthest > WOBBLE && column !== null) {
        session.drop(card, column);
      } else if (drag) {
        table.dropBack();
        if (pile) notice.remark(answerFor(pile, table) ?? words().notOnReserve);
      }
    };
    const ofThisPress = (act: (event: PointerEvent) => void) => (event: PointerEvent) => {
      if (event.pointerId !== press.pointerId) return;
      // A key or another tab may have changed the game under the player's hand.
      if (table.view === view) act(event);
      else cancel();
    };
    const countClicks = ({ detail }: MouseEvent): void => {
      isSecondTap ||= detail > 1;
    };
    const cancelOnEscape = ({ key }: KeyboardEvent): void => {
      if (key === "Escape") cancel();
    };
    // A finger that rests on a card asks for no menu, though Android takes it so.
    const onMenu = (event: Event): void => {
      if (press.pointerType === "mouse") cancel();
      else event.preventDefault();
    };

    this.#isPressed = true;
    addEventListener("pointermove", ofThisPress(move), options);
    addEventListener("pointerup", ofThisPress(release), options);
    addEventListener("pointercancel", ofThisPress(cancel), options);
    addEventListener("mousedown", countClicks, options);
    addEventListener("keydown", cancelOnEscape, options);
    addEventListener("contextmenu", onMenu, options);
    addEventListener("blur", cancel, options);
  }

  /** The first tap has moved the card, so the second of a double tap lands on another. */
  #repeatsLastTap(press: PointerEvent): boolean {
    if (this.#lastTap?.view !== this.table.view) return false;
    const { event, vacated } = this.#lastTap;
    if (press.timeStamp - event.timeStamp > DOUBLE_TAP_MS) return false;
    if (press.pointerType === "mouse") return distance(press, event) <= WOBBLE;
    return distance(press, event) < DOUBLE_TAP_DISTANCE || (!!vacated && isIn(vacated, press));
  }
}
