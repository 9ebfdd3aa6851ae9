// Building the page. Text only ever becomes text nodes, so nothing that a user typed is markup.

const PROPERTIES = new Set(["value", "checked", "selected", "indeterminate"]);

/**
 * h("button", { class: "button", onclick: go, "aria-pressed": false }, "Go")
 * `style` is an object, as in { "--share": 0.4 }. Children may be nested lists, null or false.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | null} [attributes]
 * @param {...Child} children
 */
export function h(tag, attributes, ...children) {
  const element = document.createElement(tag);
  fill(element, children);
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (name === "style") setStyle(element, attributes.style);
    else if (PROPERTIES.has(name)) element[name] = value;
    else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
    else element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Attributes["style"]} style
 */
export function setStyle(element, style) {
  for (const [name, value] of Object.entries(style)) element.style.setProperty(name, String(value));
}

/**
 * Replace an element's children.
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  const shown = /** @type {unknown[]} */ (children).flat(Infinity).filter((child) => child || child === 0);
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
  return element;
}

/**
 * Move the keyboard to the first match, if there is one, without scrolling.
 * @param {ParentNode} within
 * @param {string} selector
 */
export function focusOn(within, selector) {
  /** @type {HTMLElement} */ (within.querySelector(selector))?.focus({ preventScroll: true });
}

/** await loadStyles(new URL("./style.css", import.meta.url)) */
export function loadStyles(url) {
  if ([...document.styleSheets].some((sheet) => sheet.href === String(url))) return Promise.resolve();
  return new Promise((done) => {
    document.head.append(h("link", { rel: "stylesheet", href: url, onload: done, onerror: done }));
  });
}

/**
 * A message in a box.
 * @param {"error" | "warning" | "good" | "note"} kind
 * @param {...Child} children
 */
export function notice(kind, ...children) {
  return h("div", { class: `notice ${kind}`, role: kind === "error" ? "alert" : "status" }, children);
}

/**
 * Hand a Blob to the user as a file.
 * @param {Blob} blob
 * @param {string} name
 */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * plural(2, "card") is "2 cards".
 * @param {number} count
 * @param {string} one
 */
export function plural(count, one, many = `${one}s`) {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}
