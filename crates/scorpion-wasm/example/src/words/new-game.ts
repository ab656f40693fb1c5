// What the dialog for a new game says.

import { ScorpionError } from "../../scorpion/index.js";
import { inLanguage } from "../language.js";
import { gameWords } from "./games.js";
import { apology } from "./play.js";

const en = {
  any: "Any",
  random: "random",
  down: "Face-down cards in each column",
  suchAs: (example: string) => `such as ${example}`,
  switches: {
    "late-reserve": "The reserve waits until no other move makes progress.",
    "keep-runs": "Finished runs stay on the table.",
    "no-reserve": "The reserve is dealt from the start.",
  } as Record<string, string>,
  modes: { classic: "Classic", forgiving: "Forgiving", open: "Open" },
  modeNotes: {
    classic: "The face-down cards stay as they were dealt.",
    forgiving:
      "If a move would lose, cards that you have not seen change places to save the game, where they can. Today’s deal never does this.",
    open: "Nothing is hidden: all 52 cards lie face up from the start.",
  },
  gradeNote: "Each deal of this difficulty can be won.",
  anyNote: "A plain shuffle, which may be impossible to win.",
  typedNote: "A number names one deal, whatever its difficulty.",
  rareNote: "These rules have hardly any deals of the greyed ones.",
  shuffling: "Shuffling…",
  badDeal: "That is not a deal number. Type digits alone, such as 3, or leave it empty.",
  tooRare: "These rules have hardly any deals of that difficulty. Please choose another.",
};

const de: typeof en = {
  any: "Egal",
  random: "zufällig",
  down: "Verdeckte Karten je Spalte",
  suchAs: (example) => `etwa ${example}`,
  switches: {
    "late-reserve": "Die Reserve wartet, bis kein anderer Zug weiterführt.",
    "keep-runs": "Fertige Folgen bleiben liegen.",
    "no-reserve": "Die Reserve ist von Anfang an ausgeteilt.",
  },
  modes: { classic: "Klassisch", forgiving: "Nachsichtig", open: "Offen" },
  modeNotes: {
    classic: "Die verdeckten Karten bleiben, wie sie ausgeteilt wurden.",
    forgiving:
      "Würde ein Zug verlieren, tauschen ungesehene Karten die Plätze, wenn das dein Spiel rettet. Im Tagesspiel geschieht das nie.",
    open: "Nichts ist verdeckt: Alle 52 Karten liegen von Anfang an offen.",
  },
  gradeNote: "Jedes Spiel dieser Stufe ist zu gewinnen.",
  anyNote: "Einfach gemischt, also vielleicht nicht zu gewinnen.",
  typedNote: "Eine Nummer steht für genau ein Spiel, gleich welcher Stufe.",
  rareNote: "Die grauen Stufen gibt es bei diesen Regeln kaum.",
  shuffling: "Die Karten werden gemischt …",
  badDeal: "Das ist keine Spielnummer. Gib nur Ziffern ein, etwa 3, oder lass das Feld leer.",
  tooRare: "Bei diesen Regeln gibt es kaum Spiele dieser Stufe. Bitte wähle eine andere.",
};

export const newGameWords = inLanguage({ en, de });

/** Why there is no deal. */
export function problemWords(error: unknown): string {
  if (!(error instanceof ScorpionError)) return apology(error);
  switch (error.code) {
    case "bad-deal-id":
      return newGameWords().badDeal;
    case "grade-too-rare":
      return newGameWords().tooRare;
    case "bad-rules":
      return gameWords().badRules(error.fault);
    default:
      return apology(error);
  }
}
