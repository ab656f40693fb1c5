// What is on the screen. It trails the game by the events that are still being animated.

import type { GameEvent, View } from "../scorpion/index.js";
import { wholeSuit } from "./cards.js";

export type Scene = Pick<View, "columns" | "reserve" | "cleared">;

export function applyEvent(scene: Scene, event: GameEvent): void {
  const columnAt = (number: number): Scene["columns"][number] => {
    const column = scene.columns[number - 1];
    if (!column) throw new Error(`there is no column ${number}`);
    return column;
  };
  const column = columnAt(event.type === "moved" ? event.from : event.column);
  switch (event.type) {
    case "moved":
      columnAt(event.to).faceUp.push(...column.faceUp.splice(-event.count));
      break;
    case "turned-up":
      column.faceDown -= 1;
      column.faceUp.push(event.card);
      break;
    case "turned-down":
      column.faceDown += 1;
      column.faceUp.pop();
      break;
    case "dealt":
      scene.reserve -= 1;
      column.faceUp.push(event.card);
      break;
    case "undealt":
      scene.reserve += 1;
      column.faceUp.pop();
      break;
    case "cleared":
      column.faceUp.splice(-wholeSuit(event.suit).length);
      scene.cleared.push(event.suit);
      break;
    case "restored":
      column.faceUp.push(...wholeSuit(event.suit));
      scene.cleared = scene.cleared.filter((suit) => suit !== event.suit);
      break;
  }
}
