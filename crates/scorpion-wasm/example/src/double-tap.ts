// Keeps an input from falling through to what appears beneath it, anywhere on the page.
//
// The first half of a double tap may close a dialog, move a card or swap a button. The second half
// then lands on something that the player never aimed at, and so does a held Enter.

export interface Point {
  x: number;
  y: number;
}

/** In pixels: a press is a tap if it never goes further than this. */
export const WOBBLE = 14;
/** A finger's second tap may be nearly this far off. Cards that can move lie no closer together. */
const FINGER = 24;
/** How long after a release its click, or a second tap, may come. */
const SOON_MS = 500;

interface Press {
  start: PointerEvent;
  control: Element;
  isSecond: boolean;
  /** Whether it has been dealt with, so that its click must do nothing. */
  isSpent?: boolean;
  /** Where the card lay that it moved. */
  vacated?: DOMRect;
  endedAt?: number;
}

let press: Press | undefined;
let firstTap: Press | undefined;
let entered: Element | undefined;

export const distance = (one: Point, other: Point): number =>
  Math.hypot(one.x - other.x, one.y - other.y);

/** Whether an event is part of the second half of a double tap or a double click. */
export function isSecondTap(event: UIEvent): boolean {
  return pressOf(event)?.isSecond === true;
}

/** Drops the click of the present press. A card that it moved has left `vacated`. */
export function spendPress(vacated?: DOMRect): void {
  if (press) Object.assign(press, { isSpent: true, vacated });
}

/** A key or a screen reader clicks without a press. */
function pressOf({ type, detail, timeStamp }: UIEvent): Press | undefined {
  const isLate = timeStamp - (press?.endedAt ?? timeStamp) > SOON_MS;
  return type === "click" && (detail === 0 || isLate) ? undefined : press;
}

function controlOf({ target }: Event): Element {
  const element = target instanceof Element ? target : document.body;
  return element.closest("button, label, summary, a") ?? element;
}

/** A button that is drawn again with the same words is the same to the player. */
function isSame(one: Element, other?: Element): boolean {
  return one === other || (one.textContent !== "" && one.textContent === other?.textContent);
}

function follows({ start, vacated, endedAt = 0 }: Press, next: PointerEvent): boolean {
  if (next.timeStamp - endedAt > SOON_MS) return false;
  // The browser counts a mouse's clicks, but allows less wobble than a move deserves.
  if (next.pointerType === "mouse") return !!vacated && distance(start, next) <= WOBBLE;
  const { left = 0, right = 0, top = 0, bottom = 0 } = vacated ?? {};
  const isVacated = next.x > left && next.x < right && next.y > top && next.y < bottom;
  return isVacated || distance(start, next) < FINGER;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function dropIfStray(event: UIEvent): void {
  const isStray = isSecondTap(event) && !isSame(controlOf(event), firstTap?.control);
  if (isStray || (event.type === "click" && pressOf(event)?.isSpent)) drop(event);
}

function listen<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  addEventListener(type, listener, { capture: true, passive: false });
}

listen("pointerdown", (start) => {
  press = { start, control: controlOf(start), isSecond: !!firstTap && follows(firstTap, start) };
});
listen("mousedown", (event) => {
  if (press?.start.pointerType === "mouse") press.isSecond ||= !!firstTap && event.detail > 1;
  dropIfStray(event);
});
listen("pointerup", (event) => {
  if (!press) return;
  press.endedAt = event.timeStamp;
  if (distance(press.start, event) > WOBBLE) firstTap = undefined;
  else if (!press.isSecond || isSame(press.control, firstTap?.control)) firstTap = press;
});
listen("touchstart", dropIfStray);
listen("click", dropIfStray);
listen("keydown", (event) => {
  firstTap = undefined;
  if (!event.repeat) entered = controlOf(event);
  else if (event.key === "Enter" && !isSame(controlOf(event), entered)) drop(event);
});
