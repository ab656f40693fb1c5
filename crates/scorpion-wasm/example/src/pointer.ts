// Turns presses of a mouse, a finger or a pen into taps and drops.

import { type Card, parseRules } from "../scorpion/index.js";
import { WOBBLE, distance, isSecondTap, spendPress } from "./double-tap.js";
import { Drag } from "./drag.js";
import type { Notice } from "./notice.js";
import type { Session } from "./session.js";
import type { Table } from "./table.js";
import { tableWords as words } from "./words/table.js";

/** In pixels: a card follows a pointer that has gone this far, though it may still be a tap. */
const LIFT_DISTANCE = 4;

export function cardAt(target: EventTarget | null): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>("[data-card]") : null;
}

export const cardOf = (element: HTMLElement): Card => element.dataset.card as Card;

/** What to tell a player who tries a part of the table that does nothing, if it is one. */
function answerFor(target: EventTarget | null, { view }: Table): string {
  if (!(target instanceof HTMLElement || target instanceof SVGElement) || !view) return "";
  if (target.closest(".column .back")) return words().staysFaceDown;
  if (!target.closest("#cleared")) return "";
  return parseRules(view.rules).keepRuns ? words().slotCounts : words().slotClears;
}

/** Answers a tap on what is no card, and tells whether it did. An empty column waits for one. */
export function tapBeside(target: EventTarget | null, table: Table, notice: Notice): boolean {
  const isEmptyColumn = target instanceof HTMLElement && target.matches(".column:empty");
  const column = isEmptyColumn ? Number(target.dataset.number) : undefined;
  const answer = (): string => (column ? words().pickForColumn(column) : answerFor(target, table));
  if (!answer()) return false;
  if (column && column === table.pickedColumn) {
    notice.withdrawRemark();
  } else {
    notice.remark(answer);
    table.pickColumn(column);
  }
  return true;
}

/** A card goes to the column that the player picked for it, if they did. */
export function tapCard(card: Card, column: number | undefined, session: Session): void {
  if (column) session.drop(card, column);
  else session.tap(card);
}

export class Pointer {
  #isPressed = false;

  constructor(
    private readonly table: Table,
    private readonly session: Session,
    private readonly notice: Notice,
  ) {
    table.element.addEventListener("pointerdown", (event) => {
      const card = cardAt(event.target);
      if (!card || event.button !== 0 || this.#isPressed || !table.isPlayable) return;
      spendPress();
      this.#follow(card, event);
    });
    const click = (event: MouseEvent): void => {
      const card = cardAt(event.target);
      if (!table.isPlayable || isSecondTap(event)) event.stopPropagation();
      // A screen reader may click without a press.
      else if (card) tapCard(cardOf(card), table.pickedColumn, session);
      else tapBeside(event.target, table, notice);
    };
    table.element.addEventListener("click", click, { capture: true });
  }

  #follow(element: HTMLElement, press: PointerEvent): void {
    const { table, session, notice } = this;
    const card = cardOf(element);
    const { view, pickedColumn } = table;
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
      if (furthest <= WOBBLE && !isSecondTap(event)) {
        tapCard(card, pickedColumn, session);
        if (table.view !== view) spendPress(box);
      } else if (furthest > WOBBLE && column !== null) {
        session.drop(card, column);
      } else if (drag) {
        table.dropBack();
        if (pile) notice.remark(() => answerFor(pile, table) || words().notOnReserve);
      }
    };
    const ofThisPress = (act: (event: PointerEvent) => void) => (event: PointerEvent) => {
      if (event.pointerId !== press.pointerId) return;
      // A key or another tab may have changed the game under the player's hand.
      if (table.view === view) act(event);
      else cancel();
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
    addEventListener("keydown", cancelOnEscape, options);
    addEventListener("contextmenu", onMenu, options);
    addEventListener("blur", cancel, options);
  }
}
