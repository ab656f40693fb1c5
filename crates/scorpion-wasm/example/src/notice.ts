// What the page tells the player. Everything goes in as text, never as markup.

import { type Card, type KnowledgeLike, type Part, faceOf } from "../scorpion/index.js";
import { drawIndex } from "./art.js";
import { byId, create } from "./dom.js";
import { LANGUAGE_CHANGED } from "./language.js";
import type { Marks } from "./marks.js";
import { type Sentence, capitalized, said } from "./sentence.js";
import type { Table } from "./table.js";
import { cardName, placeWords } from "./words/cards.js";
import { apology, playWords } from "./words/play.js";

/** A button beside a sentence. */
export interface Offer {
  label: string;
  act: () => void;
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

/** A function is asked again when the language changes. */
type Worded<T> = T | (() => T);

const worded = <T extends Message | Sentence>(it: Worded<T>): T =>
  typeof it === "function" ? it() : it;

export class Notice {
  /** The table, on which cards are told from their twins. */
  known: KnowledgeLike = "";
  #source: Worded<Message> = { sentence: "" };
  #message: Message = { sentence: "" };
  #remark: Worded<Sentence> | null = null;
  #offers: Offer[] | undefined;
  readonly #faults = new Map<string, { sentence: () => string; onClose?: () => void }>();

  constructor(private readonly table: Table) {
    document.addEventListener(LANGUAGE_CHANGED, () => {
      this.#message = worded(this.#source);
      if (typeof this.#remark !== "function") this.#remark = null;
      this.#draw();
      this.#drawFaults();
    });
  }

  /** The message that is on the screen. */
  get shown(): Message {
    return this.#remark === null || this.#message.stays ? this.#message : { sentence: "" };
  }

  show(message: Worded<Message>): void {
    [this.#source, this.#message, this.#remark] = [message, worded(message), null];
    this.#draw();
  }

  say(sentence: Worded<Sentence>): void {
    this.show(() => ({ sentence: worded(sentence) }));
  }

  /** Says something by the way, such as why a move cannot be played, until `withdrawRemark`. */
  remark(sentence: Worded<Sentence>): void {
    this.#remark = sentence;
    this.#draw();
  }

  withdrawRemark(): void {
    if (this.#remark === null) return;
    this.#remark = null;
    this.#draw();
  }

  /** Tells of a fault above all messages, until the player closes it or it is `mended`. */
  warn(name: string, sentence: () => string, onClose?: () => void): void {
    this.#faults.set(name, { sentence, onClose });
    this.#drawFaults();
  }

  mended(name: string): void {
    if (this.#faults.delete(name)) this.#drawFaults();
  }

  /** Tells a screen reader what others see happen. These sentences name their own columns. */
  narrate(sentences: Sentence[]): void {
    const spell = (part: Part): string =>
      typeof part === "string" ? part : cardName(faceOf(this.known, part.card).card);
    const spoken = sentences.map((sentence) => `${partsOf(sentence).map(spell).join("")}.`);
    byId("narration", HTMLElement).replaceChildren(spoken.join(" "));
  }

  /** Lets a search go on in the background, and tells if it fails. */
  watch(task: Promise<void>): void {
    task.catch(this.apologize.bind(this));
  }

  /** Only a fault in the page or a search that failed ends up here. */
  apologize(error: unknown): void {
    if (error instanceof DOMException && error.name === "AbortError") return;
    console.error(error);
    // The answer that a passing message promised will not come.
    if (!this.#message.stays) this.say("");
    this.warn("failure", () => apology(error));
  }

  #drawFaults(): void {
    const rows = [...this.#faults].map(([name, { sentence, onClose }]) => {
      const close = buttonOf({
        label: playWords().ok,
        act: () => {
          this.mended(name);
          onClose?.();
          byId("hint", HTMLElement).focus();
        },
      });
      return create("div", "buttons", create("p", "", sentence()), close);
    });
    byId("faults", HTMLElement).replaceChildren(...rows);
  }

  #draw(): void {
    const { sentence, offers, marks = {}, known = this.known } = this.shown;
    const remark = this.#remark && nodesOf(worded(this.#remark), this.known);
    byId("message", HTMLElement).replaceChildren(
      ...(remark ? [create("span", "remark", ...remark), " "] : []),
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
  const buttons = offers.map(buttonOf);
  holder.replaceChildren(...buttons);
  if (buttons[0]) buttons[0].id = "offer";
  if (focused >= 0) (buttons.at(-1 - focused) ?? buttons[0] ?? byId("hint", HTMLElement)).focus();
}

function buttonOf({ label, act }: Offer): HTMLElement {
  const button = create("button", "", label);
  button.addEventListener("click", act);
  return button;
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
