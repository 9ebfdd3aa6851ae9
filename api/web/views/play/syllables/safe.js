// The safe, and the chips whose numbers open it.

import { h } from "../../../shared/dom.js";
import { button, icon } from "../parts.js";
import { AREAS } from "./areas.js";

export function chipOf(area, number, text) {
  return h(
    "div",
    { class: `chip area-${area}` },
    h("small", null, icon(AREAS[area].emoji), text[area]),
    h("b", null, number ?? "?"),
  );
}

/** @param {SyllableMatch} match */
export function drawSafe(match) {
  const { text, view } = match;
  const { opened, asking } = view.safe;
  const open = view.winner !== null;
  const lock = (_, at) => {
    const area = opened[at]?.area ?? (at === opened.length ? asking : null);
    const state = opened[at] ? "right" : area ? "asked" : "";
    const mark = area && h("span", { role: "img", "aria-label": text[area] }, AREAS[area].emoji);
    return h("li", { class: `lock area-${area} ${state}` }, mark, h("b", null, opened[at]?.number ?? "?"));
  };
  return h(
    "div",
    { class: `safe ${open ? "open" : ""}`, role: "group", "aria-label": text.safe },
    open ? icon("💰💎🏆", "treasure") : h("i", { class: "wheel", style: { rotate: `${opened.length * 45}deg` } }),
    h("ol", { class: "locks" }, Object.keys(AREAS).map(lock)),
  );
}

/** @param {SyllableMatch} match */
export function keypad(match) {
  // To a child with a finger, a ring round the first key would look like the answer.
  const first = { "data-first": matchMedia("(pointer: fine)").matches };
  const key = (number) => button(null, String(number), () => match.move({ type: "name_number", number }), first);
  const onkeydown = ({ key: typed }) =>
    /^\d$/.test(typed) && match.move({ type: "name_number", number: Number(typed) });
  return h("div", { class: "keypad", onkeydown }, match.offer("name_number").numbers.map(key));
}
