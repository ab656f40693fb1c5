// What the page says as moves are played, refused and taken back.

import { type Fault, type GameEvent, ScorpionError } from "../../scorpion/index.js";
import { inLanguage } from "../language.js";
import { type Sentence, counted, said } from "../sentence.js";
import { moveWords } from "./cards.js";

const en = {
  title: "Scorpion solitaire",
  opening: "Tap or drag a highlighted card.",
  forgiven: "That move could have lost, so some cards that you have not seen changed places.",
  otherTab: "The game went on in another tab.",
  deletedInOtherTab: "The game was deleted in another tab.",
  undo: "Undo",
  redo: "Redo",
  restart: "Restart: the cards lie as they were dealt",
  backTo: (number: number) => `Back to before move ${number}`,
  emptied: (column: number) => `Column ${column} is empty`,
  copied: "The link to this deal is copied.",
  notCopied: "To share this deal, copy the address of the page.",
  failed: "Sorry, that did not work. Please try again.",
  workerFailed: "The browser ended the search. Please try again, or reload the page.",
  noAnswer: "The search gave no answer in time. Please try again, or reload the page.",
  ok: "OK",

  canFinish: "The rest is a formality.",
  finish: "Finish",
  finishing: "The game finishes itself…",
  stop: "Stop",
  moves: (count: number) => `${counted(count, "move", "moves")}.`,
  won: (moves: number) => `You won in ${counted(moves, "move", "moves")}!`,
  overPar: (par: number) => `Par is ${par}, for a player who sees every card.`,
  underPar: (par: number) => `Par is ${par}, and you beat it!`,
  atPar: (par: number) => `Par is ${par}, and you made it.`,
  shortest: (par: number) => `Par is ${par}: there is no shorter win.`,

  event(it: GameEvent): Sentence {
    switch (it.type) {
      case "moved": {
        const move = it.count > 1 ? `and ${it.count - 1} more move` : "moves";
        return said`${{ card: it.card }} ${move} from column ${it.from} to ${it.to}`;
      }
      case "turned-up":
        return said`${{ card: it.card }} turns up in column ${it.column}`;
      case "turned-down":
        return said`${{ card: it.card }} turns face down in column ${it.column}`;
      case "dealt":
        return said`${{ card: it.card }} is dealt to column ${it.column}`;
      case "undealt":
        return said`${{ card: it.card }} goes back to the reserve from column ${it.column}`;
      case "cleared":
        return `A finished run leaves column ${it.column}`;
      case "restored":
        return `A finished run returns to column ${it.column}`;
    }
  },

  refusal(it: Fault | undefined): Sentence {
    const card = it && "card" in it ? { card: it.card } : "";
    const target = it && "target" in it ? { card: it.target } : "";
    switch (it?.type) {
      case "wrong-suit":
        return said`${card} cannot go on ${target}: the suits differ.`;
      case "wrong-rank":
        return said`${card} cannot go on ${target}, which is not one rank higher.`;
      case "colors-differ":
        return said`${card} cannot go on ${target}: the colours differ.`;
      case "colors-match":
        return said`${card} cannot go on ${target}: the colours must alternate.`;
      case "target-not-face-up":
        return said`${card} cannot go on ${target}, which is not face up.`;
      case "target-covered":
        return said`${card} cannot go on ${target}, which is covered.`;
      case "already-on-target":
        return said`${card} already lies on ${target}.`;
      case "target-in-same-column":
        return said`${card} cannot go on ${target}, which is in the same column.`;
      case "same-column":
      case "already-in-column":
        return said`${card} is already in column ${it.column}.`;
      case "only-king":
        return said`${card} cannot go to an empty column: only a King can.`;
      case "no-empty-column":
        return said`${card} can go only to an empty column, and there is none.`;
      case "no-target":
        return said`${card} has nowhere to go: no other column ends in a card that it fits.`;
      case "reserve-already-dealt":
        return "The reserve is already dealt.";
      case "no-reserve":
        return "These rules have no reserve.";
      case "reserve-too-early":
        return said`By these rules, the reserve waits while a move is left, such as ${moveWords(it.waiting)}.`;
      case "already-won":
        return "The game is already won.";
      case "too-many-moves":
        return "The game has as many moves as it can hold.";
      default:
        return "That move is not allowed.";
    }
  },
};

