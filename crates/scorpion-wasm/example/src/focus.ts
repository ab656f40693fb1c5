// The one place on the table that the Tab key stops at: a face-up card or an empty column.

const STEPS: Record<string, { across: number; down: number }> = {
  ArrowLeft: { across: -1, down: 0 },
  ArrowRight: { across: 1, down: 0 },
  ArrowUp: { across: 0, down: -1 },
  ArrowDown: { across: 0, down: 1 },
};

export class Focus {
  #current: HTMLElement | null = null;

  constructor(private readonly columns: HTMLElement) {
    columns.addEventListener("focusin", ({ target }) => {
      if (target instanceof HTMLElement) this.#makeCurrent(target);
    });
  }

  /** Follows an arrow key, and tells whether it was one. The first brings the focus to the table. */
  step(key: string): boolean {
    const step = STEPS[key];
    if (!step || !this.#current) return false;
    let next = this.#current;
    if (document.activeElement === this.#current) {
      const all = [...this.columns.children].map(stopsIn);
      const at = all.findIndex((stops) => stops.includes(next));
      const row = (all[at]?.indexOf(next) ?? 0) + step.down;
      const stops = all.at((at + step.across) % all.length) ?? [];
      next = stops[Math.min(row, stops.length - 1)] ?? next;
    }
    this.#makeCurrent(next);
    next.focus();
    return true;
  }

  /** Makes a change to the table. If the focused card leaves it, the end of its column takes over. */
  keepThrough(change: () => void): void {
    const hadFocus = this.columns.contains(document.activeElement);
    const column = this.#current?.closest(".column");
    change();
    const all = [...this.columns.children].flatMap(stopsIn);
    const fallback = column ? stopsIn(column).at(-1) : all[0];
    const next = all.find((stop) => stop === this.#current) ?? fallback;
    if (!next) return;
    this.#makeCurrent(next);
    if (hadFocus && document.activeElement !== next) next.focus();
  }

  #makeCurrent(next: HTMLElement): void {
    const last = this.#current;
    if (last && last !== next) {
      if (last.matches(".column")) last.removeAttribute("tabindex");
      else last.tabIndex = -1;
    }
    this.#current = next;
    next.tabIndex = 0;
  }
}

function stopsIn(column: Element): HTMLElement[] {
  const cards = [...column.querySelectorAll<HTMLElement>("[data-card]")];
  return cards.length > 0 ? cards : [column as HTMLElement];
}
