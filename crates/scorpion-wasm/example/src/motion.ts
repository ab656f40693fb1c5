// Slides and turns cards, unless the player has asked for less motion.

const SLIDE = { duration: 220, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };
const TURN = { duration: 160, easing: "ease-out" };

export function wantsMotion(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Makes a change, and slides each card from where it was to where it is then. */
export function glide(cards: HTMLElement[], change: () => void): void {
  const before = cards
    .filter((card) => card.isConnected)
    .map((card) => ({
      card,
      from: card.getBoundingClientRect(),
      parent: card.parentElement,
      wasLifted: card.classList.contains("lifted"),
    }));
  for (const { card } of before) stop(card);
  change();
  // Measuring every card before any slides takes one layout of the page, and not one for each.
  const after = before.map((entry) => ({ ...entry, to: entry.card.getBoundingClientRect() }));
  for (const { card, from, to, parent, wasLifted } of after) {
    if (card.isConnected) slide(card, from, to, wasLifted || card.parentElement !== parent);
  }
}

export function slide(card: HTMLElement, from: DOMRect, to: DOMRect, isOnTop: boolean): void {
  if (!wantsMotion() || (from.x === to.x && from.y === to.y)) return;
  const translate = [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"];
  const scale = [from.width / to.width, 1];
  card.animate({ translate, scale, ...(isOnTop && { zIndex: [3, 3] }) }, SLIDE);
}

export function turn(card: HTMLElement): void {
  if (wantsMotion()) card.animate({ scale: ["0 1", "1 1"], translate: ["50% 0", "0 0"] }, TURN);
}

export function stop(card: HTMLElement): void {
  for (const animation of card.getAnimations()) animation.cancel();
}

/** Waits until nothing in an element moves. */
export async function atRest(element: HTMLElement): Promise<void> {
  const animations = element.getAnimations({ subtree: true });
  await Promise.allSettled(animations.map((animation) => animation.finished));
}
