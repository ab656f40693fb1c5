// Turns pointers and keys on the columns into taps and drops.

import type { Card } from "../scorpion/index.js";
import type { Table } from "./table.js";

export interface Player {
  destinations(card: Card): number[];
  tap(card: Card): void;
  drop(card: Card, column: number): void;
}

/** How far a pointer travels, in pixels, before a tap becomes a drag. */
const DRAG_THRESHOLD = 6;

function faceAt(target: EventTarget | null): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>("[data-card]") : null;
}

const cardOf = (face: HTMLElement): Card => face.dataset.card as Card;
const facesIn = (column?: Element | null): HTMLElement[] => [
  ...(column?.querySelectorAll("button") ?? []),
];

export function listen(table: Table, player: Player): void {
  let wasDragged = false;

  table.columns.addEventListener("pointerdown", (event) => {
    wasDragged = false;
    const face = faceAt(event.target);
    if (face?.classList.contains("movable") && event.isPrimary && event.button === 0) {
      followDrag(table, player, face, event, () => (wasDragged = true));
    }
  });

  table.columns.addEventListener("click", (event) => {
    const face = faceAt(event.target);
    // A drag ends with a click of its own. One from the keyboard has no `detail`.
    if (face && !(wasDragged && event.detail > 0)) player.tap(cardOf(face));
  });

  table.columns.addEventListener("keydown", (event) => {
    const face = faceAt(event.target);
    if (!face || event.ctrlKey || event.metaKey || event.altKey) return;
    if (/^[1-9]$/.test(event.key)) {
      player.drop(cardOf(face), Number(event.key));
    } else if (event.key.startsWith("Arrow")) {
      event.preventDefault();
      neighbour(table, face, event.key)?.focus();
    }
  });
}

function followDrag(
  table: Table,
  player: Player,
  face: HTMLElement,
  start: PointerEvent,
  onDrag: () => void,
): void {
  const column = facesIn(face.parentElement);
  const pile = column.slice(column.indexOf(face));
  const targets = player.destinations(cardOf(face));
  const listening = new AbortController();
  let isDragging = false;
  const on = (
    type: "pointermove" | "pointerup" | "pointercancel",
    act: (event: PointerEvent) => void,
  ): void => {
    const forThisPointer = (event: PointerEvent): void => {
      if (event.pointerId === start.pointerId) act(event);
    };
    addEventListener(type, forThisPointer, { signal: listening.signal });
  };

  on("pointermove", ({ pageX, pageY }) => {
    const [x, y] = [pageX - start.pageX, pageY - start.pageY];
    isDragging ||= Math.hypot(x, y) > DRAG_THRESHOLD;
    if (!isDragging) return;
    onDrag();
    table.markTargets(targets);
    for (const carried of pile) {
      carried.classList.add("lifted");
      carried.style.translate = `${x}px ${y}px`;
    }
  });
  on("pointerup", () => {
    listening.abort();
    if (!isDragging) return;
    const number = columnUnder(table, face, targets);
    if (number === null) table.dropBack();
    else player.drop(cardOf(face), number);
  });
  on("pointercancel", () => {
    listening.abort();
    table.dropBack();
  });
}

/** The other column that a dragged card overlaps most, giving way to one that takes it. */
function columnUnder(table: Table, face: HTMLElement, targets: number[]): number | null {
  const { x, width } = face.getBoundingClientRect();
  const overlapped = [...table.columns.children]
    .map((column, index) => ({
      column,
      number: index + 1,
      gap: Math.abs(column.getBoundingClientRect().x - x),
    }))
    .filter(({ gap }) => gap < width * 0.8)
    .sort((one, other) => one.gap - other.gap);
  const chosen = overlapped.find(({ number }) => targets.includes(number)) ?? overlapped[0];
  return chosen && chosen.column !== face.parentElement ? chosen.number : null;
}

function neighbour(table: Table, face: HTMLElement, key: string): HTMLElement | undefined {
  const columns = [...table.columns.children].map(facesIn).filter((faces) => faces.length > 0);
  const index = columns.findIndex((faces) => faces.includes(face));
  const row = columns[index]?.indexOf(face) ?? 0;
  if (key === "ArrowUp" || key === "ArrowDown")
    return columns[index]?.[row + (key === "ArrowUp" ? -1 : 1)];
  const beside = columns.at((index + (key === "ArrowLeft" ? -1 : 1)) % columns.length);
  return beside?.[row] ?? beside?.at(-1);
}
