// The names of games, and what the page says as it finds and keeps them.

import {
  type BuildRule,
  type Fault,
  type Game,
  type Grade,
  type Rules,
  type RulesParts,
  parseRules,
} from "../../scorpion/index.js";
import type { Link } from "../address.js";
import { dayOf } from "../dealer.js";
import { inLanguage } from "../language.js";
import { capitalized, counted } from "../sentence.js";

export const DOWN = "down-";
/** The modifiers that together hide nothing. */
export const OPEN = [`${DOWN}0000000`, "no-reserve"];

export const isOpen = ({ modifiers }: RulesParts): boolean =>
  OPEN.every((name) => modifiers.includes(name));

/** The modifiers that the word "open" does not stand for. */
export const otherModifiers = (parts: RulesParts): string[] =>
  parts.modifiers.filter((name) => !(isOpen(parts) && OPEN.includes(name)));

const en = {
  locale: "en-GB",
  /** From the easiest to the hardest. */
  builds: {
    "any-suit": "one suit",
    "same-color": "two suits",
    "alternate-color": "alternating colours",
    "same-suit": "four suits",
  } satisfies Record<BuildRule, string>,
  switches: {
    "late-reserve": "late reserve",
    "keep-runs": "runs kept",
    "no-reserve": "no reserve",
  } as Record<string, string>,
  grades: {
    easy: "easy",
    medium: "medium",
    hard: "hard",
    expert: "expert",
  } satisfies Record<Grade, string>,
  down: (cards: number, columns: string) => `${cards} face down in ${columns}`,
  noneDown: "none face down",
  columns: ["column", "columns"] as [string, string],
  open: "open",
  forgiving: "forgiving",
  deal: (id: string) => `Deal ${id}`,
  dealOfDay: (day: string) => `Deal of ${day}`,
  dealByHand: "Deal by hand",
  move: (number: number) => `move ${number}`,
  score: (score: number) => `score ${score}`,
  won: "won",
  stuck: "stuck",
  bestWin: (moves: number) => `best win in ${counted(moves, "move", "moves")}`,

  anotherGame: "This is another game.",
  backToLast: "Back to the last one",
  wonBefore: "You won this deal before. Restart plays it again, and Games keeps the win.",
  winnable: (id: string) => `Deal ${id} can be won.`,
  unwinnable: (id: string) => `Deal ${id} cannot be won.`,
  unknown: (id: string) => `It is hard to say whether deal ${id} can be won.`,
  nextCan: (id: string) => `Deal ${id} can.`,
  play: (id: string) => `Play deal ${id}`,

  counts: (games: number, wins: number) => `${counted(games, "game", "games")} · ${wins} won`,
  run: (days: number) => `${counted(days, "daily deal", "daily deals")} in a row`,
  filters: { all: "All", unfinished: "Unfinished", won: "Won", untouched: "Untouched" },
  undated: "Earlier",
  noGames: "There is no game here.",
  delete: "Delete",
  keep: "Keep",
  reallyDelete: (title: string) => `Delete “${title}” for good?`,
  kept: "This browser keeps each game until you delete it.",
  cannotBeRead: "Cannot be opened",
  unreadable:
    "A stored game cannot be opened: it is damaged, or from a newer version of this page. It is kept until you delete it in Games.",
  lostMemory: "This game’s record of the cards that you had seen is damaged. Its moves are whole.",
  trouble: {
    full: "This browser’s storage is full, so a reload loses new moves. Deleting games makes room.",
    blocked: "This browser blocks storage, so games last only until you reload or leave.",
  },

  badLink({ part, text, error }: NonNullable<Link["bad"]>): string {
    if (part === "forgiving") {
      return `The link’s “forgiving=${shortened(text)}” is ignored: it takes 1 or 0, and no position.`;
    }
    const fault = {
      deal: `The link’s deal “${shortened(text)}” is not a deal number.`,
      rules: `The link’s rules “${shortened(text)}” are not valid. ${en.badRules(error?.fault)}`,
      position: "The link’s position is incomplete or wrong.",
    };
    return `${fault[part]} Here is another game.`;
  },

  badRules(fault?: Fault): string {
    switch (fault?.type) {
      case "unknown-rules":
        return "There is no game of that name.";
      case "two-build-rules":
        return "Only one choice of suits can apply.";
      case "two-reserve-rules":
        return "A reserve that is dealt from the start cannot also wait.";
      case "bad-face-down-pattern":
        return "Face-down cards take seven digits, as in 4440000: each is 0 or one and the same from 1 to 6, with a sum of at most 12.";
      default:
        return "One of the added rules is unknown.";
    }
  },
};

