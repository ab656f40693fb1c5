// A card in the player's hand, with all the cards on it.

import type { Point } from "./double-tap.js";
import { NUMBER_HEIGHT } from "./layout.js";
import type { Table } from "./table.js";

/** How much of a card's width must be over a column that takes it. */
const ENOUGH_OVERLAP = 0.25;

export class Drag {
  readonly #pile: HTMLElement[];
  readonly #home: Element | null;

  /** The table has lifted the card. `grip` is where it is held, from its top left corner. */
  constructor(
    private readonly table: Table,
    private readonly card: HTMLElement,
    private readonly grip: Point,
    private readonly targets: number[],
  ) {
    this.#home = card.parentElement;
    this.#pile = [...table.columns.querySelectorAll<HTMLElement>(".lifted")];
  }

  moveTo(pointer: Point): void {
    const home = this.#home?.getBoundingClientRect() ?? new DOMRect();
    const x = pointer.x - this.grip.x - home.x - this.card.offsetLeft;
    const y = pointer.y - this.grip.y - home.y - this.card.offsetTop;
    for (const carried of this.#pile) carried.style.translate = `${x}px ${y}px`;
  }

  /** The reserve or the slots, if the pointer is over them. */
  pileAt(pointer: Point): Element | undefined {
    const under = document.elementsFromPoint(pointer.x, pointer.y);
    return under.find((element) => element.matches("#reserve, #cleared"));
  }

  /** The number of the column that the card is meant for, unless that is its own or none. */
  columnAt(pointer: Point): number | null {
    const all = this.table.columns.getBoundingClientRect();
    if (pointer.y < all.top - NUMBER_HEIGHT || pointer.y > all.bottom) return null;

    // The outer columns have no neighbour to mistake them for, so they reach half a card further.
    const width = this.card.offsetWidth;
    const isInReach = pointer.x > all.left - width / 2 && pointer.x < all.right + width / 2;
    if (!isInReach && this.pileAt(pointer)) return null;
    let left = pointer.x - this.grip.x;
    if (isInReach) left = Math.max(all.left, Math.min(left, all.right - width));
    const overlapped = [...this.table.columns.children]
      .map((column, index) => {
        const box = column.getBoundingClientRect();
        const overlap = Math.min(box.right, left + width) - Math.max(box.left, left);
        return { column, number: index + 1, overlap };
      })
      .filter(({ overlap }) => overlap > width * ENOUGH_OVERLAP)
      .sort((one, other) => other.overlap - one.overlap);
    const [most] = overlapped;
    if (!most || most.column === this.#home) return null;
    return (overlapped.find(({ number }) => this.targets.includes(number)) ?? most).number;
  }
}
