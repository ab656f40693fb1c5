// What is on the screen. It trails the game by the events that are still being animated.

import type { Card, Column, GameEvent, Rank, Suit, View } from "../scorpion/index.js";

export interface Scene {
  columns: Column[];
  reserve: number;
  /** Each cleared run under the suit of its King, which comes first. The King alone will do. */
  cleared: Partial<Record<Suit, Card[]>>;
}

const RANKS: Rank[] = ["K", "Q", "J", "T", "9", "8", "7", "6", "5", "4", "3", "2", "A"];

export function sceneOf({ columns, reserve, cleared }: View): Scene {
  const scene: Scene = { columns: structuredClone(columns), reserve, cleared: {} };
  for (const suit of cleared) scene.cleared[suit] = [`K${suit}`];
  return scene;
}

/** The cards that an undo brings back to the table, from the King down. */
export function restoredCards(event: { suit: Suit; cards?: Card[] }): Card[] {
  return event.cards ?? RANKS.map((rank): Card => `${rank}${event.suit}`);
}

export function applyEvent(scene: Scene, event: GameEvent): void {
  const columnAt = (number: number): Column => {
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
      scene.cleared[event.suit] = column.faceUp.splice(-RANKS.length);
      break;
    case "restored":
      column.faceUp.push(...restoredCards(event));
      scene.cleared[event.suit] = [];
      break;
  }
}
