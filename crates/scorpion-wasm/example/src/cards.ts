// How cards look, and what a screen reader calls them.

import type { Card, Rank, Suit } from "../scorpion/index.js";
import { create } from "./dom.js";

export const SUITS: Record<Suit, { name: string; symbol: string; color: string }> = {
  C: { name: "clubs", symbol: "♣\uFE0E", color: "black" },
  D: { name: "diamonds", symbol: "♦\uFE0E", color: "red" },
  H: { name: "hearts", symbol: "♥\uFE0E", color: "red" },
  S: { name: "spades", symbol: "♠\uFE0E", color: "black" },
};

const RANKS: Rank[] = ["K", "Q", "J", "T", "9", "8", "7", "6", "5", "4", "3", "2", "A"];
const RANK_NAMES: Record<string, string> = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };

const suitOf = (card: string): (typeof SUITS)[Suit] => SUITS[card.charAt(1) as Suit];
const rankOf = (card: string): string => card.charAt(0).replace("T", "10");

export function cardName(card: string): string {
  return `${RANK_NAMES[card.charAt(0)] ?? card.charAt(0)} of ${suitOf(card).name}`;
}

const NOTATION = /\b[2-9TJQKA][CDHS]\b/g;

/** A sentence of the library with suit symbols in place of its notation. */
export function withSymbols(sentence: string): string {
  return sentence.replace(NOTATION, (card) => rankOf(card) + suitOf(card).symbol);
}

/** A sentence of the library with its cards spelt out. */
export function withNames(sentence: string): string {
  return sentence.replace(NOTATION, cardName);
}

/** A suit from King to Ace. */
export function wholeSuit(suit: Suit): Card[] {
  return RANKS.map((rank): Card => `${rank}${suit}`);
}

export function createFace(card: Card): HTMLElement {
  const { symbol, color } = suitOf(card);
  const index = create(
    "span",
    "index",
    create("span", "", rankOf(card)),
    create("span", "", symbol),
  );
  const face = create("button", `card ${color}`, index, create("span", "pip", symbol));
  face.dataset.card = card;
  return face;
}

export function createBacks(count: number): HTMLElement[] {
  return Array.from({ length: count }, () => create("span", "card back"));
}
