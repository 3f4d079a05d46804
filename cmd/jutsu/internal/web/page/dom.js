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
 * @param {string} name from a script, such as "life_cards"
 * @returns {string} as words
 */
export function spaced(name) {
  return name.replaceAll("_", " ");
}

/**
 * @param {string} id
 * @returns {HTMLDialogElement}
 */
export function dialog(id) {
  const node = byId(id);
  if (!(node instanceof HTMLDialogElement)) throw new Error(`#${id} is no dialog`);
  return node;
}

/**
 * @param {HTMLDialogElement} owner
 * @param {string} title
 * @returns {HTMLElement} a dialog's title, and the button that closes it
 */
export function heading(owner, title) {
  return el(
    "header",
    "heading",
    el("h2", "", title),
    button("button", "Close", () => owner.close()),
  );
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @returns {HTMLElement}
 */
export function field(label, control) {
  return el("label", "labelled", el("span", "", label), control);
}

/**
 * @param {string} name
 * @param {[string, string][]} options each a value and its label
 * @param {string} [chosen]
 * @returns {HTMLSelectElement}
 */
export function select(name, options, chosen) {
  const node = Object.assign(el("select", ""), { name });
  setOptions(node, options, chosen);
  return node;
}

/**
 * @param {HTMLSelectElement} node
 * @param {[string, string][]} options
 * @param {string} [chosen] if it is not among them, the first is
 */
export function setOptions(node, options, chosen) {
  fill(
    node,
    options.map(([value, label]) => new Option(label, value, false, value === chosen)),
  );
}

/**
 * Redraws without losing the keyboard's focus, or how far each part with `data-scroll` is scrolled.
 * @param {() => void} redraw
 */
export function keepingPlace(redraw) {
  const focused = all(":focus-visible")[0];
  const scrolled = new Map(all("[data-scroll]").map((node) => [node.dataset.scroll, [node.scrollLeft, node.scrollTop]]));
  redraw();
  for (const node of all("[data-scroll]")) {
    const [left, top] = scrolled.get(node.dataset.scroll) ?? [0, 0];
    if (left || top) node.scrollTo(left, top);
  }
  if (!focused?.dataset.focus || focused.isConnected) return;
  all("[data-focus]")
    .findLast((node) => node.dataset.focus === focused.dataset.focus && node.offsetWidth)
    ?.focus({ preventScroll: true });
}

/** @returns {boolean} whether phone.css applies */
export function onPhone() {
  return matchMedia("(max-width: 699px), (max-height: 559px)").matches;
}
