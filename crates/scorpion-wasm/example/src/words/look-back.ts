// The words for looking back over a game.

import { inLanguage } from "../language.js";
import { type Sentence, said } from "../sentence.js";

const en = {
  title: "The moves of the game",
  previous: "Previous move",
  next: "Next move",
  done: "Done",
  playOn: "Play on from here",
  playBetter: "Play the better move",
  move: (number: number, count: number) => `Move ${number} of ${count}`,
  end: "After the last move",
  better: (move: Sentence) => said`Better was ${move}, which is marked.`,
  marks: {
    pending: "Judging it…",
    failed: "The search for its mark failed.",
    forced: "The only move.",
    best: "The best move.",
    good: "A good move.",
    risky: "Risky.",
    mistake: "A mistake, which lost the game.",
    "bad-luck": "It lost the game, by bad luck.",
    "too-late": "The game was lost already.",
  },
};

const de: typeof en = {
  title: "Die Züge des Spiels",
  previous: "Voriger Zug",
  next: "Nächster Zug",
  done: "Fertig",
  playOn: "Ab hier weiterspielen",
  playBetter: "Besseren Zug spielen",
  move: (number, count) => `Zug ${number} von ${count}`,
  end: "Nach dem letzten Zug",
  better: (move) => said`Besser war ${move}, wie markiert.`,
  marks: {
    pending: "Wird bewertet …",
    failed: "Die Bewertung ist fehlgeschlagen.",
    forced: "Der einzige Zug.",
    best: "Der beste Zug.",
    good: "Ein guter Zug.",
    risky: "Riskant.",
    mistake: "Ein Fehler, der das Spiel gekostet hat.",
    "bad-luck": "Das hat mit Pech das Spiel gekostet.",
    "too-late": "Das Spiel war schon verloren.",
  },
};

export const lookBackWords = inLanguage({ en, de });
