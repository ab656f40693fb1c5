// What the page tells the player. Everything goes in as text, never as markup.

import { type Card, type KnowledgeLike, type Part, faceOf } from "../scorpion/index.js";
import { drawIndex } from "./art.js";
import { byId, create, onClick } from "./dom.js";
import type { Marks } from "./marks.js";
import { type Sentence, capitalized, said } from "./sentence.js";
import type { Table } from "./table.js";
import { cardName, placeWords } from "./words/cards.js";
import { apology } from "./words/play.js";

/** A button beside a sentence. */
export interface Offer {
  label: string;
  act: () => void;
  /** Whether each of several quick clicks counts. */
  repeats?: boolean;
}

/** A sentence with its buttons and its marks on the table, which come and go together. */
export interface Message {
  sentence: Sentence;
  offers?: Offer[];
  marks?: Marks;
  /** Whether it tells how the game stands. A remark then goes above it, and not in its place. */
  stays?: boolean;
  /** The table on which to tell its cards from their twins, if not the present one. */
  known?: KnowledgeLike;
}

export class Notice {
  /** The table, on which cards are told from their twins. */
  known: KnowledgeLike = "";
  #message: Message = { sentence: "" };
  #remark: Sentence | null = null;
  #offers: Offer[] | undefined;

  constructor(private readonly table: Table) {}

  /** The message that is on the screen. */
  get shown(): Message {
    return this.#remark === null || this.#message.stays ? this.#message : { sentence: "" };
  }

  show(message: Message): void {
    [this.#message, this.#remark] = [message, null];
    this.#draw();
  }

  say(sentence: Sentence, ...offers: Offer[]): void {
    this.show({ sentence, offers });
  }

  /** Says something by the way, such as why a move cannot be played, until `withdrawRemark`. */
  remark(sentence: Sentence): void {
    this.#remark = sentence;
    this.#draw();
  }

  withdrawRemark(): void {
    if (this.#remark !== null) this.show(this.#message);
  }

  /** Tells a screen reader what others see happen. These sentences name their own columns. */
  narrate(sentences: Sentence[]): void {
    const spell = (part: Part): string =>
      typeof part === "string" ? part : cardName(faceOf(this.known, part.card).card);
    const spoken = sentences.map((sentence) => `${partsOf(sentence).map(spell).join("")}.`);
    byId("narration", HTMLElement).replaceChildren(spoken.join(" "));
  }

  /** Only a fault in the page or a search that failed ends up here. */
  apologize(error: unknown): void {
    if (error instanceof DOMException && error.name === "AbortError") return;
    console.error(error);
    this.remark(apology(error));
  }

  #draw(): void {
    const { sentence, offers, marks = {}, known = this.known } = this.shown;
    const remark = this.#remark && create("span", "remark", ...nodesOf(this.#remark, this.known));
    byId("message", HTMLElement).replaceChildren(
      ...(remark ? [remark, " "] : []),
      ...nodesOf(sentence, known),
    );
    if (offers !== this.#offers) drawOffers((this.#offers = offers) ?? []);
    this.table.mark(marks);
  }
}

/** The focus stays at its place from the end, where the button that goes on always is. */
function drawOffers(offers: Offer[]): void {
  const holder = byId("offers", HTMLElement);
  const focused = [...holder.children].reverse().findIndex((it) => it === document.activeElement);
  const buttons = offers.map(({ label, act, repeats }) => {
    const button = create("button", "", label);
    if (repeats) button.addEventListener("click", act);
    else onClick(button, act);
    return button;
  });
  holder.replaceChildren(...buttons);
  if (buttons[0]) buttons[0].id = "offer";
  if (focused >= 0) (buttons.at(-1 - focused) ?? buttons[0] ?? byId("hint", HTMLElement)).focus();
}

function partsOf(sentence: Sentence): Part[] {
  return said`${sentence}`.map((part, at) =>
    at === 0 && typeof part === "string" ? capitalized(part) : part,
  );
}

function nodesOf(sentence: Sentence, known: KnowledgeLike): (Node | string)[] {
  const named = (card: Card): (Node | string)[] => {
    const face = faceOf(known, card);
    const name = create("span", "for-screen-readers", cardName(face.card));
    return [create("span", "named", drawIndex(face.card), name), placeWords(face)];
  };
  return partsOf(sentence).flatMap((part) => (typeof part === "string" ? part : named(part.card)));
}
