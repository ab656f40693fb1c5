// What the page tells the player. Everything goes in as text, never as markup.

import { withNames, withSymbols } from "./cards.js";
import { byId } from "./dom.js";

export interface Offer {
  label: string;
  act: () => void;
}

export function say(sentence: string, offer?: Offer): void {
  byId("message", HTMLElement).textContent = withSymbols(
    sentence.charAt(0).toUpperCase() + sentence.slice(1),
  );
  const button = byId("offer", HTMLButtonElement);
  button.hidden = !offer;
  button.textContent = offer?.label ?? "";
  button.onclick = offer?.act ?? null;
}

/** Tells a screen reader what others see happen. */
export function narrate(sentences: string[]): void {
  byId("narration", HTMLElement).textContent = withNames(sentences.join(". "));
}
