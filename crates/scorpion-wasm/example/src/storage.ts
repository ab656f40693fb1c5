// Keeps a game for each deal and rule set in the browser. docs/page.md has the format.

import { Game } from "../scorpion/index.js";
import { queryOf } from "./address.js";

const PREFIX = "scorpion.game";
/** The first release kept one game, and a copy of one that it could not read. Both are only read. */
const FIRST_RELEASE_KEYS = ["scorpion.game", "scorpion.unreadable"];

export interface Stored {
  /** One for each deal and rule set, the last played first. */
  games: Game[];
  unreadable: number;
}

/** The stored game with the same start as this one. */
export function loadGame(like: Game): Game | null {
  const query = queryOf(like);
  const own = readGame(keyFor(query));
  if (own && lengthOf(own) > 0) return own;
  const older = FIRST_RELEASE_KEYS.map(readGame).filter((game) => game !== null);
  const candidates = [...(own ? [own] : []), ...older.filter((game) => queryOf(game) === query)];
  return candidates.sort((one, other) => lengthOf(other) - lengthOf(one))[0] ?? null;
}

/** Tells whether the browser took the game. */
export function storeGame(game: Game): boolean {
  game.setExtra("x-played", new Date().toISOString());
  try {
    localStorage.setItem(keyFor(queryOf(game)), game.toRecord());
    return true;
  } catch {
    return false;
  }
}

/** Whether a record of this game's start is stored that cannot be read. */
export function hasUnreadableRecord(like: Game): boolean {
  return isUnreadable(PREFIX + queryOf(like));
}

export function storedGames(): Stored {
  const records = storedKeys().map(readGame);
  const starts = new Map<string, Game>();
  for (const game of records) if (game) starts.set(queryOf(game), game);
  const games = [...starts.values()].map((game) => loadGame(game) ?? game);
  const playedAt = (game: Game): string => game.extra("x-played") ?? "";
  games.sort((one, other) => playedAt(other).localeCompare(playedAt(one)));
  return { games, unreadable: records.filter((game) => game === null).length };
}

/** Passes over what cannot be read, such as a newer release's record, so that it stays as it is. */
function keyFor(query: string): string {
  let key = PREFIX + query;
  for (let spare = 2; isUnreadable(key); spare++) key = `${PREFIX}${query}#${spare}`;
  return key;
}

function lengthOf(game: Game): number {
  return game.moves().length + game.undone().length;
}

function isUnreadable(key: string): boolean {
  return readText(key) !== null && readGame(key) === null;
}

function readGame(key: string): Game | null {
  const record = readText(key);
  try {
    return record === null ? null : Game.fromRecord(record);
  } catch {
    return null;
  }
}

// A browser that forbids storage throws at the mere mention of it.

function readText(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function storedKeys(): string[] {
  try {
    const own = Object.keys(localStorage).filter((key) => key.startsWith(`${PREFIX}?`));
    return [...FIRST_RELEASE_KEYS.filter((key) => readText(key) !== null), ...own];
  } catch {
    return [];
  }
}
