// Small helpers for the document.

import { isSecondTap } from "./double-tap.js";

/** The element with this id, which the page is known to have. */
export function byId<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
  return found;
}

export function create(
  tag: string,
  className: string,
  ...children: (Node | string)[]
): HTMLElement {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** A radio button in its label. */
export function tile(name: string, value: string, ...content: (Node | string)[]): HTMLElement {
  const radio = Object.assign(document.createElement("input"), { type: "radio", name, value });
  return create("label", "", radio, ...content);
}

/** A tile for each value, with its words. */
export function tiles(name: string, labels: Record<string, string>): HTMLElement[] {
  return Object.entries(labels).map(([value, label]) => tile(name, value, label));
}

export function createSvg(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: SVGElement[]
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** Sets custom properties, in pixels. */
export function setLengths(element: HTMLElement, lengths: Record<string, number>): void {
  for (const [name, pixels] of Object.entries(lengths)) {
    element.style.setProperty(`--${name}`, `${pixels}px`);
  }
}

/** Gives an element these children. Those that are in place stay there, and so keep the focus. */
export function setChildren(parent: HTMLElement, children: HTMLElement[]): void {
  for (const [index, child] of children.entries()) {
    const present = parent.children[index];
    if (present !== child) parent.insertBefore(child, present ?? null);
  }
  while (parent.children.length > children.length) parent.lastElementChild?.remove();
}

/** Listens for clicks. The second half of a double click is not one. */
export function onClick(element: HTMLElement, act: () => void): void {
  element.addEventListener("click", (event) => {
    if (!isSecondTap(event)) act();
  });
}
