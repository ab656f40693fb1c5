// Keeps a game for each deal and rule set in the browser. docs/internals/page.md has the format.

import { type Game, notices } from "../scorpion/index.js";
import { queryOf, readLink, wholeGame } from "./address.js";
import { keys, read, remove, write } from "./shelf.js";

const PREFIX = "scorpion.game";
/** Keys that name no deal. A game under one is read, and never written there. */
const BARE_KEYS = ["scorpion.game", "scorpion.unreadable"];
const MENTIONED_KEY = "scorpion.mentioned";
const FINISHED_PREFIX = "scorpion.finished";
const PLAYED = "x-played";

/** When the game was dealt or last played, in ISO 8601. It is empty if that is not known. */
export const playedAt = (game: Game): string => game.extra(PLAYED) ?? "";

const lengthOf = (game: Game): number => game.moves().length + game.undone().length;

export const isBegun = (game: Game): boolean => lengthOf(game) > 0;

/** The stored game with the same start as this one. */
export function loadGame(like: Game): Game | null {
  const query = queryOf(like);
  const own = readGame(keyFor(query));
  if (own && isBegun(own)) return own;
  return storedGames().find((game) => queryOf(game) === query) ?? null;
}

/** What is stored of a game by now. If it has been deleted, only its deal is left. */
export function latest(game: Game): Game {
  return loadGame(game) ?? (playedAt(game) ? readLink(queryOf(game)).game : null) ?? game;
}

export function storeGame(game: Game, played?: Date): void {
  if (played) game.setExtra(PLAYED, played.toISOString());
  write(keyFor(queryOf(game)), game.toRecord());
}

/** Removes every copy that can be read, so that no older one takes the game's place. */
export function deleteGame(like: Game): void {
  const query = queryOf(like);
  for (const key of gameKeys()) {
    const game = readGame(key);
    if (game && queryOf(game) === query) remove(key);
  }
  remove(FINISHED_PREFIX + query);
}

/** One for each deal and rule set, the last played first. A copy with moves beats one without. */
export function storedGames(): Game[] {
  const games = gameKeys()
    .flatMap((key) => readGame(key) ?? [])
    .sort((a, b) => playedAt(b).localeCompare(playedAt(a)) || lengthOf(b) - lengthOf(a));
  const chosen = new Map<string, Game>();
  for (const game of [...games.filter(isBegun), ...games]) {
    if (!chosen.has(queryOf(game))) chosen.set(queryOf(game), game);
  }
  return games.filter((game) => chosen.get(queryOf(game)) === game);
}

/** Notes that the game has begun to finish itself, and tells whether that is the first time. */
export function claimFinish(game: Game): boolean {
  const key = FINISHED_PREFIX + queryOf(game);
  const isFirst = read(key) === null;
  write(key, "yes");
  return isFirst;
}

/** Whether the stored game opens without the cards that its player had seen. */
export function hasLostMemory(like: Game): boolean {
  const record = read(keyFor(queryOf(like)));
  return record !== null && notices(record).some(({ type }) => type === "memory-damaged");
}

export function unreadableKeys(): string[] {
  return gameKeys().filter(isUnreadable);
}

/** Whether a record cannot be read that is news to the player, or that they expect to see here. */
export function isLossToTell(opened: Game): boolean {
  const query = queryOf(opened);
  const mentioned = read(MENTIONED_KEY)?.split("\n") ?? [];
  const isMissed = isUnreadable(PREFIX + query) && read(keyFor(query)) === null;
  return isMissed || lossMarks().some((mark) => !mentioned.includes(mark));
}

export function noteLossesTold(): void {
  write(MENTIONED_KEY, lossMarks().join("\n"));
}

function lossMarks(): string[] {
  return unreadableKeys().map((key) => `${key} ${read(key)?.length ?? 0}`);
}

/** Passes over what cannot be read, such as a newer release's record, so that it stays as it is. */
function keyFor(query: string): string {
  let key = PREFIX + query;
  for (let spare = 2; isUnreadable(key); spare++) key = `${PREFIX}${query}#${spare}`;
  return key;
}

function gameKeys(): string[] {
  return keys().filter((key) => BARE_KEYS.includes(key) || key.startsWith(`${PREFIX}?`));
}

function isUnreadable(key: string): boolean {
  return read(key) !== null && readGame(key) === null;
}

function readGame(key: string): Game | null {
  const record = read(key);
  try {
    return record === null ? null : wholeGame(record);
  } catch {
    return null;
  }
}
