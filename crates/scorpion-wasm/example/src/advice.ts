// Answers "Hint", "Can I win?" and "Why?", and says so when the game is stuck.

import {
  type FairReview,
  type Game,
  type Move,
  type Searcher,
  knot,
  preview,
  whyLost,
} from "../scorpion/index.js";
import { byId } from "./dom.js";
import { explainLoss } from "./explanation.js";
import { moveMarks } from "./marks.js";
import type { Message, Notice, Offer } from "./notice.js";
import { type Sentence, said } from "./sentence.js";
import type { Session } from "./session.js";
import { adviceWords as words } from "./words/advice.js";
import { moveWords } from "./words/cards.js";

/** Enough for nearly every game, and a few seconds at worst. */
const REVIEW_LIMITS = { maxNodes: 400_000 };

export class Advice {
  /** The last review that told the player of a loss, and the game as far as it was lost. */
  #loss: { review: FairReview; game: Game } | null = null;

  constructor(
    private readonly session: Session,
    private readonly notice: Notice,
    private readonly searcher: Searcher,
    private readonly lookBack: (moveNumber: number) => void,
  ) {}

  /** `kept` gives the offers that a hint must not take away. */
  async hint(kept: () => Offer[]): Promise<void> {
    const { game } = this.session;
    if (game.standing() === "stuck") return this.review();
    const signal = this.session.newSearch();
    this.notice.say(() => words().thinking);
    const hint = await this.searcher.hint(game, { signal });
    const loss = this.#knownLoss();
    if (!hint) {
      this.notice.show(() => ({ sentence: words().noHint, offers: this.#waysOn(loss) }));
      return;
    }
    const advice = (): Sentence => said`${moveWords(hint.move)} ${words().reason(hint.reason)}.`;
    const inLostGame = (): Sentence => said`${words().hintInLostGame} ${advice()}`;
    if (loss) this.#suggest(hint.move, inLostGame, () => this.#waysOn(loss));
    else this.#suggest(hint.move, advice, kept);
  }

  async review(): Promise<void> {
    const { game } = this.session;
    const isStuck = game.standing() === "stuck";
    const signal = this.session.newSearch();
    this.notice.show(() => ({ sentence: words()[isStuck ? "stuck" : "looking"], stays: isStuck }));
    const review = await this.searcher.fairReview(game, { ...REVIEW_LIMITS, signal });
    if (isStuck || review.lostBy !== null) this.#tellLoss(review, isStuck);
    else if (review.outcome.type === "still-winnable") this.notice.say(() => words().winnable);
    else this.notice.say(() => words().undecided);
  }

  /** Answers "Can I win?" when the notice already tells of the win, and leaves that in place. */
  confirmWin(): void {
    const isWon = this.session.game.standing() === "won";
    this.notice.remark(() => (isWon ? words().alreadyWon : words().winnable));
  }

  #knownLoss(): FairReview | null {
    if (!this.#loss) return null;
    const [{ game }, moves] = [this.session, this.#loss.game.moves().length];
    const isSameGame =
      game.moves().length >= moves && game.at(moves).toPosition() === this.#loss.game.toPosition();
    return isSameGame ? this.#loss.review : null;
  }

  #suggest(move: Move, sentence: () => Sentence, others = (): Offer[] => []): void {
    const act = (): void => void this.session.play(move);
    const view = this.session.game.view();
    const marks = moveMarks(view, move);
    this.notice.show(() => {
      const offers = [...others(), { label: words().playIt, act }];
      return { sentence: sentence(), offers, marks };
    });
    const [first] = preview(view, move);
    if (first?.type === "moved") this.notice.narrate([words().route(first.from, first.to)]);
  }

  /** A stuck game is over, so its knot is marked before the player asks. */
  #tellLoss(review: FairReview, isStuck: boolean): void {
    const [{ game }, { outcome, lostBy }] = [this.session, review];
    if (lostBy !== null) this.#loss = { review, game: game.at(lostBy) };
    const marks = isStuck ? { knot: knot(game)?.cards, layout: game.layout() } : {};
    const act = (): void => {
      this.#explain(review, message);
    };
    const message = (): Message => ({
      sentence: said`${isStuck ? words().stuck : words().no} ${causeOfLoss(review)}`,
      offers: [...this.#waysOn(review), { label: words().why, act }],
      marks,
      stays: true,
      known: outcome.type === "thrown-away" ? game.at(outcome.number - 1) : undefined,
    });
    this.notice.show(message);
  }

  /** At its end it goes back to the message that offered it. */
  #explain({ outcome }: FairReview, from: () => Message): void {
    // The hidden cards that the knot names count as seen from now on.
    const found = this.session.amend(whyLost);
    const offer = (label: string, message: () => Message): Offer => ({
      label,
      act: () => {
        this.notice.show(message);
      },
    });
    const step = (at: number) => (): Message => {
      const steps = explainLoss(this.session.game, found, outcome);
      const back = at > 0 ? [offer(words().previous, step(at - 1))] : [];
      if (at === 0 && outcome.type === "thrown-away") {
        back.push({ label: words().showMove, act: this.lookBack.bind(null, outcome.number) });
      }
      const done = offer(words().done, from);
      const next = offer(words().next, step(at + 1));
      const offers = at + 1 < steps.length ? [done, ...back, next] : [...back, done];
      return { sentence: "", ...steps[at], offers, stays: true };
    };
    this.notice.show(step(0));
  }

  #waysOn(review: FairReview | null): Offer[] {
    const button = (label: string, id: string): Offer => ({
      label,
      act: () => {
        byId(id, HTMLElement).click();
      },
    });
    const newGame = button(words().newGame, "new");
    const outcome = review?.outcome;
    if (outcome?.type === "never-winnable") return [newGame];
    if (outcome?.type !== "thrown-away") return [button(words().startOver, "restart"), newGame];
    const goBack = (): void => {
      if (!this.session.goBack(outcome.number - 1)) return;
      this.#suggest(outcome.better, () => words().keepsWinnable(moveWords(outcome.better)));
    };
    return [{ label: words().goBack, act: goBack }, newGame];
  }
}

function causeOfLoss({ outcome, blame }: FairReview): Sentence {
  if (outcome.type === "never-winnable") return words().neverWinnable;
  if (outcome.type !== "thrown-away") return words().causeUnknown;
  const move = words().move(outcome.number, moveWords(outcome.played));
  return said`${move} ${words().blames[blame ?? "none"]}`;
}
