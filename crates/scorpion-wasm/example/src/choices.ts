// The fields of the dialog for a new game that offer a list of choices.

import {
  type BuildRule,
  type Modifier,
  type Suit,
  face,
  formatRules,
  grades,
  modifiers,
  ruleNames,
} from "../scorpion/index.js";
import { drawSuit, suitOf } from "./art.js";
import { byId, create, tile, tiles } from "./dom.js";
import { capitalized } from "./sentence.js";
import { DOWN, gameName, gameWords } from "./words/games.js";
import { newGameWords as words } from "./words/new-game.js";

/** A few cards' suits that show how a run is built. */
const SAMPLE_SUITS: Suit[] = ["S", "H", "C", "D"];

/** Draws them anew, in the language of the moment and with nothing chosen. */
export function drawChoices(): void {
  const fill = (id: string, children: HTMLElement[]): void => {
    byId(id, HTMLElement).replaceChildren(...children);
  };
  const names = ruleNames().map((name) => new Option(gameName(name), name));
  const graded = grades().map((it) => tile("grade", it, capitalized(gameWords().grades[it])));
  const more = modifiers().filter(({ type }) => type !== "build");
  fill("rule-names", names);
  fill("builds", (Object.keys(gameWords().builds) as BuildRule[]).map(buildTile));
  fill("grades", [...graded, tile("grade", "any", words().any)]);
  fill("modes", tiles("mode", words().modes));
  fill("modifiers", more.map(modifierField));
}

function modifierField({ name, type, text }: Modifier): HTMLElement {
  const input = document.createElement("input");
  if (type === "switch") {
    Object.assign(input, { type: "checkbox", name });
    return create("label", "field", input, words().switches[name] ?? text);
  }
  Object.assign(input, {
    type: "text",
    name: "down",
    inputMode: "numeric",
    autocomplete: "off",
    placeholder: words().suchAs(name.slice(DOWN.length)),
  });
  return create("label", "field", words().down, input);
}

function buildTile(build: BuildRule): HTMLElement {
  const rules = formatRules({ modifiers: [build] });
  const suits = new Set(SAMPLE_SUITS.map((suit) => suitOf(face(`A${suit}`, rules))));
  const drawn = [...suits].map((suit) => {
    const holder = create("span", "", drawSuit(suit));
    holder.dataset.face = suit;
    return holder;
  });
  const name = capitalized(gameWords().builds[build]);
  return tile("build", build, create("span", "suits", ...drawn), name);
}
