import { Game, type GameLike, type ViewLike } from "./game.js";
import * as jobs from "./jobs.js";
import type { KnowledgeLike } from "./knowledge.js";
import { Queue } from "./queue.js";
import type {
  Abortable,
  DealId,
  DealOptions,
  HintOptions,
  MoveLike,
  RulesLike,
  SearchOptions,
  SearcherOptions,
  SurveyOptions,
} from "./types.js";
import type {
  Analysis,
  Caution,
  FairReview,
  ForgivingMove,
  Grade,
  Hint,
  Knot,
  MarkedMove,
  Move,
  RatedHint,
  Review,
  ShortestLine,
  Solution,
  Tally,
  Verdict,
} from "./values.js";

/**
 * Runs searches in a worker, so that a page stays responsive. Each method is the function of the
 * same name, with a promise for its result and a `signal` among its options.
 *
 * A call reads its game at once, and then waits for the calls before it. For two searches side by
 * side, make two searchers. An idle one keeps no process running.
 */
export class Searcher {
  /** A function and no `#private` field, to work behind a `Proxy`. */
  private readonly queue: () => Queue;

  constructor(options?: SearcherOptions) {
    const queue = new Queue(options?.worker);
    this.queue = () => queue;
  }

  /** See the function `hint`. */
  async hint(view: KnowledgeLike, options?: HintOptions & Abortable): Promise<Hint | null> {
    return this.queue().add(jobs.onView("hint", view, options), options?.signal);
  }

  /** See the function `rankMoves`. */
  async rankMoves(view: KnowledgeLike, options?: HintOptions & Abortable): Promise<RatedHint[]> {
    return this.queue().add(jobs.onView("rankMoves", view, options), options?.signal);
  }

  /** See the function `caution`. */
  async caution(
    view: KnowledgeLike,
    move: MoveLike,
    options?: HintOptions & Abortable,
  ): Promise<Caution | null> {
    return this.queue().add(jobs.caution(view, move, options), options?.signal);
  }

  /**
   * See the function `playForgiving`. The game changes as the promise resolves. If it was played on
   * meanwhile, the promise rejects with the code `game-changed`.
   */
  async playForgiving(
    game: Game,
    move: MoveLike,
    options?: SearchOptions & Abortable,
  ): Promise<ForgivingMove> {
    return this.change(jobs.playForgiving(game, move, options), options);
  }

  /** See the function `verdict`. */
  async verdict(game: GameLike, options?: SearchOptions & Abortable): Promise<Verdict> {
    return this.queue().add(jobs.onGame("verdict", game, options), options?.signal);
  }

  /** See the function `solve`. */
  async solve(game: GameLike, options?: SearchOptions & Abortable): Promise<Solution> {
    return this.change(jobs.showing("solve", game, options), options);
  }

  /** See the function `analyze`. */
  async analyze(game: GameLike, options?: SearchOptions & Abortable): Promise<Analysis> {
    return this.change(jobs.showing("analyze", game, options), options);
  }

  /** See the function `shortest`. */
  async shortest(game: GameLike, options?: SearchOptions & Abortable): Promise<ShortestLine> {
    return this.change(jobs.showing("shortest", game, options), options);
  }

  /** See the function `whyLost`. */
  async whyLost(game: GameLike, options?: SearchOptions & Abortable): Promise<Knot | null> {
    return this.change(jobs.showing("whyLost", game, options), options);
  }

  /** See the function `knot`. */
  async knot(game: GameLike, options?: Abortable): Promise<Knot | null> {
    return this.queue().add(jobs.knot(game), options?.signal);
  }

  /** See the function `review`. */
  async review(game: GameLike, options?: SearchOptions & Abortable): Promise<Review> {
    return this.queue().add(jobs.onGame("review", game, options), options?.signal);
  }

  /** See the function `fairReview`. */
  async fairReview(game: GameLike, options?: SearchOptions & Abortable): Promise<FairReview> {
    return this.queue().add(jobs.onGame("fairReview", game, options), options?.signal);
  }

  /** See the function `marks`. */
  async marks(game: GameLike, options?: SearchOptions & Abortable): Promise<MarkedMove[]> {
    return this.queue().add(jobs.onGame("marks", game, options), options?.signal);
  }

  /** See the function `markMove`. */
  async markMove(
    game: GameLike,
    number: number,
    options?: SearchOptions & Abortable,
  ): Promise<MarkedMove> {
    return this.queue().add(jobs.markMove(game, number, options), options?.signal);
  }

  /** See the function `finish`. */
  async finish(view: ViewLike, options?: SearchOptions & Abortable): Promise<Move[] | null> {
    return this.queue().add(jobs.finish(view, options), options?.signal);
  }

  /** See the function `grade`. */
  async grade(game: GameLike, options?: SearchOptions & Abortable): Promise<Grade | null> {
    return this.queue().add(jobs.onGame("grade", game, options), options?.signal);
  }

  /** See the function `nextWinnable`. */
  async nextWinnable(
    from: DealId,
    rules: RulesLike = "scorpion",
    options?: SearchOptions & Abortable,
  ): Promise<string | null> {
    return this.queue().add(jobs.winnable("nextWinnable", from, rules, options), options?.signal);
  }

  /** See the function `findWinnable`. */
  async findWinnable(
    from: DealId,
    rules: RulesLike = "scorpion",
    options?: SearchOptions & Abortable,
  ): Promise<string> {
    return this.queue().add(jobs.winnable("findWinnable", from, rules, options), options?.signal);
  }

  /** See the function `pick`. */
  async pick(seed: number, options?: DealOptions & Abortable): Promise<string> {
    return (await this.start(jobs.graded(seed, options), options))[1];
  }

  /** See the function `daily`. */
  async daily(date: Date | string, options?: DealOptions & Abortable): Promise<string> {
    return (await this.start(jobs.daily(date, options), options))[1];
  }

  /** See `Game.graded`. */
  async graded(
    seed: number,
    grade: Grade = "medium",
    rules: RulesLike = "scorpion",
    options?: Abortable,
  ): Promise<Game> {
    return Game.fromRecord((await this.start(jobs.graded(seed, { grade, rules }), options))[0]);
  }

  /** See `Game.daily`. */
  async dailyGame(
    day: Date | string,
    grade: Grade = "medium",
    rules: RulesLike = "scorpion",
    options?: Abortable,
  ): Promise<Game> {
    return Game.fromRecord((await this.start(jobs.daily(day, { grade, rules }), options))[0]);
  }

  /** See `game.nextGame`. */
  async nextGame(game: GameLike, seed: number, options?: Abortable): Promise<Game> {
    return Game.fromRecord((await this.start(jobs.nextGame(game, seed), options))[0]);
  }

  /** See the function `survey`. */
  async survey(deals: string, options?: SurveyOptions & Abortable): Promise<Tally> {
    return this.queue().add(jobs.survey(deals, options), options?.signal);
  }

  /** Ends the worker. Calls that are pending or come later reject with the code `freed`. */
  close(): void {
    this.queue().close();
  }

  /** The same as `close`, for `using`. */
  [Symbol.dispose](): void {
    this.close();
  }

  private async change<T>([job, adopt]: jobs.Changing<T>, options?: Abortable): Promise<T> {
    return adopt(await this.queue().add(job, options?.signal));
  }

  /** The record and the deal id of a new game. */
  private start(job: jobs.Job, options?: Abortable): Promise<jobs.WithRecord<string>> {
    return this.queue().add(job, options?.signal);
  }
}