const de: typeof en = {
  locale: "de-DE",
  builds: {
    "any-suit": "nur Pik",
    "same-color": "Pik und Herz",
    "alternate-color": "Rot und Schwarz im Wechsel",
    "same-suit": "volles Blatt",
  },
  switches: {
    "late-reserve": "späte Reserve",
    "keep-runs": "Folgen bleiben",
    "no-reserve": "ohne Reserve",
  },
  grades: { easy: "leicht", medium: "mittel", hard: "schwer", expert: "Profi" },
  down: (cards, columns) => `${cards} verdeckt in ${columns}`,
  noneDown: "keine Karte verdeckt",
  columns: ["Spalte", "den Spalten"],
  open: "offen",
  forgiving: "nachsichtig",
  deal: (id) => `Spiel ${id}`,
  dealOfDay: (day) => `Spiel vom ${day}`,
  dealByHand: "Eigene Stellung",
  move: (number) => `Zug ${number}`,
  score: (score) => counted(score, "Punkt", "Punkte"),
  won: "gewonnen",
  stuck: "festgefahren",
  bestWin: (moves) => `bester Sieg in ${counted(moves, "Zug", "Zügen")}`,

  anotherGame: "Das ist ein anderes Spiel.",
  backToLast: "Zurück zum letzten",
  wonBefore:
    "Dieses Spiel hast du schon gewonnen. Auch nach „Von vorn“ steht der Sieg in „Spiele“.",
  winnable: (id) => `Spiel ${id} ist zu gewinnen.`,
  unwinnable: (id) => `Spiel ${id} ist nicht zu gewinnen.`,
  unknown: (id) => `Ob Spiel ${id} zu gewinnen ist, lässt sich schwer sagen.`,
  nextCan: (id) => `Spiel ${id} kannst du gewinnen.`,
  play: (id) => `Zu Spiel ${id}`,

  counts: (games, wins) => `${counted(games, "Spiel", "Spiele")} · ${wins} gewonnen`,
  run: (days) => `${counted(days, "Tagesspiel", "Tagesspiele")} in Folge`,
  filters: { all: "Alle", unfinished: "Begonnen", won: "Gewonnen", untouched: "Ungespielt" },
  undated: "Früher",
  noGames: "Hier gibt es kein Spiel.",
  delete: "Löschen",
  keep: "Behalten",
  reallyDelete: (title) => `„${title}“ endgültig löschen?`,
  kept: "Dieser Browser behält jedes Spiel, bis du es löschst.",
  cannotBeRead: "Nicht zu öffnen",
  unreadable:
    "Ein gespeichertes Spiel ist beschädigt oder stammt von einer neueren Version dieser Seite. Es bleibt, bis du es in „Spiele“ löschst.",
  lostMemory: "Der Vermerk, welche Karten du gesehen hast, ist beschädigt. Die Züge sind erhalten.",
  trouble: {
    full: "Der Speicher dieses Browsers ist voll: Beim Neuladen gehen neue Züge verloren. Lösche Spiele, um Platz zu schaffen.",
    blocked:
      "Dieser Browser sperrt den Speicher: Spiele bleiben nur, bis du die Seite neu lädst oder verlässt.",
  },

  badLink({ part, text, error }) {
    if (part === "forgiving") {
      return `„forgiving=${shortened(text)}“ im Link gilt nicht: Es braucht 1 oder 0 und keine Stellung.`;
    }
    const fault = {
      deal: `„${shortened(text)}“ im Link ist keine Spielnummer.`,
      rules: `Die Regeln „${shortened(text)}“ im Link sind ungültig. ${de.badRules(error?.fault)}`,
      position: "Die Stellung im Link ist unvollständig oder falsch.",
    };
    return `${fault[part]} Hier ist ein anderes Spiel.`;
  },

  badRules(fault) {
    switch (fault?.type) {
      case "unknown-rules":
        return "Ein Spiel dieses Namens gibt es nicht.";
      case "two-build-rules":
        return "Es kann nur eine Regel für das Blatt gelten.";
      case "two-reserve-rules":
        return "Eine Reserve, die von Anfang an ausgeteilt ist, kann nicht zugleich warten.";
      case "bad-face-down-pattern":
        return "Verdeckte Karten brauchen sieben Ziffern wie 4440000: jede ist 0 oder dieselbe Zahl von 1 bis 6, zusammen höchstens 12.";
      default:
        return "Eine der Zusatzregeln ist unbekannt.";
    }
  },
};