const de: typeof en = {
  title: "Scorpion-Patience",
  opening: "Tippe auf eine hervorgehobene Karte oder ziehe sie.",
  forgiven: "Der Zug hätte verlieren können. Darum haben ungesehene Karten die Plätze getauscht.",
  otherTab: "Das Spiel ging in einem anderen Tab weiter.",
  deletedInOtherTab: "Das Spiel wurde in einem anderen Tab gelöscht.",
  undo: "Zug zurückgenommen",
  redo: "Zug wiederholt",
  restart: "Neustart: Die Karten liegen wie am Anfang",
  backTo: (number) => `Zurück vor Zug ${number}`,
  emptied: (column) => `Spalte ${column} ist leer`,
  copied: "Der Link zu diesem Spiel ist kopiert.",
  notCopied: "Kopiere die Adresse der Seite, um dieses Spiel zu teilen.",
  failed: "Das hat leider nicht geklappt. Bitte versuche es noch einmal.",
  workerFailed: "Der Browser hat die Suche beendet. Versuche es erneut oder lade die Seite neu.",
  noAnswer: "Die Suche hat nicht rechtzeitig geantwortet. Versuche es erneut oder lade neu.",
  ok: "OK",

  canFinish: "Der Rest ist Formsache.",
  finish: "Zu Ende spielen",
  finishing: "Das Spiel spielt sich zu Ende …",
  stop: "Anhalten",
  moves: (count) => `${counted(count, "Zug", "Züge")}.`,
  won: (moves) => `Du hast in ${counted(moves, "Zug", "Zügen")} gewonnen!`,
  overPar: (par) => `Par ist ${par}, wenn man alle Karten sieht.`,
  underPar: (par) => `Par ist ${par}, und du warst besser!`,
  atPar: (par) => `Par ist ${par}, und du hast es erreicht.`,
  shortest: (par) => `Par ist ${par}: Kürzer geht es nicht.`,

  event(it) {
    switch (it.type) {
      case "moved": {
        const others = it.count > 1 ? ` mit ${counted(it.count - 1, "Karte", "Karten")}` : "";
        return said`${{ card: it.card }} geht${others} von Spalte ${it.from} nach ${it.to}`;
      }
      case "turned-up":
        return said`${{ card: it.card }} wird in Spalte ${it.column} aufgedeckt`;
      case "turned-down":
        return said`${{ card: it.card }} wird in Spalte ${it.column} wieder verdeckt`;
      case "dealt":
        return said`${{ card: it.card }} wird in Spalte ${it.column} ausgeteilt`;
      case "undealt":
        return said`${{ card: it.card }} geht aus Spalte ${it.column} zurück in die Reserve`;
      case "cleared":
        return `Eine fertige Folge verlässt Spalte ${it.column}`;
      case "restored":
        return `Eine fertige Folge kehrt in Spalte ${it.column} zurück`;
    }
  },

  refusal(it) {
    const card = it && "card" in it ? { card: it.card } : "";
    const target = it && "target" in it ? { card: it.target } : "";
    switch (it?.type) {
      case "wrong-suit":
        return said`${card} passt nicht auf ${target}: Kreuz, Pik, Herz und Karo bleiben jeweils unter sich.`;
      case "wrong-rank":
        return said`${card} passt nicht auf ${target}: Das ist nicht der nächsthöhere Wert.`;
      case "colors-differ":
        return said`${card} passt nicht auf ${target}: Eine Karte ist rot, die andere schwarz.`;
      case "colors-match":
        return said`${card} passt nicht auf ${target}: Rot und Schwarz müssen sich abwechseln.`;
      case "target-not-face-up":
        return said`${card} kann nicht auf ${target}, denn diese Karte liegt nicht offen.`;
      case "target-covered":
        return said`${card} kann nicht auf ${target}, denn darauf liegt eine andere Karte.`;
      case "already-on-target":
        return said`${card} liegt schon auf ${target}.`;
      case "target-in-same-column":
        return said`${card} kann nicht auf ${target}, denn beide liegen in derselben Spalte.`;
      case "same-column":
      case "already-in-column":
        return said`${card} liegt schon in Spalte ${it.column}.`;
      case "only-king":
        return said`${card} kann nicht in eine leere Spalte: Das darf nur ein König.`;
      case "no-empty-column":
        return said`${card} kann nur in eine leere Spalte, und es gibt keine.`;
      case "no-target":
        return said`${card} kann nirgends hin: Keine andere Spalte endet mit einer passenden Karte.`;
      case "reserve-already-dealt":
        return "Die Reserve ist schon ausgeteilt.";
      case "no-reserve":
        return "Bei diesen Regeln gibt es keine Reserve.";
      case "reserve-too-early":
        return said`Bei diesen Regeln wartet die Reserve, solange es einen Zug gibt, etwa ${moveWords(it.waiting)}.`;
      case "already-won":
        return "Das Spiel ist schon gewonnen.";
      case "too-many-moves":
        return "Mehr Züge kann ein Spiel nicht haben.";
      default:
        return "Dieser Zug ist nicht erlaubt.";
    }
  },
};

export const playWords = inLanguage({ en, de });

/** For a search that failed, or a fault in the page. */
export function apology(error: unknown): string {
  if (error instanceof DOMException && error.name === "TimeoutError") return playWords().noAnswer;
  const isWorkerDead = error instanceof ScorpionError && error.code === "worker-failed";
  return isWorkerDead ? playWords().workerFailed : playWords().failed;
}
