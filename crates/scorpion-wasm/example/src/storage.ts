// Keeps a game for each deal and rule set in the browser. docs/internals/page.md has the format.

import { Game } from "../scorpion/index.js";
import { queryOf } from "./address.js";
import { keys, read, remove, write } from "./shelf.js";

const PREFIX = "scorpion.game";
/** Keys that name no deal. A game under one is read, and never written there. */
const BARE_KEYS = ["scorpion.game", "scorpion.unreadable"];
const MENTIONED_KEY = "scorpion.mentioned";

/** The stored game with the same start as this one. */
export function loadGame(like: Game): Game | null {
  const query = queryOf(like);
  const own = readGame(keyFor(query));
  if (own && lengthOf(own) > 0) return own;
  const older = BARE_KEYS.map(readGame).filter((game) => game !== null);
  const candidates = [...(own ? [own] : []), ...older.filter((game) => queryOf(game) === query)];
  return candidates.sort((one, other) => lengthOf(other) - lengthOf(one))[0] ?? null;
}

export function storeGame(game: Game): void {
  game.setExtra("x-played", new Date().toISOString());
  write(keyFor(queryOf(game)), withWinNoted(game).toRecord());
}

/** Removes every copy that can be read, so that no older one takes the game's place. */
export function deleteGame(like: Game): void {
  const query = queryOf(like);
  for (const key of gameKeys()) {
    const game = readGame(key);
    if (game && queryOf(game) === query) remove(key);
  }
}

/** One for each deal and rule set, the last played first. */
export function storedGames(): Game[] {
  const starts = new Map<string, Game>();
  for (const game of gameKeys().map(readGame)) if (game) starts.set(queryOf(game), game);
  const games = [...starts.values()].map((game) => loadGame(game) ?? game);
  const playedAt = (game: Game): string => game.extra("x-played") ?? "";
  return games.sort((one, other) => playedAt(other).localeCompare(playedAt(one)));
}

/** The moves played and undone. */
export function lengthOf(game: Game): number {
  return game.moves().length + game.undone().length;
}

export function unreadableKeys(): string[] {
  return gameKeys().filter(isUnreadable);
}

/** Whether this game's record cannot be read, and no other has taken its place. */
export function isLost(like: Game): boolean {
  const key = PREFIX + queryOf(like);
  return isUnreadable(key) && !isReplaced(key);
}

/** Whether any game was lost since this was last asked. Such a record does not say how old it is. */
export function takeNewsOfLoss(): boolean {
  const lost = unreadableKeys().filter((key) => !isReplaced(key));
  const marks = lost.map((key) => `${key} ${read(key)?.length ?? 0}`);
  const mentioned = read(MENTIONED_KEY)?.split("\n") ?? [];
  if (marks.every((mark) => mentioned.includes(mark))) return false;
  write(MENTIONED_KEY, marks.join("\n"));
  return true;
}

function isReplaced(key: string): boolean {
  const query = /\?[^#]*/.exec(key)?.[0];
  return query !== undefined && read(keyFor(query)) !== null;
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
    return record === null ? null : withWinNoted(Game.fromRecord(record));
  } catch {
    return null;
  }
}

/** The fewest moves that won outlast Undo and Restart. */
function withWinNoted(game: Game): Game {
  if (game.view().status !== "won") return game;
  const best = Math.min(game.moves().length, Number(game.extra("x-won")) || Infinity);
  game.setExtra("x-won", String(best));
  return game;
}
