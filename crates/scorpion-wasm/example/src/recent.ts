// The dialog that lists the stored games, by the day on which they were last played.

import type { Game } from "../scorpion/index.js";
import { queryOf } from "./address.js";
import { byId, create, onClick, tiles } from "./dom.js";
import type { Lobby } from "./lobby.js";
import { capitalized } from "./sentence.js";
import type { Session } from "./session.js";
import { storageTrouble } from "./shelf.js";
import { statistics } from "./statistics.js";
import { isBegun, playedAt, storedGames, unreadableKeys } from "./storage.js";
import { dateWords, gameTitle, stateWords, gameWords as words } from "./words/games.js";

const wasWon = (game: Game): boolean => game.bestWin() !== null;

/** By the values of the dialog's radio buttons. A won deal that is played again is in two. */
const FILTERS: Record<string, (game: Game) => boolean> = {
  all: () => true,
  unfinished: (game) =>
    wasWon(game) ? game.moves().length > 0 && game.view().status !== "won" : isBegun(game),
  won: wasWon,
  untouched: (game) => !isBegun(game),
};

export class GamesDialog {
  readonly #dialog = byId("games-dialog", HTMLDialogElement);
  readonly #form = byId("games-form", HTMLFormElement);
  readonly #list = byId("recent", HTMLElement);

  constructor(
    private readonly lobby: Lobby,
    private readonly session: Session,
  ) {
    const redraw = (): void => {
      if (this.#dialog.open) this.#draw();
    };
    this.#form.addEventListener("input", redraw);
    addEventListener("storage", redraw);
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
    const add = (heading: string, row: HTMLElement): void => {
      if (!days.has(heading)) days.set(heading, create("ul", ""));
      days.get(heading)?.append(row);
    };
    for (const key of this.#filter.value === "all" ? unreadableKeys() : []) {
      const title = key.replace(/^[^?]*\?/, "");
      add(words().cannotBeRead, this.#row(key, title, create("p", "", title)));
    }
    for (const game of storedGames().filter((game) => FILTERS[this.#filter.value]?.(game))) {
      const day = dateWords(new Date(playedAt(game))) ?? words().undated;
      add(day, this.#row(game, gameTitle(game), this.#opener(game)));
    }
    const parts = [...days].flatMap(([day, games]) => [create("h3", "", day), games]);
    this.#list.replaceChildren(...(days.size > 0 ? parts : [create("p", "", words().noGames)]));

    const trouble = storageTrouble();
    byId("games-note", HTMLElement).textContent = trouble ? words().trouble[trouble] : words().kept;
    byId("statistics", HTMLElement).textContent = statistics(this.session.game);
  }

  #opener(game: Game): HTMLElement {
    const open = button("open", gameTitle(game), () => {
      this.#dialog.close();
      this.lobby.switchTo(game);
    });
    open.append(" ", create("small", "", capitalized(stateWords(game))));
    open.ariaCurrent = String(queryOf(game) === location.search);
    return open;
  }

  #row(game: Game | string, title: string, open: HTMLElement): HTMLElement {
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

  #delete(game: Game | string, row: HTMLElement): void {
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
