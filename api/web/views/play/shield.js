// The second half of a double tap must not land on whatever the first half brought up.

import { h } from "../../shared/dom.js";

const AFTER_A_TAP = 400;
const AFTER_A_NEW_SCENE = 600;

/** A sheet that takes every tap for a moment, and for as long as taps keep raining on it. */
function raise(time, attributes) {
  let holds = 0;
  function hold(time) {
    holds += 1;
    setTimeout(() => --holds || sheet.remove(), time);
  }
  const sheet = h("div", {
    ...attributes,
    onpointerdown: () => hold(AFTER_A_TAP),
    onmousedown: (event) => event.preventDefault(), // The keyboard keeps its place.
    onclick: (event) => event.stopPropagation(),
  });
  // Nothing outside an open dialog can stand in front of it.
  ([...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body).append(sheet);
  hold(time);
}

/** Call this when the screen shows something new. */
export const shield = () => raise(AFTER_A_NEW_SCENE, { class: "play-shield whole" });

/**
 * Shield the spot that was tapped, since its button may give way to another. `data-rapid` marks a
 * button that is meant to be tapped quickly. A key that is held down or struck twice counts once, too.
 * @param {HTMLElement} root
 */
export function guardTaps(root) {
  const guarded = (event) => event.target.closest("button:not([data-rapid])");
  root.addEventListener("click", (event) => {
    if (!event.detail || !guarded(event)) return;
    raise(AFTER_A_TAP, { class: "play-shield", style: { left: `${event.clientX}px`, top: `${event.clientY}px` } });
  });
  root.addEventListener(
    "keydown",
    (event) => {
      const early = event.repeat || document.querySelector(".play-shield.whole");
      if (!early || !/^(Enter| |\d)$/.test(event.key) || !guarded(event)) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
}
