// What advice points at on the table.

import type { Card, Game, Knot } from "../scorpion/index.js";

export interface Marks {
  hinted?: Card | "reserve";
  /** The numbers of the columns that the hinted or lifted card goes to. */
  targets?: number[];
  knot?: Card[];
  /** The face-down cards of each column, to find those of the knot. */
  faceDown?: Card[][];
  /** Whether the face-down cards of the knot show what they are, which spoils another try. */
  reveals?: boolean;
}

export function knotMarks(game: Game, knot: Knot): Marks {
  const faceDown = game.layout().columns.map((column) => column.faceDown);
  return { knot: knot.cards, faceDown };
}
