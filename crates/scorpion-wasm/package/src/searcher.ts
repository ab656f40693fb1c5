import { fields, only } from "./arguments.js";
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

/** The record and the deal id of a new game. */
type Started = jobs.WithRecord<string>;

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
    const queue = new Queue(only(options, ["worker"]).worker);
    this.queue = () => queue;
  }

  /** See the function `hint`. */
  async hint(view: KnowledgeLike, options?: HintOptions & Abortable): Promise<Hint | null> {
    return this.run(options, (rest) => jobs.onView("hint", view, rest));
  }

  /** See the function `rankMoves`. */
  async rankMoves(view: KnowledgeLike, options?: HintOptions & Abortable): Promise<RatedHint[]> {
    return this.run(options, (rest) => jobs.onView("rankMoves", view, rest));
  }

  /** See the function `caution`. */
  async caution(
    view: KnowledgeLike,
    move: MoveLike,
    options?: HintOptions & Abortable,
  ): Promise<Caution | null> {
    return this.run(options, (rest) => jobs.caution(view, move, rest));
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
    return this.change(options, (rest) => jobs.playForgiving(game, move, rest));
  }

  /** See the function `verdict`. */
  async verdict(game: GameLike, options?: SearchOptions & Abortable): Promise<Verdict> {
    return this.run(options, (rest) => jobs.onGame("verdict", game, rest));
  }

  /** See the function `solve`. */
  async solve(game: GameLike, options?: SearchOptions & Abortable): Promise<Solution> {
    return this.change(options, (rest) => jobs.showing("solve", game, rest));
  }

  /** See the function `analyze`. */
  async analyze(game: GameLike, options?: SearchOptions & Abortable): Promise<Analysis> {
    return this.change(options, (rest) => jobs.showing("analyze", game, rest));
  }

  /** See the function `shortest`. */
  async shortest(game: GameLike, options?: SearchOptions & Abortable): Promise<ShortestLine> {
    return this.change(options, (rest) => jobs.showing("shortest", game, rest));
  }

  /** See the function `whyLost`. */
  async whyLost(game: GameLike, options?: SearchOptions & Abortable): Promise<Knot | null> {
    return this.change(options, (rest) => jobs.showing("whyLost", game, rest));
  }

  /** See the function `knot`. */
  async knot(game: GameLike, options?: Abortable): Promise<Knot | null> {
    return this.run(options, (rest) => jobs.knot(game, rest));
  }

  /** See the function `review`. */
  async review(game: GameLike, options?: SearchOptions & Abortable): Promise<Review> {
    return this.run(options, (rest) => jobs.onGame("review", game, rest));
  }

  /** See the function `fairReview`. */
  async fairReview(game: GameLike, options?: SearchOptions & Abortable): Promise<FairReview> {
    return this.run(options, (rest) => jobs.onGame("fairReview", game, rest));
  }

  /** See the function `marks`. */
  async marks(game: GameLike, options?: SearchOptions & Abortable): Promise<MarkedMove[]> {
    return this.run(options, (rest) => jobs.onGame("marks", game, rest));
  }

  /** See the function `markMove`. */
  async markMove(
    game: GameLike,
    number: number,
    options?: SearchOptions & Abortable,
  ): Promise<MarkedMove> {
    return this.run(options, (rest) => jobs.markMove(game, number, rest));
  }

  /** See the function `finish`. */
  async finish(view: ViewLike, options?: SearchOptions & Abortable): Promise<Move[] | null> {
    return this.run(options, (rest) => jobs.finish(view, rest));
  }

  /** See the function `grade`. */
  async grade(game: GameLike, options?: SearchOptions & Abortable): Promise<Grade | null> {
    return this.run(options, (rest) => jobs.onGame("grade", game, rest));
  }

  /** See the function `nextWinnable`. */
  async nextWinnable(
    from: DealId,
    rules: RulesLike = "scorpion",
    options?: SearchOptions & Abortable,
  ): Promise<string | null> {
    return this.run(options, (rest) => jobs.winnable("nextWinnable", from, rules, rest));
  }

  /** See the function `findWinnable`. */
  async findWinnable(
    from: DealId,
    rules: RulesLike = "scorpion",
    options?: SearchOptions & Abortable,
  ): Promise<string> {
    return this.run(options, (rest) => jobs.winnable("findWinnable", from, rules, rest));
  }

  /** See the function `pick`. */
  async pick(seed: number, options?: DealOptions & Abortable): Promise<string> {
    return (await this.run<Started>(options, (rest) => jobs.graded(seed, rest)))[1];
  }

  /** See the function `daily`. */
  async daily(date: Date | string, options?: DealOptions & Abortable): Promise<string> {
    return (await this.run<Started>(options, (rest) => jobs.daily(date, rest)))[1];
  }

  /** See `Game.graded`. */
  async graded(
    seed: number,
    grade: Grade = "medium",
    rules: RulesLike = "scorpion",
    options?: Abortable,
  ): Promise<Game> {
    return this.start(jobs.graded(seed, { grade, rules }), options);
  }

  /** See `Game.daily`. */
  async dailyGame(
    day: Date | string,
    grade: Grade = "medium",
    rules: RulesLike = "scorpion",
    options?: Abortable,
  ): Promise<Game> {
    return this.start(jobs.daily(day, { grade, rules }), options);
  }

  /** See `game.nextGame`. */
  async nextGame(game: GameLike, seed: number, options?: Abortable): Promise<Game> {
    return this.start(jobs.nextGame(game, seed), options);
  }

  /** See the function `survey`. */
  async survey(deals: string, options?: SurveyOptions & Abortable): Promise<Tally> {
    return this.run(options, (rest) => jobs.survey(deals, rest));
  }

  /** Ends the worker. Calls that are pending or come later reject with the code `freed`. */
  close(): void {
    this.queue().close();
  }

  /** The same as `close`, for `using`. */
  [Symbol.dispose](): void {
    this.close();
  }

  /** Takes the signal off the options, and runs the job that is made of the rest. */
  private run<T>(options: unknown, job: (rest: unknown) => jobs.Job): Promise<T> {
    const { signal, ...rest } = fields(options ?? {}, "the options");
    return this.queue().add(job(rest), signal);
  }

  private async change<T>(options: unknown, job: (rest: unknown) => jobs.Changing<T>): Promise<T> {
    const { signal, ...rest } = fields(options ?? {}, "the options");
    const [search, adopt] = job(rest);
    return adopt(await this.queue().add(search, signal));
  }

  private async start(job: jobs.Job, options: unknown): Promise<Game> {
    const [record] = await this.queue().add<Started>(job, only(options, ["signal"]).signal);
    return Game.fromRecord(record);
  }
}
