// Fits the table into the room that it has. All lengths are in pixels.
//
// A column that is too long first closes up, then folds the middle of its runs, and at last goes on
// in another lane, as text does in a newspaper. Cards shrink only to make room for such a lane.

/** How much of a covered card must show. The middle of a run can be told from its ends. */
export type Need = "back" | "middle-of-run" | "read" | "hit";

export interface Room {
  width: number;
  height: number;
}

export interface CardSize {
  width: number;
  height: number;
  /** The height of the strip with the rank and the suit. */
  index: number;
  /** The space between two lanes. */
  gap: number;
}

/** Where a card lies in its column. */
export interface Place {
  lane: number;
  y: number;
  /** Less than a whole card where its lane is cut off. */
  height: number;
  /** How much of it shows. */
  showing: number;
  isFolded: boolean;
  /** Whether no card lies on it. */
  isExposed: boolean;
  /** Whether the column goes on in the next lane after this card. */
  endsLane: boolean;
}

export interface Layout {
  card: CardSize;
  /** Whether the reserve and the cleared runs stand beside the columns, and not above them. */
  isWide: boolean;
  columns: Place[][];
}

interface Spacing {
  step: number;
  folds: boolean;
}

const NARROWEST_CARD = 12;
/** The least target size of WCAG 2.2. */
const EASY_TO_HIT = 24;
/** Under a lane that is cut off, for the arrow to the next. */
const ARROW_HEIGHT = 14;
/** Above the columns, for their numbers. */
export const NUMBER_HEIGHT = 14;

export function arrange(columns: Need[][], room: Room, widestCard: number): Layout {
  const isWide = room.width > room.height * 1.1;
  for (let width = Math.floor(widestCard); ; width--) {
    const card = cardSize(width);
    const height = room.height - NUMBER_HEIGHT - (isWide ? 0 : card.height + 2 * card.gap);
    const places = columns.map((needs) => arrangeColumn(needs, card, height));
    const lanes = places.reduce((sum, column) => sum + laneCount(column), isWide ? 1 : 0);
    const fits = lanes * (width + card.gap) - card.gap <= room.width && card.height <= height;
    if (fits || width <= NARROWEST_CARD) return { card, isWide, columns: places };
  }
}

export function laneCount(column: Place[]): number {
  return (column.at(-1)?.lane ?? 0) + 1;
}

/** Gathers the cards from a row on into one pile, and uncovers the card that they lay on. */
export function withPileLifted(column: Place[], row: number, card: CardSize): Place[] {
  const [first, under] = [column[row], column[row - 1]];
  if (!first) return column;
  const places = column.slice(0, row);
  if (under) places[row - 1] = { ...under, isFolded: false, isExposed: true, endsLane: false };
  let y = first.y;
  for (const place of column.slice(row)) {
    places.push({ ...place, lane: first.lane, y, height: card.height, endsLane: false });
    y += place.showing;
  }
  return places;
}

function cardSize(width: number): CardSize {
  return {
    width,
    height: Math.round(width * 1.4),
    index: Math.round(Math.min(width * 0.44, 13 + width * 0.11)),
    gap: Math.round(Math.max(3, width * 0.2 - 7)),
  };
}

/** The roomiest spacing that takes no more lanes than the tightest. */
function arrangeColumn(needs: Need[], card: CardSize, height: number): Place[] {
  const tightest = flow(needs, card, height, { step: card.index, folds: true });
  for (const folds of [false, true]) {
    const least = folds ? card.index : Math.max(card.index, EASY_TO_HIT);
    for (let step = Math.round(card.index * 1.4); step >= least; step--) {
      const places = flow(needs, card, height, { step, folds });
      if (laneCount(places) <= laneCount(tightest)) return places;
    }
  }
  return tightest;
}

function flow(needs: Need[], card: CardSize, height: number, { step, folds }: Spacing): Place[] {
  const steps: Record<Need, number> = {
    back: Math.round(step * 0.36),
    "middle-of-run": step,
    read: step,
    hit: Math.max(step, Math.min(EASY_TO_HIT, card.height / 2)),
  };
  const places: Place[] = [];
  let [lane, y] = [0, 0];
  for (const [row, need] of needs.entries()) {
    const isExposed = row === needs.length - 1;
    // One folded card would look like none.
    const hasCompany = needs[row - 1] === need || needs[row + 1] === need;
    const isFolded = folds && need === "middle-of-run" && hasCompany;
    const showing = isExposed ? card.height : isFolded ? Math.round(step * 0.2) : steps[need];
    const previous = places.at(-1);
    if (previous && y + showing > height - (isExposed ? 0 : ARROW_HEIGHT)) {
      previous.endsLane = true;
      cutOff(places, lane, y);
      [lane, y] = [lane + 1, 0];
    }
    places.push({ lane, y, height: card.height, showing, isFolded, isExposed, endsLane: false });
    y += showing;
  }
  return places;
}

/** Ends the cards of a lane at its bottom, so that the last of them does not look exposed. */
function cutOff(places: Place[], lane: number, bottom: number): void {
  for (const place of places) {
    if (place.lane === lane) place.height = Math.min(place.height, bottom - place.y);
  }
}
