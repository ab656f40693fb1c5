// Keeps the table in step with the game, and animates it from events.

import type { Card, GameEvent, View } from "../scorpion/index.js";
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
  readonly #painter = new Painter();
  /** The view that the screen shows, or will when the animation ends. */
  #view: View | null = null;
  /** An animation goes on for as long as this is its own scene. */
  #scene: Scene | null = null;
  #marks: Marks = {};
  #dropTargets: number[] | null = null;

  constructor() {
    const resizes = new ResizeObserver(() => {
      this.#paint();
    });
    resizes.observe(this.element);
    // A card in a fold opens when the keys reach it.
    this.columns.addEventListener("keyup", () => {
      this.#paint();
    });
  }

  get view(): View | null {
    return this.#view;
  }

  show(view: View): void {
    this.#marks = {};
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
    this.#marks = {};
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
    this.#marks = marks;
    this.#paint();
  }

  /** Shows where a lifted card may go, in place of any advice. */
  markTargets(numbers: number[]): void {
    this.#dropTargets = numbers;
    this.#paint();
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
    this.#dropTargets = null;
    for (const card of this.#cards()) {
      card.classList.remove("lifted");
      card.style.translate = "";
    }
  }

  #paint(): void {
    const [scene, view] = [this.#scene, this.#view];
    if (!scene || !view) return;
    this.focus.keepThrough(() => {
      const targets = this.#dropTargets ?? this.#marks.targets;
      this.#painter.paint(scene, view, { ...this.#marks, targets });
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
