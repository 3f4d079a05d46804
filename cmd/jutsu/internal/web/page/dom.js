// Builds elements. Strings become text nodes, so a card's text is never read as markup.

/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, classes, ...children) {
  const node = document.createElement(tag);
  if (classes) node.className = classes;
  fill(node, ...children);
  return node;
}

/**
 * Replaces an element's children, leaving out those that are false or missing.
 * @param {Element} node
 * @param {...(Child | Child[])} children
 */
export function fill(node, ...children) {
  const present = children.flat().filter((child) => child || child === 0);
  node.replaceChildren(...present.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  const node = document.getElementById(id);
  if (!node) throw new Error(`the page has no #${id}`);
  return node;
}

/**
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export function all(selector) {
  return [...document.querySelectorAll(selector)].filter((node) => node instanceof HTMLElement);
}

/**
 * @param {string} classes
 * @param {string} label
 * @param {(event: MouseEvent) => void} click
 * @param {string} [key] the key that presses it
 * @returns {HTMLButtonElement}
 */
export function button(classes, label, click, key) {
  const node = el("button", classes, el("span", "label", label), key && el("kbd", "", key));
  node.type = "button";
  node.dataset.focus = label;
  if (key) node.dataset.key = key.toLowerCase();
  node.addEventListener("click", click);
  return node;
}

/**
 * @param {string} word
 * @returns {string}
 */
export function capital(word) {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/**
 * The second half of a double click can land on whatever the first half brought up, so it makes no move.
 * @param {MouseEvent} event
 * @returns {boolean}
 */
export function isDouble(event) {
  return event.detail === 2;
}
