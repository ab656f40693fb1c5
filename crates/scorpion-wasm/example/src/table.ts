// Draws the table, and animates it from events.

import type { Card, GameEvent, Suit, View } from "../scorpion/index.js";
import { SUITS, cardName, createBacks, createFace, wholeSuit } from "./cards.js";
import { byId, create } from "./dom.js";
import { type Scene, applyEvent } from "./scene.js";

const STEP_MS = 170;

export class Table {
  readonly columns = byId("columns", HTMLElement);
  readonly reserve = byId("reserve", HTMLButtonElement);
  readonly #cleared = byId("cleared", HTMLElement);
  readonly #faces = new Map<Card, HTMLElement>();
  /** The view that the screen shows, or will when the animation ends. */
  #view: View | null = null;
  /** The card that the Tab key stops at. */
  #current: HTMLElement | null = null;

  constructor() {
    this.columns.addEventListener("focusin", ({ target }) => {
      if (target instanceof HTMLElement) this.#makeCurrent(target);
    });
  }

  show(view: View): void {
    this.#view = view;
    this.#draw(view, view.movable);
    this.columns.ariaBusy = "false";
  }

  /** Animates the events that lead to a view. A later call cuts the animation short. */
  async animate(events: GameEvent[], view: View): Promise<void> {
    const scene = structuredClone(this.#view);
    this.#view = view;
    this.columns.ariaBusy = "true";
    if (scene && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
      for (const event of events) {
        applyEvent(scene, event);
        this.#glide(() => {
          this.#draw(scene, view.movable);
        });
        this.#flourish(event);
        await new Promise((resolve) => setTimeout(resolve, STEP_MS));
        if (this.#view !== view) return;
      }
      this.columns.ariaBusy = "false";
    } else {
      this.show(view);
    }
  }

  /** Lets dragged cards slide back to where they lie. */
  dropBack(): void {
    this.#glide(() => {
      this.#clearMarks();
    });
  }

  face(card: Card): HTMLElement {
    const face = this.#faces.get(card) ?? createFace(card);
    this.#faces.set(card, face);
    return face;
  }

  markTargets(numbers: number[]): void {
    [...this.columns.children].forEach((column, index) => {
      column.classList.toggle("target", numbers.includes(index + 1));
    });
  }

  #clearMarks(): void {
    for (const marked of [...this.#faces.values(), this.reserve]) {
      marked.classList.remove("lifted", "hinted");
      marked.style.translate = "";
    }
    this.markTargets([]);
  }

  #draw(scene: Scene, movable: Card[]): void {
    const hadFocus = this.columns.contains(document.activeElement);
    this.#clearMarks();
    this.#drawTop(scene);
    while (this.columns.children.length < scene.columns.length) {
      this.columns.append(create("div", "column"));
    }
    for (const { number, faceDown, faceUp } of scene.columns) {
      const column = this.columns.children[number - 1] as HTMLElement;
      const faces = faceUp.map((card, row) => {
        const face = this.face(card);
        const canMove = movable.includes(card);
        const notes = [row === faceUp.length - 1 && "exposed", canMove && "can move"];
        face.ariaLabel = [cardName(card), `column ${number}`, ...notes].filter(Boolean).join(", ");
        face.classList.toggle("movable", canMove);
        face.inert = false;
        face.tabIndex = -1;
        return face;
      });
      column.replaceChildren(...createBacks(faceDown), ...faces);
      column.role = "group";
      column.ariaLabel = `Column ${number}, ${faceUp.length > 0 ? `${faceDown} face down` : "empty"}`;
      column.dataset.number = String(number);
      column.style.setProperty("--cards", String(Math.max(faceUp.length - 1, 1)));
    }
    const stillThere = this.columns.contains(this.#current) ? this.#current : null;
    const current = stillThere ?? this.columns.querySelector<HTMLElement>("button");
    if (current) this.#makeCurrent(current);
    if (hadFocus) current?.focus({ preventScroll: true });
  }

  #drawTop(scene: Scene): void {
    this.reserve.replaceChildren(...createBacks(scene.reserve));
    this.reserve.ariaLabel = scene.reserve > 0 ? "Deal the reserve" : "The reserve is dealt";
    const slots = (Object.keys(SUITS) as Suit[]).map((suit) => {
      const isCleared = scene.cleared.includes(suit);
      const faces = isCleared ? wholeSuit(suit).map((card) => this.face(card)) : [];
      for (const face of faces) {
        face.inert = true;
        face.classList.remove("movable");
      }
      const slot = create("div", "slot", SUITS[suit].symbol, ...faces.reverse());
      slot.role = "img";
      slot.ariaLabel = `${SUITS[suit].name}: ${isCleared ? "cleared" : "in play"}`;
      return slot;
    });
    this.#cleared.replaceChildren(...slots);
  }

  #makeCurrent(face: HTMLElement): void {
    if (this.#current) this.#current.tabIndex = -1;
    this.#current = face;
    face.tabIndex = 0;
  }

  /** Makes a change, and slides each card from where it was to where it is then. */
  #glide(change: () => void): void {
    const faces = [...this.#faces.values()].filter((face) => face.isConnected);
    const before = faces.map((face) => ({
      face,
      from: face.getBoundingClientRect(),
      parent: face.parentNode,
    }));
    for (const face of faces) for (const running of face.getAnimations()) running.cancel();
    change();
    for (const { face, from, parent } of before) slide(face, from, face.parentNode !== parent);
  }

  /** Animates a card that was not on the screen before. */
  #flourish(event: GameEvent): void {
    if (event.type === "dealt") {
      slide(this.face(event.card), this.reserve.getBoundingClientRect(), true);
    } else if (event.type === "turned-up") {
      this.face(event.card).animate({ scale: ["0 1", "1 1"] }, STEP_MS);
    }
  }
}

function slide(face: HTMLElement, from: DOMRect, isOnTop: boolean): void {
  const to = face.getBoundingClientRect();
  if (from.x === to.x && from.y === to.y) return;
  const translate = [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"];
  face.animate(
    { translate, ...(isOnTop && { zIndex: [10, 10] }) },
    { duration: STEP_MS, easing: "ease-out" },
  );
}