export const gameWords = inLanguage({ en, de });

export function gameName(name: string): string {
  return capitalized(name).replace("-ii", " II");
}

/** Such as "4 face down in columns 1, 2 and 3". A pattern has one depth. */
function downWords({ faceDownDealt }: RulesParts): string {
  const words = gameWords();
  const numbers = faceDownDealt.flatMap((cards, at) => (cards > 0 ? String(at + 1) : []));
  if (numbers.length === 0) return words.noneDown;
  const listed = new Intl.ListFormat(words.locale).format(numbers);
  const columns = words.columns[numbers.length === 1 ? 0 : 1];
  return words.down(Math.max(...faceDownDealt), `${columns} ${listed}`);
}

/** Such as "Wasp, two suits". */
export function rulesName(rules: Rules): string {
  const { builds, switches, open } = gameWords();
  const names: Record<string, string> = { ...builds, ...switches };
  const parts = parseRules(rules);
  const modifiers = otherModifiers(parts).map((name) =>
    name.startsWith(DOWN) ? downWords(parts) : (names[name] ?? name),
  );
  return [gameName(parts.name), ...modifiers, ...(isOpen(parts) ? [open] : [])].join(", ");
}

/** Such as "Wasp, forgiving". */
export function kindName(game: Game): string {
  return rulesName(game.view().rules) + (game.isForgiving() ? `, ${gameWords().forgiving}` : "");
}

/** Such as "Wasp, forgiving · Deal 3". Each grade has a daily deal, so its title names the grade. */
export function gameTitle(game: Game): string {
  const words = gameWords();
  const [rules, id, grade] = [kindName(game), game.originalDeal(), game.grade()];
  const day = dayWords(game);
  if (day && grade) return `${rules} · ${words.dealOfDay(day)} (${words.grades[grade]})`;
  return `${rules} · ${id === null ? words.dealByHand : words.deal(id)}`;
}

/** Such as "easy · move 5 · score 12". */
export function progressWords(game: Game): string {
  const words = gameWords();
  const { status, score } = game.view();
  const grade = dayWords(game) === null ? game.grade() : null;
  const result = status === "won" ? words.won : words.score(score);
  return dotted(grade && words.grades[grade], words.move(game.moves().length), result);
}

/** The progress, and what else a list of games should tell. */
export function stateWords(game: Game): string {
  const [view, best] = [game.view(), game.bestWin()];
  const isBest = view.status === "won" && best === game.moves().length;
  return dotted(
    progressWords(game),
    game.standing() === "stuck" && gameWords().stuck,
    best !== null && !isBest && gameWords().bestWin(best),
  );
}

/** A record may name its day in words alone. */
const dayWords = (game: Game): string | null => dateWords(dayOf(game)) ?? game.extra("x-daily");

export function dateWords(date: Date | null): string | null {
  if (!date || Number.isNaN(date.getTime())) return null;
  return date.toLocaleDateString(gameWords().locale, { dateStyle: "medium" });
}

function dotted(...parts: (string | false | null)[]): string {
  return parts.filter(Boolean).join(" · ");
}

function shortened(text: string): string {
  return text.length > 32 ? `${text.slice(0, 31)}…` : text;
}
