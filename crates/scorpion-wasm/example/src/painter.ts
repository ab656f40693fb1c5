// Draws a scene: one element for each card, in the element of its column or pile.

import {
  type Card,
  type Column,
  type Suit,
  type View,
  face,
  fits,
  parseRules,
} from "../scorpion/index.js";
import { drawFace, drawIndex, drawSuit, suitOf } from "./art.js";
import { byId, create, setChildren, setLengths } from "./dom.js";
import { type CardSize, type Need, type Place, arrange, laneCount } from "./layout.js";
import type { Marks } from "./marks.js";
import type { Scene } from "./scene.js";
import { cardName, cardWords } from "./words/cards.js";

export class Painter {
  readonly #table = byId("table", HTMLElement);
  readonly #columns = byId("columns", HTMLElement);
  readonly #reserve = byId("reserve", HTMLElement);
  /** Elements are kept under a name, so that a card stays the same element wherever it goes. */
  readonly #elements = new Map<string, HTMLElement>();

  paint(scene: Scene, view: View, marks: Marks): void {
    const needs = scene.columns.map((column) => this.#needsOf(column, view, marks));
    const room = { width: this.#table.clientWidth, height: this.#table.clientHeight };
    // The window sets the size of a card, which so stays the same when a long message takes room.
    const layout = arrange(needs, room, Math.max(58, innerHeight * 0.135));
    const { width, height, index, gap } = layout.card;
    const lanes = layout.columns.reduce((sum, places) => sum + laneCount(places), 0);
    this.#table.classList.toggle("wide", layout.isWide);
    setLengths(this.#table, {
      "card-width": width,
      "card-height": height,
      "card-index": index,
      "columns-width": lanes * (width + gap) - gap,
      gap,
    });

    this.#paintReserve(scene, view, marks);
    this.#paintCleared(scene, view);
    for (const [at, column] of scene.columns.entries()) {
      this.#paintColumn(column, view, marks);
      placeCards(this.column(column.number), layout.columns[at] ?? [], layout.card);
    }
    setChildren(
      this.#columns,
      scene.columns.map(({ number }) => this.column(number)),
    );
  }

  card(card: Card): HTMLElement {
    return this.#element(card, () => {
      const element = create("button", "card");
      element.dataset.card = card;
      element.tabIndex = -1;
      return element;
    });
  }

  column(number: number): HTMLElement {
    return this.#element(`column ${number}`, () => {
      const element = create("div", "column");
      element.role = "group";
      element.dataset.number = String(number);
      return element;
    });
  }

  slot(suit: Suit): HTMLElement {
    return this.#element(`slot ${suit}`, () => create("div", "slot"));
  }

  #element(name: string, make: () => HTMLElement): HTMLElement {
    const element = this.#elements.get(name) ?? make();
    this.#elements.set(name, element);
    return element;
  }

  #back(place: string): HTMLElement {
    return this.#element(`back ${place}`, () => create("span", "card back"));
  }

  #withFace(card: Card, view: View): HTMLElement {
    const element = this.card(card);
    const shown = face(card, view.rules);
    if (!element.querySelector(`[data-face="${shown}"]`)) element.replaceChildren(drawFace(shown));
    return element;
  }

  #needsOf({ number, faceDown, faceUp }: Column, view: View, marks: Marks): Need[] {
    const liesOnItsCard = (row: number): boolean => {
      const [card, under] = [faceUp[row], faceUp[row - 1]];
      return card !== undefined && under !== undefined && fits(card, under, view.rules);
    };
    const backs = Array.from({ length: faceDown }, (_, row): Need => {
      return marks.named && knottedBack(marks, number, row) ? "read" : "back";
    });
    const faces = faceUp.map((card, row): Need => {
      if (view.movable.includes(card)) return "hit";
      if (marks.knot?.includes(card) || this.card(card).matches(":focus-visible")) return "read";
      return liesOnItsCard(row) && liesOnItsCard(row + 1) ? "middle-of-run" : "read";
    });
    return [...backs, ...faces];
  }

  #paintColumn({ number, faceDown, faceUp }: Column, view: View, marks: Marks): void {
    const backs = Array.from({ length: faceDown }, (_, row) => {
      const back = this.#back(`${number} ${row}`);
      const knotted = knottedBack(marks, number, row);
      back.classList.toggle("knotted", knotted !== undefined);
      back.classList.toggle("hinted", knotted !== undefined && marks.hinted === knotted);
      back.replaceChildren();
      if (knotted && marks.named) back.append(drawIndex(face(knotted, view.rules)));
      return back;
    });
    const faces = faceUp.map((card, row) => {
      const element = this.#withFace(card, view);
      const [canMove, isKnotted] = [view.movable.includes(card), marks.knot?.includes(card)];
      element.classList.toggle("movable", canMove);
      element.classList.toggle("hinted", marks.hinted === card);
      element.classList.toggle("knotted", isKnotted === true);
      element.inert = false;
      const label = [cardName(face(card, view.rules)), `column ${number}`];
      if (row === faceUp.length - 1) label.push("exposed");
      if (canMove) label.push("can move");
      if (isKnotted) label.push("in the knot");
      element.ariaLabel = label.join(", ");
      return element;
    });
    const column = this.column(number);
    const isEmpty = faceDown + faceUp.length === 0;
    column.ariaLabel = `Column ${number}, ${isEmpty ? "empty" : `${faceDown} face down`}`;
    column.classList.toggle("target", marks.targets?.includes(number) === true);
    setChildren(column, [...backs, ...faces]);
  }

  #paintReserve({ reserve }: Scene, view: View, marks: Marks): void {
    const backs = Array.from({ length: reserve }, (_, at) => this.#back(`reserve ${at}`));
    const slot = this.#element("slot reserve", () => create("span", "slot"));
    setChildren(this.#reserve, reserve > 0 ? backs : [slot]);
    // It keeps its room, so that the table is laid out as ever.
    const hasReserve = parseRules(view.rules).reserveColumns.length > 0;
    this.#reserve.style.visibility = hasReserve ? "" : "hidden";
    this.#reserve.ariaLabel = reserve > 0 ? "Deal the reserve" : "The reserve is dealt";
    this.#reserve.ariaDisabled = String(reserve === 0);
    this.#reserve.classList.toggle("hinted", marks.hinted === "reserve");
  }

  #paintCleared({ cleared }: Scene, view: View): void {
    const slots = (Object.keys(cardWords().suits) as Suit[]).map((suit) => {
      const cards = (cleared[suit] ?? []).map((card) => this.#withFace(card, view)).reverse();
      for (const card of cards) {
        card.className = "card";
        card.removeAttribute("style");
        card.inert = true;
      }
      const shown = suitOf(face(`K${suit}`, view.rules));
      const slot = this.slot(suit);
      slot.replaceChildren(drawSuit(shown), ...cards);
      slot.role = "img";
      slot.ariaLabel = `Run of the King of ${cardWords().suits[shown]}: ${cards[0] ? "cleared" : "in play"}`;
      return slot;
    });
    setChildren(byId("cleared", HTMLElement), slots);
  }
}

/** The card that lies face down at this place, if it is in the knot. */
function knottedBack(marks: Marks, column: number, row: number): Card | undefined {
  const card = marks.layout?.columns[column - 1]?.faceDown[row];
  return card && marks.knot?.includes(card) ? card : undefined;
}

function placeCards(column: HTMLElement, places: Place[], size: CardSize): void {
  column.style.setProperty("--lanes", String(laneCount(places)));
  column.classList.toggle("wrapped", laneCount(places) > 1);
  for (const [row, { lane, y, height, showing, isFolded, endsLane }] of places.entries()) {
    const card = column.children[row] as HTMLElement;
    setLengths(card, { x: lane * (size.width + size.gap), y, showing, "cut-height": height });
    card.classList.toggle("folded", isFolded);
    card.classList.toggle("cut", height < size.height);
    card.classList.toggle("ends-lane", endsLane);
  }
}
