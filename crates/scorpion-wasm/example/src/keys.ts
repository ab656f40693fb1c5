// The keyboard.

import { byId } from "./dom.js";
import { cardAt, cardOf } from "./pointer.js";
import type { Session } from "./session.js";
import type { Table } from "./table.js";

/** The id of the button that each key presses. */
const SHORTCUTS: Record<string, string> = { d: "reserve", u: "undo", r: "redo", h: "hint" };

export function listenToKeys(table: Table, session: Session): void {
  addEventListener("keydown", (event) => {
    if (event.altKey || document.querySelector("dialog[open]")) return;
    const isUsed = event.ctrlKey || event.metaKey ? editKey(event) : plainKey(event);
    if (isUsed) event.preventDefault();
  });

  function plainKey({ key, target, repeat }: KeyboardEvent): boolean {
    const card = cardAt(target);
    const column = table.view?.columns.find(({ number }) => String(number) === key);
    if (card && (key === "Enter" || key === " ")) {
      if (!repeat) session.tap(cardOf(card));
      return true;
    }
    if (card && column) {
      session.drop(cardOf(card), column.number);
      return true;
    }
    return table.focus.step(key) || press(SHORTCUTS[key.toLowerCase()]);
  }
}

function editKey({ key, shiftKey }: KeyboardEvent): boolean {
  const buttons: Record<string, string> = { z: shiftKey ? "redo" : "undo", y: "redo" };
  return press(buttons[key.toLowerCase()]);
}

function press(id: string | undefined): boolean {
  if (id) byId(id, HTMLButtonElement).click();
  return id !== undefined;
}
