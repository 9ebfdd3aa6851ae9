// Redrawing that does not take a click, the keyboard or half-typed words away from the teacher.

import { fill, focusOn } from "../../shared/dom.js";

/** A screen is built once. Only its parts are drawn again, each when what it shows has changed. */
export class Parts {
  #updates = [];

  /**
   * @template {HTMLElement} Host
   * @param {Host} host
   * @param {() => unknown[]} shows
   * @param {() => Child} draw
   */
  add(host, shows, draw) {
    let shown = null;
    this.#updates.push(() => {
      const values = shows();
      if (shown?.every((value, index) => value === values[index])) return;
      shown = values;
      const key = host.contains(document.activeElement) && document.activeElement.getAttribute("data-key");
      fill(host, draw());
      if (key) focusOn(host, `[data-key="${CSS.escape(key)}"]`);
    });
    return host;
  }

  update() {
    for (const update of this.#updates) update();
  }
}

/**
 * Wraps `draw` so that it waits while a pointer is down: a button that moves or is replaced between
 * the press and the release gets no click.
 * @param {() => void} draw
 * @param {AbortSignal} signal
 */
export function betweenClicks(draw, signal) {
  let pressed = false;
  let due = false;
  function release() {
    pressed = false;
    // The click comes just after the release.
    if (due) setTimeout(drawSoon);
  }
  function drawSoon() {
    due = pressed;
    if (!pressed && !signal.aborted) draw();
  }
  // A list of options, or a menu, may swallow the release.
  const press = (event) => (pressed = event.button === 0 && !event.target.closest("select"));
  addEventListener("pointerdown", press, { signal });
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, release, { signal });
  return drawSoon;
}

/**
 * The second click of a double click would land on whatever has taken the button's place.
 * @param {HTMLElement} root
 */
export function ignoreDoubleClicks(root) {
  let last = { timeStamp: -Infinity, x: 0, y: 0 };
  /** @param {MouseEvent} event */
  function sift(event) {
    if (event.detail === 0) return; // The keyboard's.
    // Not every touch screen counts its taps.
    const soon = event.timeStamp - last.timeStamp < 400 && Math.hypot(event.x - last.x, event.y - last.y) < 6;
    last = event;
    if ((event.detail > 1 || soon) && /** @type {Element} */ (event.target).closest("button, a")) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
  root.addEventListener("click", sift, { capture: true });
}
