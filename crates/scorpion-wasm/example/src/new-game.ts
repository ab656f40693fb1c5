// The dialog for a new game. It stays open until there is a deal, so a fault loses no choice.

import {
  Game,
  type Grade,
  type RuleName,
  type Rules,
  ScorpionError,
  formatRules,
  grades,
  isRare,
  modifiers,
  parseRules,
} from "../scorpion/index.js";
import { drawChoices } from "./choices.js";
import { type Dealer, commonGrade, dayOf } from "./dealer.js";
import { byId, onClick } from "./dom.js";
import { isBegun, storedGames } from "./storage.js";
import {
  DOWN,
  OPEN,
  isOpen,
  otherModifiers,
  rulesName,
  gameWords as words,
} from "./words/games.js";
import { newGameWords, problemWords } from "./words/new-game.js";

type Mode = "classic" | "forgiving" | "open";

/** The fields that an open game overrules. */
const HIDING_FIELDS = ["down", "late-reserve", "no-reserve"];

export class NewGameDialog {
  readonly #dialog = byId("new-dialog", HTMLDialogElement);
  readonly #form = byId("new-form", HTMLFormElement);
  readonly #problem = byId("new-problem", HTMLElement);
  readonly #more = byId("more-rules", HTMLDetailsElement);
  readonly #switches = modifiers().flatMap(({ name, type }) => (type === "switch" ? [name] : []));
  #shuffle = new AbortController();
  /** The grade that is ticked wherever the rules have it. */
  #wanted: Grade | "any" = "easy";
  /** What the player chose since the dialog opened. The rest is left over from the last game. */
  #chosen = { grade: false, rules: false };
  #begunToday: Game[] = [];

  /** `start` learns whether the player named a deal but wanted one that can be won. */
  constructor(
    private readonly dealer: Dealer,
    private readonly start: (game: Game, needsCheck: boolean) => void,
  ) {
    // A click on the ticked grade is a choice too, though it changes nothing.
    byId("grades", HTMLElement).addEventListener("click", ({ target }) => {
      if (!(target instanceof HTMLInputElement)) return;
      this.#wanted = target.value as Grade | "any";
      this.#chosen.grade = true;
      this.#update();
    });
    this.#form.addEventListener("input", ({ target }) => {
      this.#chosen.rules ||= !["grade", "deal"].includes((target as HTMLInputElement).name);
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
    drawChoices();
    const rules = parseRules(like.view().rules);
    const more = otherModifiers(rules);
    const mode: Mode = isOpen(rules) ? "open" : like.isForgiving() ? "forgiving" : "classic";
    this.#field("name").value = rules.name;
    this.#field("build").value = rules.build;
    this.#field("mode").value = mode;
    for (const name of this.#switches) this.#field(name).checked = more.includes(name);
    this.#field("down").value = more.find((it) => it.startsWith(DOWN))?.slice(DOWN.length) ?? "";
    this.#field("deal").value = "";
    this.#field("deal").placeholder = newGameWords().random;
    this.#more.open ||= more.some((name) => name !== rules.build);

    this.#wanted = like.grade() ?? this.#wanted;
    this.#chosen = { grade: false, rules: false };
    const today = new Date().toDateString();
    this.#begunToday = storedGames().filter(
      (game) => dayOf(game)?.toDateString() === today && isBegun(game),
    );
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

  get #mode(): Mode {
    return this.#field("mode").value as Mode;
  }

  /** Throws if the choices make no rule set. */
  get #rules(): Rules {
    const data = new FormData(this.#form);
    const pattern = data.has("down") ? this.#field("down").value.trim() : "";
    return formatRules({
      name: this.#field("name").value as RuleName,
      modifiers: [
        this.#field("build").value,
        ...this.#switches.filter((name) => data.has(name)),
        ...(pattern ? [DOWN + pattern] : []),
        ...(this.#mode === "open" ? OPEN : []),
      ],
    });
  }

  /** Today's deal is the one that was begun, or else the medium one, unless the player chose. */
  #daily(rules: Rules): { rules: Rules; grade: Grade } {
    if (this.#chosen.grade && this.#wanted !== "any")
      return { rules, grade: commonGrade(this.#wanted, rules) };
    const begun = this.#begunToday.find((it) => !this.#chosen.rules || it.view().rules === rules);
    const grade = begun?.grade();
    return begun && grade
      ? { rules: begun.view().rules, grade }
      : { rules, grade: commonGrade("medium", rules) };
  }

  #update(): void {
    // A deal that is on its way was asked for with other choices.
    this.#shuffle.abort();
    this.#problem.textContent = "";
    this.#field("deal").ariaInvalid = null;
    for (const name of HIDING_FIELDS) this.#field(name).disabled = this.#mode === "open";
    byId("mode-note", HTMLElement).textContent = newGameWords().modeNotes[this.#mode];
    byId("daily", HTMLElement).hidden = this.#typedDeal !== "";

    let rules: Rules = "scorpion";
    try {
      rules = this.#rules;
    } catch {
      // The player may be typing. Dealing will name the fault.
    }
    const rare = grades().filter((grade) => isRare(grade, rules));
    for (const radio of byId("grades", HTMLElement).querySelectorAll("input")) {
      radio.disabled = rare.includes(radio.value as Grade);
    }
    this.#field("grade").value = this.#wanted === "any" ? "any" : commonGrade(this.#wanted, rules);
    let note = this.#wanted === "any" ? newGameWords().anyNote : newGameWords().gradeNote;
    if (rare.length > 0) note += ` ${newGameWords().rareNote}`;
    byId("grade-note", HTMLElement).textContent = this.#typedDeal ? newGameWords().typedNote : note;

    const daily = this.#daily(rules);
    const otherRules = daily.rules === rules ? "" : `${rulesName(daily.rules)}, `;
    byId("daily-grade", HTMLElement).textContent = otherRules + words().grades[daily.grade];
  }

  async #submit(isDaily: boolean): Promise<void> {
    this.#shuffle.abort();
    const { signal } = (this.#shuffle = new AbortController());
    const grade = grades().find((it) => it === this.#field("grade").value);
    const typed = this.#typedDeal;
    this.#problem.textContent = newGameWords().shuffling;
    try {
      const rules = this.#rules;
      const daily = this.#daily(rules);
      let game;
      if (typed) game = Game.deal(typed, rules);
      else if (isDaily) game = await this.dealer.today(daily.rules, daily.grade, signal);
      else game = await this.dealer.random(rules, grade, signal);
      if (this.#mode === "forgiving" && !isDaily) game.makeForgiving();
      this.#dialog.close();
      this.start(game, typed !== "" && grade !== undefined);
    } catch (error) {
      if (signal.aborted) return;
      const known = error instanceof ScorpionError ? error : undefined;
      this.#problem.textContent = problemWords(error);
      if (known?.code === "bad-rules") this.#more.open = true;
      if (known?.code === "bad-deal-id") {
        this.#field("deal").ariaInvalid = "true";
        this.#field("deal").focus();
      }
    }
  }
}
