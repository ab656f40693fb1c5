export { type ErrorCode, type IllegalMoveCode, type Place, ScorpionError } from "./error.js";
export { Game, ruleNames } from "./game.js";
export { init } from "./init.js";
export { hint, nextWinnable, review, solve } from "./search.js";
export type * from "./types.js";
