// Finds the game to start with, and wires up the buttons and keys.

import { Game, init, ruleNames } from "../scorpion/index.js";
import { byId, messageOf } from "./dom.js";
import { listen } from "./input.js";
import { say } from "./notice.js";
import { Searcher } from "./searcher.js";
import { Session } from "./session.js";
import { linkTo, linkedGame, loadGame } from "./storage.js";
import { Table } from "./table.js";

const searcher = new Searcher();

function report(error: unknown): void {
  say(`${messageOf(error)}.`);
}

async function randomGame(rules: string, mustBeWinnable: boolean): Promise<Game> {
  const from = String(crypto.getRandomValues(new Uint32Array(1))[0]);
  const id = mustBeWinnable ? await searcher.ask("winnable", from, rules) : from;
  if (id === null) throw new Error("no winnable deal was found; try again");
  return Game.deal(id, rules);
}

async function openSession(table: Table): Promise<Session> {
  const problems: string[] = [];
  const attempt = (what: string, open: () => Game | null): Game | null => {
    try {
      return open();
    } catch (error) {
      problems.push(`${what} cannot be opened: ${messageOf(error)}.`);
      return null;
    }
  };
  const linked = attempt("The link", linkedGame);
  const stored = attempt("The stored game", loadGame);
  const session = new Session(
    stored ?? linked ?? (await randomGame("scorpion", true)),
    table,
    searcher,
  );
  if (stored && linked && linkTo(stored) !== linkTo(linked)) session.switchTo(linked);
  if (problems.length > 0) say(problems.join(" "));
  return session;
}

/** Fills in the dialog for a new game, and returns what opens it. */
function prepareNewGame(session: Session): () => void {
  const form = byId("new-form", HTMLFormElement);
  const field = (name: string): HTMLInputElement =>
    form.elements.namedItem(name) as HTMLInputElement;
  const modifiers = ["late-reserve", "keep-runs"];
  const title = (name: string): string =>
    name.replace(/^./, (first) => first.toUpperCase()).replace("-ii", " II");
  field("name").append(...ruleNames().map((name) => new Option(title(name), name)));

  const start = async (): Promise<void> => {
    const rules = [field("name").value, ...modifiers.filter((name) => field(name).checked)].join(
      "+",
    );
    const id = field("deal").value.trim();
    say("Shuffling…");
    session.switchTo(
      id ? Game.deal(id, rules) : await randomGame(rules, field("winnable").checked),
    );
  };
  form.addEventListener("submit", ({ submitter }) => {
    if (submitter?.getAttribute("value") === "deal") start().catch(report);
  });
  return () => {
    const [name = "", ...chosen] = session.rules.split("+");
    field("name").value = name;
    field("deal").value = "";
    for (const modifier of modifiers) field(modifier).checked = chosen.includes(modifier);
    byId("new-dialog", HTMLDialogElement).showModal();
  };
}

async function main(): Promise<void> {
  await init();
  const table = new Table();
  const session = await openSession(table);
  listen(table, session);

  const actions: Record<string, () => void | Promise<void>> = {
    new: prepareNewGame(session),
    help: () => {
      byId("help-dialog", HTMLDialogElement).showModal();
    },
    reserve: session.deal.bind(session),
    undo: session.undo.bind(session),
    redo: session.redo.bind(session),
    restart: session.restart.bind(session),
    hint: session.hint.bind(session),
    review: session.review.bind(session),
    share: session.share.bind(session),
  };
  for (const [id, act] of Object.entries(actions)) {
    byId(id, HTMLButtonElement).addEventListener(
      "click",
      () => void Promise.resolve(act()).catch(report),
    );
  }

  const plainKeys: Record<string, string> = { d: "reserve", u: "undo", r: "redo", h: "hint" };
  addEventListener("keydown", (event) => {
    if (event.altKey || document.querySelector("dialog[open]")) return;
    const key = event.key.toLowerCase();
    const editKeys: Record<string, string> = { z: event.shiftKey ? "redo" : "undo", y: "redo" };
    const id = (event.ctrlKey || event.metaKey ? editKeys : plainKeys)[key];
    if (id) byId(id, HTMLButtonElement).click();
  });
}

main().catch(report);
