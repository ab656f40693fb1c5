// The bar for looking back: a slider over a tick for each move, with its buttons and keys.

import { byId, create, onClick } from "./dom.js";
import { lookBackWords as words } from "./words/look-back.js";

export class Timeline {
  readonly #slider = Object.assign(document.createElement("input"), { type: "range" });
  readonly #ticks = create("div", "ticks");
  readonly #previous = create("button", "step", "‹");
  readonly #next = create("button", "step", "›");
  readonly #done = create("button", "primary");
  readonly #bar = create("div", "buttons");
  #opener: Element | null = null;

  constructor(goTo: (played: number) => void, close: () => void) {
    const slider = this.#slider;
    const track = create("div", "track", this.#ticks, slider);
    this.#bar.append(this.#previous, track, this.#next, this.#done);
    this.#bar.id = "timeline";
    this.#bar.role = "group";

    // The slider keeps its value between its ends.
    const step = (moves: number): void => {
      slider.valueAsNumber += moves;
      goTo(slider.valueAsNumber);
    };
    slider.addEventListener("input", step.bind(null, 0));
    this.#previous.addEventListener("click", step.bind(null, -1));
    this.#next.addEventListener("click", step.bind(null, 1));
    onClick(this.#done, close);
    addEventListener("keydown", (event) => {
      if (!this.#bar.isConnected || event.altKey || document.querySelector("dialog[open]")) return;
      const all = Number(slider.max);
      const moves = { ArrowLeft: -1, ArrowRight: 1, Home: -all, End: all }[event.key];
      if (event.key === "Escape") close();
      if (moves === undefined) return;
      event.preventDefault();
      step(moves);
    });
  }

  show(moves: number): void {
    this.#opener = document.activeElement;
    this.#slider.max = String(moves);
    this.#ticks.replaceChildren(...Array.from({ length: moves + 1 }, () => create("span", "")));
    document.querySelector("footer")?.append(this.#bar);
    this.#slider.focus();
  }

  /** The focus goes back to the button that it came from, if that is still there. */
  hide(): void {
    this.#bar.remove();
    byId("undo", HTMLElement).focus();
    if (this.#opener instanceof HTMLElement) this.#opener.focus();
  }

  mark(at: number, mark: string): void {
    this.#ticks.children[at]?.setAttribute("data-mark", mark);
  }

  draw(played: number, place: string): void {
    this.#slider.valueAsNumber = played;
    this.#slider.ariaValueText = place;
    this.#slider.ariaLabel = this.#bar.ariaLabel = words().title;
    this.#previous.ariaLabel = words().previous;
    this.#previous.ariaDisabled = String(played === 0);
    this.#next.ariaLabel = words().next;
    this.#next.ariaDisabled = String(played === Number(this.#slider.max));
    this.#done.textContent = words().done;
  }
}
