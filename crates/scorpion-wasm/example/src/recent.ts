// The dialog that lists the stored games.

import type { Game } from "../scorpion/index.js";
import { queryOf } from "./address.js";
import { byId, create, onClick } from "./dom.js";
import { storedGames } from "./storage.js";
import { capitalized, counted } from "./sentence.js";
import { gameTitle, progressWords } from "./words/games.js";

const MOST_LISTED = 20;

export function showRecentGames(current: Game, open: (game: Game) => void): void {
  const dialog = byId("games-dialog", HTMLDialogElement);
  const { games, unreadable } = storedGames();
  const items = games.slice(0, MOST_LISTED).map((game) => {
    const progress = create("small", "", capitalized(progressWords(game)));
    const button = create("button", "", gameTitle(game), " ", progress);
    button.setAttribute("type", "button");
    button.ariaCurrent = String(queryOf(game) === queryOf(current));
    onClick(button, () => {
      dialog.close();
      open(game);
    });
    return create("li", "", button);
  });
  byId("recent", HTMLElement).replaceChildren(...items);

  let note = "This browser keeps each game that you play.";
  if (unreadable > 0)
    note += ` It also holds ${counted(unreadable, "game", "games")} that this page cannot read.`;
  byId("games-note", HTMLElement).textContent = note;
  dialog.showModal();
}
