// What the table's parts are called, and its answers to what is not a move.

import { inLanguage } from "../language.js";

const en = {
  place: (column: number, row?: number) => `column ${column}${row ? `, row ${row}` : ""}`,
  exposed: "exposed",
  canMove: (columns: number[]) => `can move to column ${columns.join(" or ")}`,
  faceDown: "face down",
  knotted: "in the knot",
  named: "named in this step",
  column: (number: number, faceDown: number) => `Column ${number}, ${faceDown} face down`,
  emptyColumn: (number: number) => `Column ${number}, empty`,
  deal: "Deal the reserve",
  dealt: "The reserve is dealt",
  inReserve: (turn: number, card: string) => `card ${turn} is ${card}`,
  runs: "Finished runs",
  run: (number: number, king: string) => `Run ${number}, from the ${king}`,
  runStates: { cleared: "cleared", finished: "finished", open: "in play" },
  runKept: (column: number) => `Column ${column} is a finished run, which stays on the table`,

  staysFaceDown: "A face-down card turns up by itself once no card lies on it.",
  pickForColumn: (number: number) =>
    `Column ${number} is empty. Pick the card that is to go there.`,
  pickFirst: "Pick a card with the arrow keys first.",
  slotClears: "No single card goes there. A run from King to Ace leaves the table by itself.",
  slotCounts: "No card goes there. A slot fills when a column is one run from King to Ace.",
  notOnReserve: "No card goes on the reserve. Drop it on a column.",
};

const de: typeof en = {
  place: (column, row) => `Spalte ${column}${row ? `, Karte ${row}` : ""}`,
  exposed: "liegt frei",
  canMove: (columns) => `kann in Spalte ${columns.join(" oder ")}`,
  faceDown: "verdeckt",
  knotted: "im Knoten",
  named: "in diesem Schritt genannt",
  column: (number, faceDown) => `Spalte ${number}, ${faceDown} verdeckt`,
  emptyColumn: (number) => `Spalte ${number}, leer`,
  deal: "Reserve austeilen",
  dealt: "Die Reserve ist ausgeteilt",
  inReserve: (turn, card) => `Karte ${turn} ist ${card}`,
  runs: "Fertige Folgen",
  run: (number, king) => `Folge ${number}, ab ${king}`,
  runStates: { cleared: "abgelegt", finished: "fertig", open: "noch im Spiel" },
  runKept: (column) => `Spalte ${column} ist eine fertige Folge und bleibt liegen`,

  staysFaceDown: "Eine verdeckte Karte dreht sich von selbst um, sobald keine mehr auf ihr liegt.",
  pickForColumn: (number) => `Spalte ${number} ist leer. Wähle die Karte, die dorthin soll.`,
  pickFirst: "Wähle zuerst mit den Pfeiltasten eine Karte.",
  slotClears: "Dorthin kommt keine einzelne Karte. Eine Folge von König bis Ass geht von selbst.",
  slotCounts: "Dorthin kommt keine Karte. Das Feld zeigt, ob eine Spalte eine fertige Folge ist.",
  notOnReserve: "Auf die Reserve kommt keine Karte. Lege sie in eine Spalte.",
};

export const tableWords = inLanguage({ en, de });
