// What the page tells the player. Everything goes in as text, never as markup.

import { type Card, type Part, type Rules, face } from "../scorpion/index.js";
import { drawIndex } from "./art.js";
import { byId, create, onClick } from "./dom.js";
import { type Sentence, capitalized, cardName, said } from "./words.js";

/** A button beside a sentence. */
export interface Offer {
  label: string;
  act: () => void;
  /** Whether each of several quick clicks counts. */
  repeats?: boolean;
}

function capitalizedParts(sentence: Sentence): Part[] {
  return said`${sentence}`.map((part, at) =>
    at === 0 && typeof part === "string" ? capitalized(part) : part,
  );
}

export class Notice {
  /** These decide which face a card in a sentence has. */
  rules: Rules = "scorpion";
  readonly #message = byId("message", HTMLElement);
  readonly #offers = byId("offers", HTMLElement);
  /** What a refusal covers. */
  #standing: Sentence = "";

  say(sentence: Sentence, ...offers: Offer[]): void {
    this.#standing = sentence;
    this.#write(sentence);
    const hadFocus = this.#offers.contains(document.activeElement);
    const buttons = offers.map(({ label, act, repeats }) => {
      const button = create("button", "", label);
      if (repeats) button.addEventListener("click", act);
      else onClick(button, act);
      return button;
    });
    this.#offers.replaceChildren(...buttons);
    if (buttons[0]) buttons[0].id = "offer";
    if (hadFocus) (buttons[0] ?? byId("hint", HTMLElement)).focus();
  }

  /** Says why a move cannot be played, until `withdrawRefusal`. */
  refuse(sentence: Sentence): void {
    this.#write(sentence);
    this.#message.classList.add("refusal");
  }

  withdrawRefusal(): void {
    if (this.#message.classList.contains("refusal")) this.#write(this.#standing);
  }

  /** Tells a screen reader what others see happen. */
  narrate(sentences: Sentence[]): void {
    const spell = (part: Part): string =>
      typeof part === "string" ? part : cardName(face(part.card, this.rules));
    const spoken = sentences
      .map((sentence) => `${capitalizedParts(sentence).map(spell).join("")}.`)
      .join(" ");
    byId("narration", HTMLElement).replaceChildren(spoken);
  }

  /** Only a fault in the page or a search that failed ends up here. */
  apologize(error: unknown): void {
    if (error instanceof DOMException && error.name === "AbortError") return;
    console.error(error);
    this.say("Sorry, that did not work. Please try again.");
  }

  #write(sentence: Sentence): void {
    const nodes = capitalizedParts(sentence).map((part) =>
      typeof part === "string" ? part : this.#named(part.card),
    );
    this.#message.replaceChildren(...nodes);
    this.#message.classList.remove("refusal");
  }

  #named(card: Card): HTMLElement {
    const shown = face(card, this.rules);
    const name = create("span", "for-screen-readers", cardName(shown));
    return create("span", "named", drawIndex(shown), name);
  }
}
