// Answers "Why?" for a lost game: by its knot, or else by the move that lost it.

import { type Game, type Knot, type Review, type Wait, parseKnowledge } from "../scorpion/index.js";
import type { Message } from "./notice.js";
import { type Sentence, said } from "./sentence.js";
import { adviceWords as words } from "./words/advice.js";
import { moveWords } from "./words/cards.js";

/** The steps of the answer, of which the first is the short reason. */
export function explainLoss(game: Game, knot: Knot | null, outcome: Review): Message[] {
  if (knot) return explainKnot(game, knot);
  if (outcome.type !== "thrown-away") return [{ sentence: words().noWayOut }];
  const { number, played, better } = outcome;
  const before = game.at(number - 1);
  const { columns } = before.view();
  const filled = (before.copy().redo() ?? []).flatMap((event) =>
    event.type === "moved" ? event.to : event.type === "dealt" ? event.column : [],
  );
  const covered = filled.flatMap((column) => columns[column - 1]?.faceUp.at(-1) ?? []);
  const harm = covered.length > 0 ? words().covered(covered) : words().filled(filled[0] ?? 0);
  const missed = game.at(number).check(better).legal ? words().wasDue : words().wasBlocked;
  const sentence = said`${words().move(number, moveWords(played))} ${harm}. ${missed(moveWords(better))}`;
  return [{ sentence, marks: { named: namedIn(sentence), layout: game.layout() }, known: before }];
}

function explainKnot(game: Game, { cards, waits, summaryWaits }: Knot): Message[] {
  const first = waits.slice(0, summaryWaits);
  // The last wait tells why a card that needs an empty column never gets one.
  if (first.some(({ type }) => type === "empty-column")) {
    first.push(...waits.slice(summaryWaits).filter(({ type }) => type === "no-column-empties"));
  }
  const further = waits.filter((wait) => !first.includes(wait));
  function step(lead: string, told: Wait[]): Message {
    const clauses = told.flatMap((wait) => said`; ${words().wait(wait)}`).slice(1);
    const sentence = said`${lead} ${clauses}.`;
    const marks = { knot: cards, named: namedIn(sentence), layout: game.layout() };
    return { sentence, marks, known: parseKnowledge(game.toPosition()) };
  }
  return [
    step(words().knot, first),
    ...further.map((wait, at) => step(words().detail(at + 1, further.length), [wait])),
  ];
}

function namedIn(sentence: Sentence): Knot["cards"] {
  return said`${sentence}`.flatMap((part) => (typeof part === "string" ? [] : part.card));
}
