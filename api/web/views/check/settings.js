// Which checks are made, and which spellings are allowed, for this class alone.

import { h } from "../../shared/dom.js";
import { byGroup, tick, wordsBox, wordsIn } from "./controls.js";

/**
 * @param {ClassWork} work
 * @param {Parts} parts
 */
export function settings(work, parts) {
  const shows = () => [work.kept.options, work.skills];
  const words = wordsBox({ onchange: () => work.choose({ words: wordsIn(words) }) });
  const showWords = () => {
    words.value = work.kept.options.words.join(", ");
    return "Spellings to allow in this class";
  };
  return h(
    "details",
    { class: "card fold settings" },
    h(
      "summary",
      null,
      "Options",
      parts.add(h("span", { class: "muted" }), shows, () => inBrief(work)),
    ),
    h(
      "div",
      { class: "stack" },
      parts.add(h("div", { class: "stack" }), shows, () => switches(work)),
      h(
        "label",
        { class: "field" },
        parts.add(h("span"), () => [work.kept.options.words], showWords),
        words,
      ),
    ),
  );
}

/** @param {ClassWork} work */
function inBrief({ skills, kept: { options } }) {
  const titled = (codes) => skills.filter((skill) => holds(codes, skill)).map((skill) => skill.title.toLowerCase());
  const lists = {
    "Not checked": titled(options.ignore),
    "Counted as errors": titled(options.require),
    Allowed: options.words.length > 8 ? [...options.words.slice(0, 8), "and more"] : options.words,
  };
  const said = Object.entries(lists).filter(([, list]) => list.length > 0);
  return said.map(([label, list]) => `${label}: ${list.join(", ")}.`).join(" ") || "Every check is on.";
}

/** @param {Api["Skill"]} skill */
const holds = (codes, skill) => skill.codes.every((code) => codes.includes(code));

/** @param {ClassWork} work */
function switches(work) {
  const { ignore, require, oxford_comma: oxford } = work.kept.options;
  /** @param {Api["Skill"]} skill */
  const flipped = (codes, skill) => (holds(codes, skill) ? without(codes, skill) : [...codes, ...skill.codes]);
  /** @param {Api["Skill"]} skill */
  const without = (codes, skill) => codes.filter((code) => !skill.codes.includes(code));
  /** @param {Api["Skill"]} skill */
  const check = (skill) =>
    tick(skill.title, {
      role: "switch",
      "data-key": `switch ${skill.name}`,
      "aria-label": `Check ${skill.title.toLowerCase()}`,
      checked: !holds(ignore, skill),
      onchange: () => work.choose({ ignore: flipped(ignore, skill), require: without(require, skill) }),
    });
  /** @param {Api["Skill"]} skill */
  const lesson = (skill) =>
    tick(skill.title, {
      "data-key": `require ${skill.name}`,
      checked: holds(require, skill),
      onchange: () => work.choose({ require: flipped(require, skill) }),
    });
  const slips = work.skills.filter((skill) => skill.group === "mechanics" && !holds(ignore, skill));
  return [
    byGroup(work.skills, check),
    slips.length > 0 &&
      h(
        "fieldset",
        null,
        h("legend", null, "Today’s lesson: count these as errors"),
        h("div", { class: "choices" }, slips.map(lesson)),
      ),
    tick("Write lists as “a, b, and c”", {
      "data-key": "oxford",
      checked: oxford,
      onchange: () => work.choose({ oxford_comma: !oxford }),
    }),
  ];
}
