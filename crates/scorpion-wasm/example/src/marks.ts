// What advice points at on the table.

import type { Card, Layout } from "../scorpion/index.js";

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
