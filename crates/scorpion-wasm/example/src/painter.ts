// Draws a scene: one element for each card, in the element of its column or pile.

import {
  type Card,
  type Column,
  type Suit,
  type View,
  builtCards,
  destinations,
  face,
  faceOf,
  keptRuns,
  parseRules,
} from "../scorpion/index.js";
import { drawFace, drawIndex, drawSuit, rankOf, suitOf } from "./art.js";
import { byId, create, setChildren, setLengths } from "./dom.js";
import {
  type CardSize,
  type Need,
  type Place,
  NUMBER_HEIGHT,
  arrange,
  laneCount,
  withPileLifted,
} from "./layout.js";
import type { Marks } from "./marks.js";
import type { Scene } from "./scene.js";
import { cardName, cardWords } from "./words/cards.js";
import { tableWords as words } from "./words/table.js";

export class Painter {
  readonly #table = byId("table", HTMLElement);
  readonly #columns = byId("columns", HTMLElement);
  readonly #reserve = byId("reserve", HTMLElement);
  readonly #cleared = byId("cleared", HTMLElement);
  /** Elements are kept under a name, so that a card stays the same element wherever it goes. */
  readonly #elements = new Map<string, HTMLElement>();

  paint(scene: Scene, view: View, marks: Marks, lifted?: Card): void {
    const built = builtCards(view);
    const needs = scene.columns.map((column) => this.#needsOf(column, view, built, marks));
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
      "number-height": NUMBER_HEIGHT,
      gap,
    });

    this.#paintReserve(scene, view, marks);
    this.#paintCleared(scene, view);
    for (const [at, column] of scene.columns.entries()) {
      this.#paintColumn(column, view, marks);
      const row = lifted ? column.faceUp.indexOf(lifted) : -1;
      const liftedRow = row < 0 ? Infinity : column.faceDown + row;
      placeCards(this.column(column.number), layout.columns[at] ?? [], layout.card, liftedRow);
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

  /** A hidden card, which shows its index if a sentence or its knot calls for it. */
  #back(place: string, card: Card | undefined, view: View, marks: Marks): HTMLElement {
    const back = this.#element(`back ${place}`, () => create("span", "card back"));
    mark(back, card, marks);
    back.replaceChildren(...(isRevealed(card, marks) ? [drawIndex(face(card, view.rules))] : []));
    return back;
  }

