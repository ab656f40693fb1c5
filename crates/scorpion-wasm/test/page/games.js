// Games and positions that several tests start from.

import { Game, deck, init } from "../../example/scorpion/index.js";

await init();

export const SIX_MOVES = ["4C-5C", "AH-2H", "5H-6H", "TS-JS", "8C-9C", "deal"];

export const linkTo = (position) => `?${new URLSearchParams({ position })}`;

export function played(deal, rules, moves) {
  const game = Game.deal(deal, rules);
  for (const move of moves) game.play(move);
  return game;
}

/** Options for `pageTest` with a game in the storage, which a visit without a link opens. */
export const storing = (game) => ({ stored: { "scorpion.game": game.toRecord() } });

/** The whole deck in one column, in no order, so that nothing can be folded. */
export const longestColumn = (rules) => `${deck(3).join("")}/_/_/_/_/_/_ _ ${rules}`;

/** From the King down to the 2. */
export const run = (suit) => [..."KQJT98765432"].map((rank) => rank + suit).join("");

/** The whole deck in one column, nearly all of it in runs. */
export const LONGEST_RUNS = `${[..."CDHS"].map(run).join("")}ACADAHAS/_/_/_/_/_/_ _ scorpion`;

/** Two suits are left, and three cards are hidden. The King of spades is face down. */
export const ENDGAME = "KS:QHJHTH9H8H7H6H/_/5H4H3HQSJSTS9S8S7S6S5S4S3S2SKH/_/_/_/_ AS2HAH scorpion";

/** After these moves of `ENDGAME`, no card is hidden. */
export const TO_FORMALITY = ["KH-2", "KH-5", "5H-6H", "QH-KH", "QS-KS", "deal"];

/** One move from the win. */
export const LAST_MOVE = `${run("S")}/AS/_/_/_/_/_ _ scorpion`;

/** Move 8 loses, though it would keep 97% of the winnable fillings of the hidden cards winnable. */
export const STUCK_BY_BAD_LUCK = played(
  302,
  "scorpion",
  "deal 3D-4D 2H-3H 8S-9S 5C-6C 6C-7C JC-QC KC-6 TH-JH 4D-5D TD-JD 6S-7S 8C-9C QD-KD 9S-TS".split(
    " ",
  ),
);

/** Dealing at once keeps only a quarter of them winnable. */
export const STUCK_BY_MISTAKE = played(339, "scorpion", "deal 2H-3H TS-JS 3D-4D 8D-9D".split(" "));
