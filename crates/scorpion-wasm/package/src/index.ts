export { type ErrorDetails, ScorpionError } from "./error.js";
export * from "./game.js";
export { init } from "./init.js";
export * from "./rules.js";
export * from "./search.js";
export * from "./searcher.js";
export type * from "./types.js";
export type * from "./values.js";
export * from "./view.js";
