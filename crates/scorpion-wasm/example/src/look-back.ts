// Steps through a copy of the game, and tells how good each move was.

import { type Game, type Mark, type Move, Searcher } from "../scorpion/index.js";
import { LANGUAGE_CHANGED } from "./language.js";
import { moveMarks } from "./marks.js";
import type { Notice, Offer } from "./notice.js";
import { said } from "./sentence.js";
import type { Session } from "./session.js";
import type { Table } from "./table.js";
import { Timeline } from "./timeline.js";
import { moveWords } from "./words/cards.js";
import { lookBackWords as words } from "./words/look-back.js";

/** Those of "Can I win?", so that both blame the same move. */
const LIMITS = { maxNodes: 400_000 };

interface Judgement {
  mark: Mark | "failed";
  better?: Move | null;
}

export class LookBack {
  /** Has to show the game itself again. */
  onClose: () => void = () => undefined;
  readonly #searcher = new Searcher();
  readonly #timeline = new Timeline(this.#goTo.bind(this), this.close.bind(this));
  #game: Game | null = null;
  /** How many moves the table shows. It marks the next. */
  #played = 0;
  /** One for each move, which is `null` until it has been judged. */
  #marks: (Judgement | null)[] = [];
  #marking = new AbortController();

  constructor(
    private readonly session: Session,
    private readonly table: Table,
    private readonly notice: Notice,
  ) {
    document.addEventListener(LANGUAGE_CHANGED, () => {
      this.#tell();
    });
  }

  get isOpen(): boolean {
    return this.#game !== null;
  }

  /** Starts just before the move of a number, from 1. */
  open(moveNumber = 1): void {
    const game = (this.#game = this.session.game.copy());
    this.#marks = game.moves().map(() => null);
    this.#played = Math.min(moveNumber - 1, this.#marks.length);
    this.table.isPlayable = false;
    this.table.show(game.at(this.#played).view());
    this.#timeline.show(this.#marks.length);
    this.#tell();
    void this.#markMoves(game);
  }

  close(): void {
    if (!this.#game) return;
    this.#game = null;
    this.#marking.abort();
    this.table.isPlayable = true;
    this.onClose();
    this.#timeline.hide();
  }

  /** One at a time, and first the move that the player looks at. */
  async #markMoves(game: Game): Promise<void> {
    this.#marking.abort();
    const { signal } = (this.#marking = new AbortController());
    while (this.#marks.includes(null)) {
      const isAwaited = this.#marks[this.#played] === null;
      const at = isAwaited ? this.#played : this.#marks.indexOf(null);
      const search = this.#searcher.markMove(game, at + 1, { ...LIMITS, signal });
      const marked: Judgement = await search.catch(() => ({ mark: "failed" }));
      if (signal.aborted) return;
      this.#marks[at] = marked;
      this.#timeline.mark(at, marked.mark);
      if (at === this.#played) this.#tell();
    }
  }

  #goTo(played: number): void {
    if (!this.#game || played === this.#played) return;
    const events = played === this.#played + 1 && this.#game.at(this.#played).redo();
    const view = this.#game.at(played).view();
    this.#played = played;
    if (events) void this.table.animate(events, view);
    else this.table.show(view);
    this.#tell();
  }

  #tell(): void {
    if (!this.#game) return;
    const played = this.#played;
    const known = this.#game.at(played);
    const move = this.#game.moves()[played];
    const marked = this.#marks[played];
    const place = move ? words().move(played + 1, this.#marks.length) : words().end;
    this.#timeline.draw(played, place);
    if (!move) {
      this.notice.show({ sentence: `${place}.`, stays: true });
      return;
    }
    const better = marked?.better;
    const offer = (label: string, next?: Move): Offer => ({
      label,
      act: () => {
        this.close();
        if (this.session.goBack(played) && next) this.session.play(next);
      },
    });
    const advice = better ? said` ${words().better(moveWords(better))}` : "";
    this.notice.show({
      sentence: said`${place}: ${moveWords(move)}. ${words().marks[marked?.mark ?? "pending"]}${advice}`,
      offers: [better ? offer(words().playBetter, better) : offer(words().playOn)],
      marks: better ? moveMarks(known.view(), better) : moveMarks(known.view(), move),
      stays: true,
      known,
    });
  }
}
