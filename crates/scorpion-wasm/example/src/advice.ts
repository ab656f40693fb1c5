// Answers "Hint" and "Can I win?", and says so when the game is stuck.

import {
  type FairReview,
  type Game,
  type Move,
  type Searcher,
  isStuck,
  knot,
  preview,
} from "../scorpion/index.js";
import { byId } from "./dom.js";
import { explainLoss } from "./explanation.js";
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
  ) {}

  /** `finish` is the offer to finish the game, if there is one, which a hint must not take away. */
  async hint(finish: Offer | null): Promise<void> {
    const { game } = this.session;
    if (isStuck(game.view())) return this.stuck();
    const signal = this.session.newQuestion();
    this.notice.say(words().thinking);
    const hint = await this.searcher.hint(game.knowledge(), { signal });
    const loss = this.#knownLoss();
    if (!hint) {
      this.notice.say(words().noHint, ...this.#waysOn(loss));
      return;
    }
    const sentence = said`${moveWords(hint.move)} ${words().reason(hint.reason)}.`;
    if (!loss) this.#suggest(hint.move, sentence, finish ? [finish] : []);
    else this.#suggest(hint.move, said`${words().hintInLostGame} ${sentence}`, this.#waysOn(loss));
  }

  async review(): Promise<void> {
    const { game } = this.session;
    if (isStuck(game.view())) return this.stuck();
    const signal = this.session.newQuestion();
    this.notice.say(words().looking);
    const review = await this.searcher.fairReview(game, { ...REVIEW_LIMITS, signal });
    if (review.lostBy !== null) this.#tellLoss(words().no, review, false);
    else if (review.outcome.type === "still-winnable") this.notice.say(words().winnable);
    else this.notice.say(words().undecided);
  }

  /** Answers "Can I win?" when the notice already tells of the win, and leaves that in place. */
  confirmWin(): void {
    const isWon = this.session.game.view().status === "won";
    this.notice.remark(isWon ? words().alreadyWon : words().winnable);
  }

  async stuck(): Promise<void> {
    const signal = this.session.newQuestion();
    const shown = this.#tellLoss(words().stuck, null, true);
    const review = await this.searcher.fairReview(this.session.game, { ...REVIEW_LIMITS, signal });
    // The player may be reading why by now.
    if (this.notice.shown === shown) this.#tellLoss(words().stuck, review, true);
  }

  #knownLoss(): FairReview | null {
    if (!this.#loss) return null;
    const [{ game }, moves] = [this.session, this.#loss.game.moves().length];
    const isSameGame =
      game.moves().length >= moves && game.at(moves).toPosition() === this.#loss.game.toPosition();
    return isSameGame ? this.#loss.review : null;
  }

  #suggest(move: Move, sentence: Sentence, others: Offer[] = []): void {
    const play = (): void => {
      this.session.play(move);
    };
    const offers = [...others, { label: words().playIt, act: play }];
    const [first] = preview(this.session.game.view(), move);
    if (first?.type === "moved") {
      this.notice.show({ sentence, offers, marks: { hinted: first.card, targets: [first.to] } });
      this.notice.narrate([words().route(first.from, first.to)]);
    } else {
      this.notice.show({ sentence, offers, marks: { hinted: "reserve" } });
    }
  }

  /** A stuck game is over, so its knot is marked before the player asks. */
  #tellLoss(lead: string, review: FairReview | null, isOver: boolean): Message {
    const { game } = this.session;
    if (review?.lostBy != null) this.#loss = { review, game: game.at(review.lostBy) };
    const found = knot(game);
    const explain = (): void => {
      explainLoss(this.notice, game, found, message);
    };
    const outcome = review?.outcome;
    const message: Message = {
      sentence: review ? said`${lead} ${causeOfLoss(review)}` : lead,
      offers: [...this.#waysOn(review), { label: words().why, act: explain }],
      marks: isOver ? { knot: found?.cards, layout: game.layout() } : {},
      stays: true,
      known: outcome?.type === "thrown-away" ? game.at(outcome.number - 1) : undefined,
    };
    this.notice.show(message);
    return message;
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
      this.#suggest(outcome.better, words().keepsWinnable(moveWords(outcome.better)));
    };
    return [{ label: words().goBack, act: goBack }, newGame];
  }
}

function causeOfLoss({ outcome, blame }: FairReview): Sentence {
  if (outcome.type === "never-winnable") return words().neverWinnable;
  if (outcome.type !== "thrown-away") return words().causeUnknown;
  const tell = blame === "mistake" ? words().mistake : words().badLuck;
  return tell(outcome.number, moveWords(outcome.played));
}
