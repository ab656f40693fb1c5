// What a player knows, for a client whose server keeps the game.

import { eventTexts, optionalRules, text } from "./arguments.js";
import { callJson } from "./call.js";
import type { ViewLike } from "./game.js";
import { knownText } from "./handle.js";
import { apply_knowing, parse_knowledge } from "./raw.js";
import type { RulesLike } from "./types.js";
import type { GameEvent, Knowledge } from "./values.js";

/**
 * What the player knows. A game or its record stands for all that its player has seen, and a view or
 * a whole position for one who knows no hidden card. A text with an `XX` knows those that it names.
 */
export type KnowledgeLike = Knowledge | ViewLike;

/**
 * Reads the `text` of knowledge, or what a record remembers. Every card that a position or a board
 * names is known, even if it has no `XX`. `rules` are for a text that names none.
 */
export function parseKnowledge(written: string, rules?: RulesLike): Knowledge {
  return callJson(() =>
    parse_knowledge(text(written, "a text"), optionalRules(rules)),
  ) as Knowledge;
}

/** As `apply`, and remembers the cards that an undo or `undoAll` hides again. */
export function applyKnowing(known: KnowledgeLike, events: readonly GameEvent[]): Knowledge {
  return callJson(() => apply_knowing(...knownText(known), eventTexts(events))) as Knowledge;
}
