// The dialog for a new game. It stays open until there is a deal, so a fault loses no choice.

import {
  type BuildRule,
  Game,
  type Grade,
  type Modifier,
  type RuleName,
  type Rules,
  ScorpionError,
  type Suit,
  face,
  formatRules,
  grades,
  modifiers,
  parseRules,
  ruleNames,
} from "../scorpion/index.js";
import { drawSuit, suitOf } from "./art.js";
import type { Dealer } from "./dealer.js";
import { byId, create, onClick } from "./dom.js";
import { capitalized } from "./sentence.js";
import { BUILD_NAMES, gameName } from "./words/games.js";

/** A few cards' suits that show how a run is built. */
const SAMPLE_SUITS: Suit[] = ["S", "H", "C", "D"];

const DOWN = "down-";

const PROBLEMS: Record<string, string> = {
  "bad-deal-id": "That is not a deal number. Type digits alone, such as 3, or leave it empty.",
  "grade-too-rare": "These rules have hardly any deals of that difficulty. Please choose another.",
};

export class NewGameDialog {
  readonly #dialog = byId("new-dialog", HTMLDialogElement);
  readonly #form = byId("new-form", HTMLFormElement);
  readonly #problem = byId("new-problem", HTMLElement);
  readonly #more = byId("more-rules", HTMLDetailsElement);
  readonly #modifiers = modifiers().filter(({ type }) => type !== "build");
  #shuffle = new AbortController();

  /** `start` learns whether the player named a deal but wanted one that can be won. */
  constructor(
    private readonly dealer: Dealer,
    private readonly start: (game: Game, needsCheck: boolean) => void,
  ) {
    this.#field("name").append(...ruleNames().map((name) => new Option(gameName(name), name)));
    byId("builds", HTMLElement).append(...(Object.keys(BUILD_NAMES) as BuildRule[]).map(buildTile));
    byId("grades", HTMLElement).append(
      ...[...grades(), "any"].map((grade) => tile("grade", grade, capitalized(grade))),
    );
    this.#field("grade").value = "easy";
    this.#more.append(...this.#modifiers.map(modifierField));

    this.#form.addEventListener("input", () => {
      this.#update();
    });
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#submit(event.submitter?.id === "daily");
    });
    onClick(byId("new-cancel", HTMLElement), () => {
      this.#shuffle.abort();
      this.#dialog.close();
    });
    this.#dialog.addEventListener("cancel", () => {
      this.#shuffle.abort();
    });
  }

  /** Opens with the rules of the game on the table. */
  show(like: Game): void {
    const rules = parseRules(like.view().rules);
    this.#field("name").value = rules.name;
    this.#field("build").value = rules.build;
    for (const { name, type } of this.#modifiers) {
      if (type === "switch") this.#field(name).checked = rules.modifiers.includes(name);
    }
    const hasPattern = rules.modifiers.some((name) => name.startsWith(DOWN));
    this.#field("down").value = hasPattern ? rules.faceDownDealt.join("") : "";
    this.#field("grade").value = like.extra("x-grade") ?? this.#field("grade").value;
    this.#field("deal").value = "";
    this.#more.open ||= this.#chosenModifiers.length > 0;
    this.#update();
    this.#dialog.showModal();
  }

  /** A group of radio buttons has a `value` too. */
  #field(name: string): HTMLInputElement {
    return this.#form.elements.namedItem(name) as HTMLInputElement;
  }

  get #typedDeal(): string {
    return this.#field("deal").value.trim();
  }

  get #chosenModifiers(): string[] {
    return this.#modifiers.flatMap(({ name, type }) => {
      if (type === "switch") return this.#field(name).checked ? [name] : [];
      const pattern = this.#field("down").value.trim();
      return pattern ? [DOWN + pattern] : [];
    });
  }

  get #rules(): Rules {
    return formatRules({
      name: this.#field("name").value as RuleName,
      build: this.#field("build").value as BuildRule,
      modifiers: this.#chosenModifiers,
    });
  }

  #update(): void {
    const isTyped = this.#typedDeal !== "";
    const isAny = this.#field("grade").value === "any";
    let note = "Each deal of this difficulty can be won.";
    if (isAny) note = "A plain shuffle, which may be impossible to win.";
    if (isTyped) note = "A number names one deal, whatever its difficulty.";
    byId("grade-note", HTMLElement).textContent = note;
    byId("daily", HTMLButtonElement).hidden = isTyped;
    this.#field("deal").ariaInvalid = null;
    this.#problem.textContent = "";
  }

  async #submit(isDaily: boolean): Promise<void> {
    this.#shuffle.abort();
    const { signal } = (this.#shuffle = new AbortController());
    const choice = this.#field("grade").value;
    const grade = choice === "any" ? undefined : (choice as Grade);
    const typed = this.#typedDeal;
    this.#problem.textContent = "Shuffling…";
    try {
      const rules = this.#rules;
      let game;
      if (typed) game = Game.deal(typed, rules);
      else if (isDaily) game = await this.dealer.today(rules, grade ?? "medium", signal);
      else game = await this.dealer.random(rules, grade, signal);
      this.#dialog.close();
      this.start(game, typed !== "" && grade !== undefined);
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof ScorpionError && error.code === "bad-rules") {
        this.#problem.textContent = `${capitalized(error.message)}.`;
        this.#more.open = true;
        return;
      }
      const code = error instanceof ScorpionError ? error.code : "";
      this.#problem.textContent = PROBLEMS[code] ?? "No deal was found. Please try again.";
      if (typed) {
        this.#field("deal").ariaInvalid = "true";
        this.#field("deal").focus();
      }
    }
  }
}

function tile(name: string, value: string, ...content: (Node | string)[]): HTMLElement {
  const radio = Object.assign(document.createElement("input"), { type: "radio", name, value });
  return create("label", "", radio, ...content);
}

function modifierField({ name, type, text }: Modifier): HTMLElement {
  const input = document.createElement("input");
  if (type === "switch") {
    return create("label", "field", Object.assign(input, { type: "checkbox", name }), text);
  }
  const placeholder = `such as ${name.replace(DOWN, "")}`;
  Object.assign(input, {
    type: "text",
    name: "down",
    inputMode: "numeric",
    autocomplete: "off",
    placeholder,
  });
  return create("label", "field", "Face-down cards in each column", input);
}

function buildTile(build: BuildRule): HTMLElement {
  const rules = formatRules({ build });
  const suits = new Set(SAMPLE_SUITS.map((suit) => suitOf(face(`A${suit}`, rules))));
  const drawn = [...suits].map((suit) => {
    const holder = create("span", "", drawSuit(suit));
    holder.dataset.face = suit;
    return holder;
  });
  return tile("build", build, create("span", "suits", ...drawn), capitalized(BUILD_NAMES[build]));
}
