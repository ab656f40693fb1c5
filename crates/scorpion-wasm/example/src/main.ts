// Puts the parts of the page together, and wires up its buttons.

import { Searcher, init, isStuck } from "../scorpion/index.js";
import { Advice } from "./advice.js";
import { Dealer } from "./dealer.js";
import { byId, onClick } from "./dom.js";
import { Ending } from "./ending.js";
import { listenToKeys } from "./keys.js";
import { switchLanguage } from "./language.js";
import { Lobby, firstGame } from "./lobby.js";
import { NewGameDialog } from "./new-game.js";
import { Notice } from "./notice.js";
import { Pointer } from "./pointer.js";
import { GamesDialog } from "./recent.js";
import { Session } from "./session.js";
import { Table } from "./table.js";
import { playWords } from "./words/play.js";

const table = new Table();
const notice = new Notice(table);

/** Lets a search go on in the background. */
function run(task: Promise<void>): void {
  task.catch((error: unknown) => {
    notice.apologize(error);
  });
}

async function share(): Promise<void> {
  try {
    await navigator.clipboard.writeText(location.href);
    notice.remark(playWords().copied);
  } catch {
    notice.remark(playWords().notCopied);
  }
}

async function main(): Promise<void> {
  await init();
  const [searcher, dealer] = [new Searcher(), new Dealer()];
  const { game, previous, remark } = await firstGame(dealer);
  const session = new Session(game, table, notice);
  const advice = new Advice(session, notice, searcher);
  const ending = new Ending(session, notice, searcher);
  const lobby = new Lobby(session, notice, searcher, dealer);
  const games = new GamesDialog(lobby);
  const newGame = new NewGameDialog(dealer, (dealt, needsCheck) => {
    lobby.switchTo(dealt);
    if (needsCheck) run(lobby.checkDeal());
  });

  session.onChange = (change) => {
    run(ending.follow(change));
    if (isStuck(session.game.view())) run(advice.stuck());
  };
  lobby.open(game, previous, remark);
  document.documentElement.classList.add("started");

  new Pointer(table, session, notice);
  listenToKeys(table, session, notice);
  const button = (id: string): HTMLElement => byId(id, HTMLButtonElement);
  // Each click on these two counts, however fast they come.
  button("undo").addEventListener("click", () => {
    session.undo();
  });
  button("redo").addEventListener("click", () => {
    session.redo();
  });
  onClick(button("reserve"), () => {
    session.play("deal");
  });
  onClick(button("restart"), () => {
    session.restart();
  });
  onClick(button("hint"), () => {
    if (!ending.hasTakenOver) run(advice.hint(ending.offer));
  });
  onClick(button("review"), () => {
    if (ending.hasTakenOver || ending.offer) advice.confirmWin();
    else run(advice.review());
  });
  onClick(button("share"), () => {
    run(share());
  });
  button("language").addEventListener("click", switchLanguage);
  onClick(button("help"), () => {
    byId("help-dialog", HTMLDialogElement).showModal();
  });
  onClick(button("games"), () => {
    games.show();
  });
  for (const id of ["new", "again"]) {
    onClick(button(id), () => {
      newGame.show(session.game);
    });
  }
}

main().catch((error: unknown) => {
  console.error(error);
  document.documentElement.classList.add("failed");
});
