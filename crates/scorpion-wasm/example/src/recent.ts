// The dialog that lists the stored games, by the day on which they were last played.

import type { Game } from "../scorpion/index.js";
import { queryOf } from "./address.js";
import { byId, create, onClick, tiles } from "./dom.js";
import type { Lobby } from "./lobby.js";
import { capitalized } from "./sentence.js";
import { storageTrouble } from "./shelf.js";
import { lengthOf, storedGames, unreadableKeys } from "./storage.js";
import { dateWords, gameTitle, stateWords, gameWords as words } from "./words/games.js";

const wasWon = (game: Game): boolean => game.extra("x-won") !== null;

/** By the values of the dialog's radio buttons. A won deal that is played again is in two. */
const FILTERS: Record<string, (game: Game) => boolean> = {
  all: () => true,
  unfinished: (game) =>
    wasWon(game) ? game.moves().length > 0 && game.view().status !== "won" : lengthOf(game) > 0,
  won: wasWon,
  untouched: (game) => lengthOf(game) === 0,
};

export class GamesDialog {
  readonly #dialog = byId("games-dialog", HTMLDialogElement);
  readonly #form = byId("games-form", HTMLFormElement);
  readonly #list = byId("recent", HTMLElement);

  constructor(private readonly lobby: Lobby) {
    this.#form.addEventListener("input", () => {
      this.#draw();
    });
  }

  show(): void {
    byId("states", HTMLElement).replaceChildren(...tiles("state", words().filters));
    this.#filter.value = "all";
    this.#draw();
    this.#dialog.showModal();
  }

  get #filter(): RadioNodeList {
    return this.#form.elements.namedItem("state") as RadioNodeList;
  }

  #draw(): void {
    const days = new Map<string, HTMLElement>();
    for (const game of storedGames().filter((game) => FILTERS[this.#filter.value]?.(game))) {
      const day = dateWords(new Date(game.extra("x-played") ?? "")) ?? words().undated;
      if (!days.has(day)) days.set(day, create("ul", ""));
      days.get(day)?.append(this.#row(game));
    }
    const parts = [...days].flatMap(([day, games]) => [create("h3", "", day), games]);
    this.#list.replaceChildren(...(days.size > 0 ? parts : [create("p", "", words().noGames)]));

    const [trouble, unreadable] = [storageTrouble(), unreadableKeys().length];
    byId("games-note", HTMLElement).textContent = [
      trouble ? words().trouble[trouble] : words().kept,
      unreadable > 0 ? words().alsoUnreadable(unreadable) : "",
    ].join(" ");
  }

  #row(game: Game): HTMLElement {
    const title = gameTitle(game);
    const open = button("open", title, () => {
      this.#dialog.close();
      this.lobby.switchTo(game);
    });
    open.append(" ", create("small", "", capitalized(stateWords(game))));
    open.ariaCurrent = String(queryOf(game) === location.search);

    // Keep takes the place of the first Delete, so a second tap there deletes nothing.
    const ask = button("", words().delete, () => {
      row.replaceChildren(create("p", "", words().reallyDelete(title)), confirm, keep);
      keep.focus();
    });
    const keep = button("", words().keep, () => {
      row.replaceChildren(open, ask);
      ask.focus();
    });
    const confirm = button("danger", words().delete, () => {
      this.#delete(game, row);
    });
    ask.ariaLabel = `${words().delete}: ${title}`;
    keep.ariaLabel = `${words().keep}: ${title}`;
    const row = create("li", "", open, ask);
    return row;
  }

  #delete(game: Game, row: HTMLElement): void {
    const place = [...this.#list.querySelectorAll<HTMLElement>("li")].indexOf(row);
    this.lobby.delete(game);
    this.#draw();
    const left = [...this.#list.querySelectorAll<HTMLElement>(".open")];
    (left[place] ?? left.at(-1) ?? byId("games-close", HTMLElement)).focus();
  }
}

function button(className: string, label: string, act: () => void): HTMLElement {
  const element = create("button", className, label);
  element.setAttribute("type", "button");
  onClick(element, act);
  return element;
}
