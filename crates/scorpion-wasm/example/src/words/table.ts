// What the table's parts are called, and its answers to what is not a move.

import { inLanguage } from "../language.js";

const en = {
  place: (column: number, row?: number) => `column ${column}${row ? `, row ${row}` : ""}`,
  exposed: "exposed",
  canMove: "can move",
  faceDown: "face down",
  knotted: "in the knot",
  named: "named in this step",
  column: (number: number, faceDown: number) => `Column ${number}, ${faceDown} face down`,
  emptyColumn: (number: number) => `Column ${number}, empty`,
  deal: "Deal the reserve",
  dealt: "The reserve is dealt",
  inReserve: (turn: number, card: string) => `card ${turn} is ${card}`,
  runs: "Finished runs",
  run: (king: string) => `Run of the ${king}`,
  runStates: { cleared: "cleared", finished: "finished", open: "in play" },
};

const de: typeof en = {
  place: (column, row) => `Spalte ${column}${row ? `, Karte ${row}` : ""}`,
  exposed: "liegt frei",
  canMove: "kann bewegt werden",
  faceDown: "verdeckt",
  knotted: "im Knoten",
  named: "in diesem Schritt genannt",
  column: (number, faceDown) => `Spalte ${number}, ${faceDown} verdeckt`,
  emptyColumn: (number) => `Spalte ${number}, leer`,
  deal: "Reserve austeilen",
  dealt: "Die Reserve ist ausgeteilt",
  inReserve: (turn, card) => `Karte ${turn} ist ${card}`,
  runs: "Fertige Folgen",
  run: (king) => `Folge ab ${king}`,
  runStates: { cleared: "abgelegt", finished: "fertig", open: "noch im Spiel" },
};

export const tableWords = inLanguage({ en, de });
