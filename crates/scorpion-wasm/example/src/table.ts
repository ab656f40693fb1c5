// Keeps the table in step with the game, and animates it from events.

import { type Card, type GameEvent, type View, destinations } from "../scorpion/index.js";
import { byId } from "./dom.js";
import { Focus } from "./focus.js";
import type { Marks } from "./marks.js";
import { atRest, glide, slide, stop, turn, wantsMotion } from "./motion.js";
import { Painter } from "./painter.js";
import { type Scene, applyEvent, restoredCards, sceneOf } from "./scene.js";

export class Table {
  readonly element = byId("table", HTMLElement);
  readonly columns = byId("columns", HTMLElement);
  readonly focus = new Focus(this.columns);
  /** False while it shows another position than the game's. */
  isPlayable = true;
  readonly #painter = new Painter();
  /** The view that the screen shows, or will when the animation ends. */
  #view: View | null = null;
  /** An animation goes on for as long as this is its own scene. */
  #scene: Scene | null = null;
  #marks: Marks = {};
  #lifted: { card: Card; targets: number[] } | undefined;
  #pickedColumn: number | undefined;
  /** Whether the keys have picked a card since advice marked its columns. */
  #isFocusNewer = false;

  constructor() {
    const resizes = new ResizeObserver(() => {
      this.#paint();
    });
    resizes.observe(this.element);
    // The keyboard's card opens its fold and shows its targets. Painting moves the focus too.
    for (const type of ["focusin", "focusout"]) {
      this.columns.addEventListener(type, () => {
        this.#isFocusNewer = true;
        requestAnimationFrame(() => {
          this.#paint();
        });
      });
    }
  }

  get view(): View | null {
    return this.#view;
  }

  /** The empty column that waits for a card, until the game or the marks change. */
  get pickedColumn(): number | undefined {
    return this.#pickedColumn;
  }

  pickColumn(column: number | undefined): void {
    this.#pickedColumn = column;
    this.#paint();
  }

  show(view: View): void {
    [this.#marks, this.#pickedColumn] = [{}, undefined];
    this.#view = view;
    this.#unlift();
    this.settle();
  }

  /** Ends any animation at once. */
  settle(): void {
    if (!this.#view) return;
    this.#scene = sceneOf(this.#view);
    for (const card of this.#cards()) stop(card);
    this.#paint();
    this.columns.ariaBusy = "false";
  }

  /** Animates the events that lead to a view. A later change cuts the animation short. */
  async animate(events: GameEvent[], view: View): Promise<void> {
    if (!this.#view || !wantsMotion()) {
      this.show(view);
      return;
    }
    const scene = (this.#scene = sceneOf(this.#view));
    [this.#marks, this.#pickedColumn] = [{}, undefined];
    this.#view = view;
    this.columns.ariaBusy = "true";
    for (const event of events) {
      applyEvent(scene, event);
      this.dropBack();
      this.#bringIn(event);
      await atRest(this.element);
      if (this.#scene !== scene) return;
    }
    this.settle();
  }

  /** The marks stay until the game changes. */
  mark(marks: Marks): void {
    [this.#marks, this.#pickedColumn] = [marks, undefined];
    this.#isFocusNewer = false;
    this.#paint();
  }

  /** Takes a card and those on it into the hand, and shows and returns where they may go. */
  lift(card: Card): number[] {
    const targets = this.#view ? destinations(this.#view, card) : [];
    this.#lifted = { card, targets };
    this.settle();
    return targets;
  }

  /** Lets every card slide to where it lies in the scene. */
  dropBack(): void {
    glide(this.#cards(), () => {
      this.#unlift();
      this.#paint();
    });
  }

  #cards(): HTMLElement[] {
    return [...this.element.querySelectorAll<HTMLElement>(".card")];
  }

  #unlift(): void {
    this.#lifted = undefined;
    for (const card of this.#cards()) card.style.translate = "";
  }

  #targets(view: View): number[] | undefined {
    if (this.#lifted) return this.#lifted.targets;
    if (this.#pickedColumn) return [this.#pickedColumn];
    const { hinted, targets } = this.#marks;
    const focused = view.movable.find((card) => this.#painter.card(card).matches(":focus-visible"));
    const isAdviceKept = targets !== undefined && (focused === hinted || !this.#isFocusNewer);
    return focused && !isAdviceKept ? destinations(view, focused) : targets;
  }

  #paint(): void {
    const [scene, view] = [this.#scene, this.#view];
    if (!scene || !view) return;
    this.focus.keepThrough(() => {
      const marks = { ...this.#marks, targets: this.#targets(view) };
      this.#painter.paint(scene, view, marks, this.#lifted?.card);
    });
  }

  /** Animates the cards that were not on the screen before. */
  #bringIn(event: GameEvent): void {
    const slideFrom = (pile: HTMLElement, card: Card): void => {
      const element = this.#painter.card(card);
      slide(element, pile.getBoundingClientRect(), element.getBoundingClientRect(), true);
    };
    if (event.type === "turned-up") {
      turn(this.#painter.card(event.card));
    } else if (event.type === "dealt") {
      slideFrom(byId("reserve", HTMLElement), event.card);
    } else if (event.type === "restored") {
      // The King was on its pile, and slides already.
      const [, ...others] = restoredCards(event);
      for (const card of others) slideFrom(this.#painter.slot(event.suit), card);
    }
  }
}
