// The names of cards and moves.

import { type Card, type Face, type Move, type Rank, parseMove } from "../../scorpion/index.js";
import { rankOf, suitOf } from "../art.js";
import { inLanguage } from "../language.js";
import { type Sentence, said } from "../sentence.js";

const en = {
  suits: { C: "clubs", D: "diamonds", H: "hearts", S: "spades" },
  ranks: { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" } as Partial<Record<Rank, string>>,
  card: (rank: string, suit: string) => `${rank} of ${suit}`,
  places: ({ column, number }: Face) => ({
    column: `column ${String(column)}`,
    row: `column ${String(column)}, row ${String(number)}`,
    reserve: `reserve card ${String(number)}`,
    hidden: "hidden",
    cleared: "cleared",
    other: "another",
  }),
  deal: "dealing the reserve",
  onto: (card: Card, target: Card) => said`${{ card }} onto ${{ card: target }}`,
  toEmpty: (card: Card, column: number) => said`${{ card }} to column ${column}`,
};

const de: typeof en = {
  suits: { C: "Kreuz", D: "Karo", H: "Herz", S: "Pik" },
  ranks: { A: "Ass", T: "10", J: "Bube", Q: "Dame", K: "König" },
  card: (rank, suit) => `${suit}-${rank}`,
  places: ({ column, number }) => ({
    column: `Spalte ${String(column)}`,
    row: `Spalte ${String(column)}, Karte ${String(number)}`,
    reserve: `Reservekarte ${String(number)}`,
    hidden: "verdeckt",
    cleared: "abgelegt",
    other: "eine andere",
  }),
  deal: "das Austeilen der Reserve",
  onto: (card, target) => said`${{ card }} auf ${{ card: target }}`,
  toEmpty: (card, column) => said`${{ card }} in Spalte ${column}`,
};

export const cardWords = inLanguage({ en, de });

export function cardName(face: Card): string {
  const { card, ranks, suits } = cardWords();
  return card(ranks[rankOf(face)] ?? rankOf(face), suits[suitOf(face)]);
}

/** What tells a card from its twins, such as " (column 3)", or nothing if it has none. */
export function placeWords(face: Face): string {
  return face.place ? ` (${cardWords().places(face)[face.place]})` : "";
}

export function moveWords(move: Move): Sentence {
  const parts = parseMove(move);
  if (parts.type === "deal") return cardWords().deal;
  if (parts.type === "onto-card") return cardWords().onto(parts.card, parts.target);
  return cardWords().toEmpty(parts.card, parts.column);
}
