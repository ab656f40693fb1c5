// Puts card faces together from the parts in art/cards.svg.

import type { Card, Rank, Suit } from "../scorpion/index.js";
import { create, createSvg } from "./dom.js";

/** The ranks that German cards letter differently: Bube and Dame. */
const GERMAN_RANKS: Partial<Record<Rank, string>> = { J: "B", Q: "D" };
/** The picture under a card's index, in the units of its parts. */
const PICTURE = { width: 88, height: 104 };

/** The height of each pip in the two outer rows and in the middle one, from 0 (top) to 1. */
const PIPS: Partial<Record<Rank, { outer: number[]; middle: number[] }>> = {
  2: { outer: [], middle: [0, 1] },
  3: { outer: [], middle: [0, 1 / 2, 1] },
  4: { outer: [0, 1], middle: [] },
  5: { outer: [0, 1], middle: [1 / 2] },
  6: { outer: [0, 1 / 2, 1], middle: [] },
  7: { outer: [0, 1 / 2, 1], middle: [1 / 4] },
  8: { outer: [0, 1 / 2, 1], middle: [1 / 4, 3 / 4] },
  9: { outer: [0, 1 / 3, 2 / 3, 1], middle: [1 / 2] },
  T: { outer: [0, 1 / 3, 2 / 3, 1], middle: [1 / 6, 5 / 6] },
};

export const rankOf = (card: Card): Rank => card.charAt(0) as Rank;
export const suitOf = (card: Card): Suit => card.charAt(1) as Suit;

/** Puts the parts into the page. A reference to their file would fetch it again for each card. */
export async function loadArt(): Promise<void> {
  const response = await fetch("art/cards.svg");
  if (!response.ok) throw new Error(`${response.url} answers with status ${response.status}`);
  document.body.insertAdjacentHTML("beforeend", `<div hidden>${await response.text()}</div>`);
}

function part(name: string, attributes: Record<string, string | number> = {}): SVGElement {
  return createSvg("use", { href: `#${name}`, ...attributes });
}

function drawing(className: string, viewBox: string, ...parts: SVGElement[]): SVGElement {
  return createSvg("svg", { class: className, viewBox, "aria-hidden": "true" }, ...parts);
}

/** A pip by its centre. As on a printed card, those of the lower half are upside down. */
function pip(suit: Suit, x: number, y: number, size: number): SVGElement {
  const turn = y > PICTURE.height / 2 ? 180 : 0;
  const box = { x: x - size / 2, y: y - size / 2, width: size, height: size };
  return part(`suit-${suit}`, { ...box, transform: `rotate(${turn} ${x} ${y})` });
}

function pictureOf(card: Card): SVGElement[] {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  if (rank === "A") return [part("ace-ring"), pip(suit, 44, 49, 46)];
  const pips = PIPS[rank];
  if (!pips) return [part(`court-${rank}`), pip(suit, 10.5, 11, 13)];
  const row = (x: number, heights: number[]): SVGElement[] =>
    heights.map((height) => pip(suit, x, 13.5 + height * 77, pips.outer.length > 3 ? 21 : 23));
  return [...row(18, pips.outer), ...row(44, pips.middle), ...row(70, pips.outer)];
}

export function drawSuit(suit: Suit): SVGElement {
  return drawing("suit", "0 0 1 1", part(`suit-${suit}`));
}

/** The rank and the suit, which are all that shows of a covered card. */
export function drawIndex(face: Card): HTMLElement {
  const [rank, german] = [`rank-${rankOf(face)}`, GERMAN_RANKS[rankOf(face)]];
  const letters = german
    ? [part(rank, { lang: "en" }), part(`rank-${german}`, { lang: "de" })]
    : [part(rank)];
  const letter = drawing("rank", "0 0 20 20", ...letters);
  const index = create("span", "index", letter, drawSuit(suitOf(face)));
  index.dataset.face = face;
  return index;
}

export function drawFace(face: Card): HTMLElement {
  const picture = drawing("picture", `0 0 ${PICTURE.width} ${PICTURE.height}`, ...pictureOf(face));
  const front = create("span", "front", drawIndex(face), picture);
  front.dataset.face = face;
  return front;
}
