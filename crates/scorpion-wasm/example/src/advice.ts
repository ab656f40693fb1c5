// Answers "Hint" and "Can I win?", and says so when the game is stuck.

import {
  type FairReview,
  type Knot,
  type Move,
  type Searcher,
  isStuck,
  preview,
} from "../scorpion/index.js";
import { byId } from "./dom.js";
import { knotMarks } from "./marks.js";
import type { Notice, Offer } from "./notice.js";
import type { Session } from "./session.js";
import type { Table } from "./table.js";
import { type Sentence, hintWords, moveWords, said } from "./words.js";

/** Enough for nearly every game, and a few seconds at worst. */
const REVIEW_LIMITS = { maxNodes: 400_000 };
const MOST_WAITS_IN_A_SENTENCE = 3;
const STUCK = "You are stuck: no move gets any further.";

export class Advice {
  /** The moves that a review found, by the text of the position that each is for. */
  readonly #betterMoves = new Map<string, Move>();

  constructor(
    private readonly session: Session,
    private readonly table: Table,
    private readonly notice: Notice,
    private readonly searcher: Searcher,
  ) {}

  async hint(): Promise<void> {
    const { game } = this.session;
    if (game.view().status === "won") return;
    if (isStuck(game.view())) return this.stuck();
    const signal = this.session.newQuestion();
    // A hint does not see the hidden cards, and could name the losing move again.
    const better = this.#betterMoves.get(game.toPosition());
    if (better) {
      this.#suggestBetter(better);
      return;
    }
    this.notice.say("Thinking…");
    const hint = await this.searcher.hint(game.view(), { signal });
    if (hint) this.#suggest(hint.move, hintWords(hint));
    else this.notice.say("No move helps from here.", ...this.#waysOn(null));
  }

  async review(): Promise<void> {
    const { game } = this.session;
    if (game.view().status === "won") return;
    if (isStuck(game.view())) return this.stuck();
    const signal = this.session.newQuestion();
    this.notice.say("Looking at every card…");
    const review = await this.searcher.fairReview(game, { ...REVIEW_LIMITS, signal });
    if (review.outcome.type === "still-winnable") {
      this.notice.say("Yes, this game can still be won.");
    } else if (review.outcome.type === "unknown" && review.lostBy === null) {
      this.notice.say("Hard to say: there are too many ways to play on.");
    } else {
      const knot = await this.searcher.knot(game, { signal });
      this.#tellLoss(said`No. ${causeOfLoss(review)}`, knot, this.#waysOn(review));
    }
  }

  async stuck(): Promise<void> {
    const { game } = this.session;
    const signal = this.session.newQuestion();
    this.notice.say(STUCK, ...this.#waysOn(null));
    const knot = await this.searcher.knot(game, { signal });
    if (knot) this.table.mark(knotMarks(game, knot));
    const review = await this.searcher.fairReview(game, { ...REVIEW_LIMITS, signal });
    this.#tellLoss(said`${STUCK} ${causeOfLoss(review)}`, knot, this.#waysOn(review));
  }

  #suggestBetter(move: Move): void {
    this.#suggest(move, said`${moveWords(move)} keeps the game winnable.`);
  }

  #suggest(move: Move, sentence: Sentence): void {
    const play = (): void => {
      this.session.play(move);
    };
    const [first] = preview(this.session.game.view(), move);
    if (first?.type === "moved") {
      this.table.mark({ hinted: first.card, targets: [first.to] });
      // Under one or two suits, the names alone do not tell which cards are meant.
      this.notice.narrate([`That is from column ${first.from} to column ${first.to}`]);
    } else {
      this.table.mark({ hinted: "reserve" });
    }
    this.notice.say(sentence, { label: "Play it", act: play });
  }

  #tellLoss(sentence: Sentence, knot: Knot | null, waysOn: Offer[]): void {
    if (!knot) {
      this.notice.say(sentence, ...waysOn);
      return;
    }
    const explain = (): void => {
      this.#explain(knot, 0, waysOn);
    };
    this.notice.say(sentence, ...waysOn, { label: "Why?", act: explain });
  }

  /** A large knot is too much for one sentence, and is told a card at a time. */
  #explain(knot: Knot, step: number, waysOn: Offer[]): void {
    const marks = { ...knotMarks(this.session.game, knot), reveals: true };
    const { length } = knot.waits;
    const wait = knot.waits[step];
    if (!wait || length <= MOST_WAITS_IN_A_SENTENCE) {
      this.table.mark(marks);
      this.notice.say(said`${knot.parts}.`, ...waysOn);
      return;
    }
    const next = (): void => {
      this.#explain(knot, (step + 1) % length, waysOn);
    };
    this.table.mark({ ...marks, hinted: "card" in wait ? wait.card : undefined });
    const sentence = said`The purple cards wait for each other (${step + 1} of ${length}): ${wait.parts}.`;
    this.notice.say(sentence, { label: "Next", act: next, repeats: true }, ...waysOn);
  }

  #waysOn(review: FairReview | null): Offer[] {
    const button = (label: string, id: string): Offer => ({
      label,
      act: () => {
        byId(id, HTMLElement).click();
      },
    });
    const newGame = button("New game", "new");
    const outcome = review?.outcome;
    if (outcome?.type === "never-winnable") return [newGame];
    if (outcome?.type !== "thrown-away") return [button("Start over", "restart"), newGame];
    const before = outcome.number - 1;
    this.#betterMoves.set(this.session.game.at(before).toPosition(), outcome.better);
    const goBack = (): void => {
      if (this.session.goBack(before)) this.#suggestBetter(outcome.better);
    };
    return [{ label: "Go back there", act: goBack }, newGame];
  }
}

function causeOfLoss({ outcome, blame }: FairReview): Sentence {
  if (outcome.type === "never-winnable") return "Nobody could have won this deal.";
  if (outcome.type !== "thrown-away") return "It is hard to say which move lost the game.";
  const move = said`Move ${outcome.number}, ${moveWords(outcome.played)},`;
  return blame === "mistake"
    ? said`${move} was a mistake: the table showed a better move.`
    : said`${move} lost the game, but that was bad luck: you could not have known.`;
}
