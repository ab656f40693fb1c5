// The words of hints, reviews and knots.

import type { Card, Part, Reason, Wait } from "../../scorpion/index.js";
import { inLanguage } from "../language.js";
import { type Sentence, said } from "../sentence.js";

const named = (card: Card): Part => ({ card });
const listed = (cards: Card[], and: string): Part[] =>
  cards.flatMap((card, at) => [at === cards.length - 1 ? ` ${and} ` : ", ", { card }]).slice(1);

const en = {
  playIt: "Play it",
  goBack: "Go back there",
  startOver: "Start over",
  newGame: "New game",
  why: "Why?",
  previous: "Previous",
  next: "Next",
  showMove: "Show the move",
  done: "Done",

  thinking: "Thinking…",
  noHint: "No move helps from here.",
  hintInLostGame: "This game cannot be won, but you can play on:",
  keepsWinnable: (move: Sentence) => said`${move} keeps the game winnable.`,
  route: (from: number, to: number) => `That is from column ${from} to column ${to}`,

  looking: "Looking at every card…",
  winnable: "Yes, this game can still be won.",
  alreadyWon: "You have won already.",
  undecided: "Hard to say: there are too many ways to play on.",
  no: "No.",
  stuck: "You are stuck: no move gets any further.",
  neverWinnable: "Nobody could have won this deal.",
  causeUnknown: "It is hard to say which move lost the game.",
  move: (number: number, move: Sentence) => said`Move ${number}, ${move},`,
  blames: {
    mistake: "was a mistake: the table showed a better move.",
    "bad-luck": "lost the game, but that was bad luck: you could not have known.",
    none: "lost the game, but that was hard to see: the hint was the same move.",
  },
  noWayOut: "The cards lie so that every way to play on ends stuck, each at another place.",
  covered: (cards: Card[]) => said`covered ${listed(cards, "and")}`,
  filled: (column: number) => `filled the empty column ${column}`,
  wasBlocked: (move: Sentence) => said`That ruled out ${move}, which led to a win.`,
  wasDue: (move: Sentence) => said`After that it was too late for ${move}, which led to a win.`,
  knot: "The purple cards wait for each other:",
  detail: (number: number, count: number) => `Also (${number} of ${count}):`,

  /** The library's English will do, unless it names a real suit or repeats the move. */
  reason(it: Reason): Sentence {
    if (it.type === "clears-run") return "finishes a run";
    if (it.type === "deals-early") return "is better than the moves that are left";
    return it.type === "deals-last" ? "is next, as no other move helps" : it.parts;
  },
  wait: (it: Wait): Sentence => it.parts,
};

const de: typeof en = {
  playIt: "Ausführen",
  goBack: "Dorthin zurück",
  startOver: "Von vorn",
  newGame: "Neues Spiel",
  why: "Warum?",
  previous: "Schritt zurück",
  next: "Weiter",
  showMove: "Zug zeigen",
  done: "Fertig",

  thinking: "Einen Moment …",
  noHint: "Von hier aus hilft kein Zug.",
  hintInLostGame: "Dieses Spiel ist nicht zu gewinnen, aber du kannst weiterspielen:",
  keepsWinnable: (move) => said`${move} hält das Spiel gewinnbar.`,
  route: (from, to) => `Das ist von Spalte ${from} nach Spalte ${to}`,

  looking: "Alle Karten werden geprüft …",
  winnable: "Ja, dieses Spiel ist noch zu gewinnen.",
  alreadyWon: "Du hast schon gewonnen.",
  undecided: "Schwer zu sagen: Es gibt zu viele Möglichkeiten.",
  no: "Nein.",
  stuck: "Du steckst fest: Kein Zug führt weiter.",
  neverWinnable: "Dieses Spiel hätte niemand gewinnen können.",
  causeUnknown: "Es ist schwer zu sagen, welcher Zug das Spiel gekostet hat.",
  move: (number, move) => said`Zug ${number}, ${move},`,
  blames: {
    mistake: "war ein Fehler: Ein besserer Zug war zu sehen.",
    "bad-luck": "hat das Spiel gekostet. Das war Pech: Du konntest es nicht wissen.",
    none: "hat das Spiel gekostet. Das war schwer zu sehen: Der Tipp war derselbe Zug.",
  },
  noWayOut: "Die Karten liegen so, dass jede Fortsetzung stecken bleibt, jede an anderer Stelle.",
  covered: (cards) => said`hat ${listed(cards, "und")} zugedeckt`,
  filled: (column) => `hat die leere Spalte ${column} belegt`,
  wasBlocked: (move) => said`Danach ging ${move} nicht mehr, was zum Sieg geführt hätte.`,
  wasDue: (move) => said`Danach war es zu spät für ${move}, was zum Sieg geführt hätte.`,
  knot: "Die lila Karten warten aufeinander:",
  detail: (number, count) => `Außerdem (${number} von ${count}):`,

  reason(it) {
    switch (it.type) {
      case "wins":
        return "gewinnt das Spiel";
      case "clears-run":
      case "clears-mixed-run":
        return "vollendet eine Folge";
      case "turns-up":
        return `deckt in Spalte ${it.column} eine Karte auf`;
      case "empties-column":
        return `leert Spalte ${it.column}`;
      case "uncovers":
        return said`legt ${named(it.card)} für ${named(it.next)} frei`;
      case "builds-run":
        return `bildet eine Folge aus ${it.length} Karten`;
      case "starts-column":
        return "nutzt eine leere Spalte";
      case "deals-early":
        return "ist besser als die übrigen Züge";
      case "deals-last":
        return "ist jetzt dran, da kein anderer Zug hilft";
      case "makes-way":
        return "macht Platz für einen späteren Zug";
      default:
        return "sieht am besten aus";
    }
  },

  wait(it) {
    switch (it.type) {
      case "face-down":
        return said`${named(it.card)} liegt verdeckt unter ${named(it.cover)}`;
      case "target-covered":
        return it.cover === it.card
          ? said`${named(it.card)} braucht ${named(it.target)}, liegt aber selbst darüber`
          : said`${named(it.card)} braucht ${named(it.target)}, doch darüber liegt ${named(it.cover)}`;
      case "target-on-top":
        return said`${named(it.card)} braucht ${named(it.target)}, würde diese Karte aber mitnehmen`;
      case "target-shared":
        return said`eine der Karten ${listed(it.cards, "und")} braucht ${named(it.target)}, doch darüber liegt ${named(it.cover)}`;
      case "empty-column":
        return said`${named(it.card)} braucht eine leere Spalte`;
      case "no-column-empties":
        return "in jeder Spalte liegt eine von ihnen, also wird keine leer";
      default:
        return "keine von ihnen kann zuerst ziehen";
    }
  },
};

export const adviceWords = inLanguage({ en, de });
