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
  mistake: (number: number, move: Sentence) =>
    said`Move ${number}, ${move}, was a mistake: the table showed a better move.`,
  badLuck: (number: number, move: Sentence) =>
    said`Move ${number}, ${move}, lost the game, but that was bad luck: you could not have known.`,
  noKnot: "No one group of cards is to blame. Every way to play on fails, each for its own reason.",
  step: (number: number, count: number) =>
    `The purple cards wait for each other (${number} of ${count}):`,

  reason(it: Reason): Sentence {
    switch (it.type) {
      case "wins":
        return "wins the game";
      case "clears-run":
      case "clears-mixed-run":
        return "finishes a run";
      case "turns-up":
        return `turns up a card in column ${it.column}`;
      case "empties-column":
        return `empties column ${it.column}`;
      case "uncovers":
        return said`uncovers ${named(it.card)} for ${named(it.next)}`;
      case "builds-run":
        return `builds a run of ${it.length} cards`;
      case "starts-column":
        return "puts an empty column to use";
      case "deals-early":
        return "is better than the moves that are left";
      case "deals-last":
        return "is next, as no other move helps";
      case "makes-way":
        return "makes way for a later move";
      default:
        return "looks best";
    }
  },

  wait(it: Wait): Sentence {
    switch (it.type) {
      case "face-down":
        return said`${named(it.card)} lies face down under ${named(it.cover)}`;
      case "target-covered":
        return it.cover === it.card
          ? said`${named(it.card)} needs ${named(it.target)}, which lies under it`
          : said`${named(it.card)} needs ${named(it.target)}, which lies under ${named(it.cover)}`;
      case "target-on-top":
        return said`${named(it.card)} needs ${named(it.target)}, which it would carry along`;
      case "target-shared":
        return said`one of ${listed(it.cards, "and")} needs ${named(it.target)}, which lies under ${named(it.cover)}`;
      case "empty-column":
        return said`${named(it.card)} needs an empty column`;
      case "no-column-empties":
        return "each column holds one of them, so none can be emptied";
      default:
        return "none of them can move first";
    }
  },
};

const de: typeof en = {
  playIt: "Ausführen",
  goBack: "Dorthin zurück",
  startOver: "Von vorn",
  newGame: "Neues Spiel",
  why: "Warum?",
  previous: "Schritt zurück",
  next: "Weiter",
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
  mistake: (number, move) =>
    said`Zug ${number}, ${move}, war ein Fehler: Ein besserer Zug war zu sehen.`,
  badLuck: (number, move) =>
    said`Zug ${number}, ${move}, hat das Spiel gekostet. Das war Pech: Du konntest es nicht wissen.`,
  noKnot: "Keine bestimmte Kartengruppe ist schuld. Jede Fortsetzung scheitert aus eigenem Grund.",
  step: (number, count) => `Die lila Karten warten aufeinander (${number} von ${count}):`,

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
        return said`Eine der Karten ${listed(it.cards, "und")} braucht ${named(it.target)}, doch darüber liegt ${named(it.cover)}`;
      case "empty-column":
        return said`${named(it.card)} braucht eine leere Spalte`;
      case "no-column-empties":
        return "In jeder Spalte liegt eine von ihnen, also wird keine leer";
      default:
        return "Keine von ihnen kann zuerst ziehen";
    }
  },
};

export const adviceWords = inLanguage({ en, de });
