// The keyboard.

import { byId } from "./dom.js";
import type { Notice } from "./notice.js";
import { cardAt, cardOf, tapBeside, tapCard } from "./pointer.js";
import type { Session } from "./session.js";
import type { Table } from "./table.js";
import { tableWords } from "./words/table.js";

/** The id of the button that each key presses. */
const SHORTCUTS: Record<string, string> = { d: "reserve", u: "undo", r: "redo", h: "hint" };

export function listenToKeys(table: Table, session: Session, notice: Notice): void {
  addEventListener("keydown", (event) => {
    if (event.altKey || !table.isPlayable || document.querySelector("dialog[open]")) return;
    if (event.key === "Escape" && table.pickedColumn) notice.withdrawRemark();
    const isUsed = event.ctrlKey || event.metaKey ? editKey(event) : plainKey(event);
    if (isUsed) event.preventDefault();
  });

  /** Only the arrows, undo and redo go on while their key is held. */
  function plainKey({ key, target, repeat }: KeyboardEvent): boolean {
    if (table.focus.step(key)) return true;
    const card = cardAt(target);
    const column = table.view?.columns.find(({ number }) => String(number) === key);
    const shortcut = SHORTCUTS[key.toLowerCase()];
    const isOnTable = target instanceof Node && table.element.contains(target);
    const isPress = isOnTable && (key === "Enter" || key === " ");
    if (repeat && shortcut !== "undo" && shortcut !== "redo") return isPress;

    if (card && isPress) tapCard(cardOf(card), table.pickedColumn, session);
    else if (card && column) session.drop(cardOf(card), column.number);
    else if (column) notice.remark(() => tableWords().pickFirst);
    else if (isPress) return tapBeside(target, table, notice);
    else return press(shortcut);
    return true;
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
