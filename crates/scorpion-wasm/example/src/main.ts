// Puts the parts of the page together, and wires up its buttons.

import { Searcher, init } from "../scorpion/index.js";
import { Advice } from "./advice.js";
import { loadArt } from "./art.js";
import { Dealer } from "./dealer.js";
import { byId, onClick } from "./dom.js";
import { Ending } from "./ending.js";
import { listenToKeys } from "./keys.js";
import { switchLanguage } from "./language.js";
import { Lobby, firstGame } from "./lobby.js";
import { LookBack } from "./look-back.js";
import { NewGameDialog } from "./new-game.js";
import { Notice } from "./notice.js";
import { Pointer } from "./pointer.js";
import { GamesDialog } from "./recent.js";
import { Session } from "./session.js";
import { storedGames } from "./storage.js";
import { Table } from "./table.js";
import { playWords } from "./words/play.js";

const table = new Table();
const notice = new Notice(table);

async function share(): Promise<void> {
  try {
    await navigator.clipboard.writeText(location.href);
    notice.remark(() => playWords().copied);
  } catch {
    notice.remark(() => playWords().notCopied);
  }
}

async function main(): Promise<void> {
  await Promise.all([init(), loadArt()]);
  const [searcher, dealer] = [new Searcher(), new Dealer()];
  const [previous] = storedGames();
  const session = new Session(firstGame(notice), table, notice);
  const ending = new Ending(session, notice, searcher);
  const lookBack = new LookBack(session, table, notice);
  const openLookBack = (moveNumber?: number): void => {
    if (session.game.moves().length === 0) return;
    ending.stepAside();
    lookBack.open(moveNumber);
  };
  const advice = new Advice(session, notice, searcher, openLookBack);
  const lobby = new Lobby(session, notice, searcher, dealer);
  const games = new GamesDialog(lobby, session);
  const newGame = new NewGameDialog(dealer, (dealt, needsCheck) => {
    lobby.switchTo(dealt);
    if (needsCheck) notice.watch(lobby.checkDeal());
  });

  session.onChange = (change) => {
    lookBack.close();
    notice.watch(ending.follow(change));
    if (session.game.standing() === "stuck") notice.watch(advice.review());
  };
  lookBack.onClose = session.refresh.bind(session);
  lobby.open(session.game, previous);
  document.documentElement.classList.add("started");
  addEventListener("error", ({ error }) => {
    if (error) notice.apologize(error);
  });

  new Pointer(table, session, notice);
  listenToKeys(table, session, notice);
  const button = (id: string): HTMLElement => byId(id, HTMLButtonElement);
  // Each click on these two counts, however fast they come.
  button("undo").addEventListener("click", session.undo.bind(session));
  button("redo").addEventListener("click", session.redo.bind(session));
  onClick(button("reserve"), () => session.play("deal"));
  onClick(button("restart"), session.restart.bind(session));
  onClick(button("hint"), () => {
    if (!ending.hasTakenOver) notice.watch(advice.hint(ending.offers));
  });
  onClick(button("review"), () => {
    if (ending.hasTakenOver || ending.offers().length > 0) advice.confirmWin();
    else notice.watch(advice.review());
  });
  for (const id of ["look-back", "result-look-back"]) onClick(button(id), openLookBack);
  onClick(button("share"), () => void share());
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