  #withFace(card: Card, view: View): HTMLElement {
    const element = this.card(card);
    const shown = face(card, view.rules);
    if (!element.querySelector(`[data-face="${shown}"]`)) element.replaceChildren(drawFace(shown));
    return element;
  }

  #needsOf({ number, faceDown, faceUp }: Column, view: View, built: Card[], marks: Marks): Need[] {
    const backs = Array.from({ length: faceDown }, (_, row): Need => {
      return isRevealed(hiddenAt(marks, number, row), marks) ? "read" : "back";
    });
    const faces = faceUp.map((card, row): Need => {
      if (view.movable.includes(card)) return "hit";
      if (marks.knot?.includes(card) || marks.named?.includes(card)) return "read";
      if (this.card(card).matches(":focus-visible")) return "read";
      const next = faceUp[row + 1];
      return next && built.includes(card) && built.includes(next) ? "middle-of-run" : "read";
    });
    return [...backs, ...faces];
  }

  #paintColumn({ number, faceDown, faceUp }: Column, view: View, marks: Marks): void {
    const backs = Array.from({ length: faceDown }, (_, row) => {
      const card = hiddenAt(marks, number, row);
      const back = this.#back(`${number} ${row}`, card, view, marks);
      back.ariaLabel = isRevealed(card, marks)
        ? labelOf(card, view, marks, [words().place(number, row + 1), words().faceDown])
        : null;
      back.role = back.ariaLabel && "img";
      return back;
    });
    const faces = faceUp.map((card, row) => {
      const element = this.#withFace(card, view);
      const targets = view.movable.includes(card) ? destinations(view, card) : [];
      const fitsCard = targets.some((to) => view.columns[to - 1]?.faceUp.length);
      const hasTwinHere = faceOf(view, card).place === "row";
      mark(element, card, marks);
      // Where an empty column takes any card, to highlight them all would tell nothing.
      element.classList.toggle("movable", rankOf(card) === "K" ? targets.length > 0 : fitsCard);
      element.inert = false;
      element.ariaLabel = labelOf(card, view, marks, [
        words().place(number, hasTwinHere ? faceDown + row + 1 : undefined),
        row === faceUp.length - 1 && words().exposed,
        targets.length > 0 && words().canMove(targets),
      ]);
      return element;
    });
    const column = this.column(number);
    const isEmpty = faceDown + faceUp.length === 0;
    column.ariaLabel = isEmpty ? words().emptyColumn(number) : words().column(number, faceDown);
    column.classList.toggle("kept", keptRuns(view).includes(number));
    column.classList.toggle("target", marks.targets?.includes(number) === true);
    setChildren(column, [...backs, ...faces]);
  }

  #paintReserve({ reserve }: Scene, view: View, marks: Marks): void {
    const cards = Array.from({ length: reserve }, (_, at) => marks.layout?.reserve[at]);
    const backs = cards.map((card, at) => this.#back(`reserve ${at}`, card, view, marks));
    const revealed = cards.flatMap((card, at) =>
      isRevealed(card, marks) ? words().inReserve(at + 1, labelOf(card, view, marks)) : [],
    );
    const slot = this.#element("slot reserve", () => create("span", "slot"));
    setChildren(this.#reserve, reserve > 0 ? backs : [slot]);
    this.#reserve.classList.toggle("spread", revealed.length > 0);
    // It keeps its room, so that the table is laid out as ever.
    const hasReserve = parseRules(view.rules).reserveColumns.length > 0;
    this.#reserve.style.visibility = hasReserve ? "" : "hidden";
    this.#reserve.ariaLabel = [reserve > 0 ? words().deal : words().dealt, ...revealed].join("; ");
    this.#reserve.ariaDisabled = String(reserve === 0);
    this.#reserve.classList.toggle("hinted", marks.hinted === "reserve");
  }

  #paintCleared({ cleared }: Scene, view: View): void {
    const keptKings = keptRuns(view).map((number) => view.columns[number - 1]?.faceUp[0]);
    const slots = (Object.keys(cardWords().suits) as Suit[]).map((suit, at) => {
      const cards = (cleared[suit] ?? []).map((card) => this.#withFace(card, view)).reverse();
      for (const card of cards) {
        card.className = "card";
        card.removeAttribute("style");
        card.inert = true;
      }
      const king = face(`K${suit}`, view.rules);
      const isKept = keptKings.includes(`K${suit}`);
      // The King of a run that is kept stays in its column, so the slot gets a likeness.
      if (isKept) cards.push(create("span", "card", drawFace(king)));
      const state = isKept ? "finished" : cards[0] ? "cleared" : "open";
      const slot = this.slot(suit);
      slot.replaceChildren(drawSuit(suitOf(king)), ...cards);
      slot.role = "img";
      slot.ariaLabel = `${words().run(at + 1, cardName(king))}: ${words().runStates[state]}`;
      return slot;
    });
    this.#cleared.ariaLabel = words().runs;
    setChildren(this.#cleared, slots);
  }
}

function hiddenAt(marks: Marks, column: number, row: number): Card | undefined {
  return marks.layout?.columns[column - 1]?.faceDown[row];
}

function isRevealed(card: Card | undefined, { named, knot = [] }: Marks): card is Card {
  return card !== undefined && named !== undefined && [...named, ...knot].includes(card);
}

function mark(element: HTMLElement, card: Card | undefined, marks: Marks): void {
  const isAmong = (cards: Card[] = []): boolean => card !== undefined && cards.includes(card);
  element.classList.toggle("hinted", card !== undefined && marks.hinted === card);
  element.classList.toggle("knotted", isAmong(marks.knot));
  element.classList.toggle("named-card", isAmong(marks.named));
}

function labelOf(card: Card, view: View, marks: Marks, facts: (string | false)[] = []): string {
  const marked = [
    marks.knot?.includes(card) && words().knotted,
    marks.named?.includes(card) && words().named,
  ];
  return [cardName(face(card, view.rules)), ...facts, ...marked].filter(Boolean).join(", ");
}

function placeCards(column: HTMLElement, places: Place[], size: CardSize, liftedRow: number): void {
  column.style.setProperty("--lanes", String(laneCount(places)));
  column.classList.toggle("wrapped", laneCount(places) > 1);
  for (const [row, place] of withPileLifted(places, liftedRow, size).entries()) {
    const { lane, y, height, showing, isFolded, isExposed, endsLane } = place;
    const card = column.children[row] as HTMLElement;
    setLengths(card, { x: lane * (size.width + size.gap), y, showing, "cut-height": height });
    card.classList.toggle("lifted", row >= liftedRow);
    card.classList.toggle("covered", !isExposed);
    card.classList.toggle("folded", isFolded);
    card.classList.toggle("cut", height < size.height);
    card.classList.toggle("ends-lane", endsLane);
  }
}
