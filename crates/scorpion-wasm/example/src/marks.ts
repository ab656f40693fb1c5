// What advice points at on the table.

import { type Card, type Layout, type Move, type View, preview } from "../scorpion/index.js";

export interface Marks {
  hinted?: Card | "reserve";
  /** The numbers of the columns that the hinted or lifted card goes to. */
  targets?: number[];
  knot?: Card[];
  /** The cards that a sentence names. Each shows what it is, even face down or in the reserve. */
  named?: Card[];
  /** Where the hidden cards lie, to find those of `knot` and `named`. */
  layout?: Layout;
}

/** Points at the card of a move, and at the column that it goes to. */
export function moveMarks(view: View, move: Move): Marks {
  const [first] = preview(view, move);
  if (first?.type !== "moved") return { hinted: "reserve" };
  return { hinted: first.card, targets: [first.to] };
}
