// Naming and reading cards as the player sees them.

import { cardText, eventTexts, text } from "./arguments.js";
import { callJson } from "./call.js";
import type { ViewLike } from "./game.js";
import { askView, knownText } from "./handle.js";
import type { KnowledgeLike } from "./knowledge.js";
import { event_parts, face_of } from "./raw.js";
import type { Card, Face, GameEvent, Move, Part } from "./values.js";

/** A card as it is drawn, and what tells it from the twins whose places the player knows. */
export function faceOf(known: KnowledgeLike, card: Card): Face {
  return callJson(() => face_of(...knownText(known), cardText(card))) as Face;
}

/**
 * The legal move that a player means who types cards as they are drawn. If several match, it throws
 * `ambiguous`, and the error's `fault` lists them.
 */
export function resolveByFaces(view: ViewLike, typed: string): Move {
  return askView(view, (raw) => raw.resolve_by_faces(text(typed, "a move"))) as Move;
}

/** The words of an event with their cards set apart, as other values have them in `parts`. */
export function eventParts(event: GameEvent): Part[] {
  return callJson(() => event_parts(eventTexts([event]).join())) as Part[];
}
