// Small parts that several of the checker's screens use.

import { h, notice } from "../../shared/dom.js";

export const GROUPS = { grammar: "Grammar", mechanics: "Spelling and punctuation" };

/** @param {Attributes} attributes */
export function tick(label, attributes) {
  return h("label", { class: "tick" }, h("input", { type: "checkbox", ...attributes }), label);
}

/**
 * A fieldset for each group of skills.
 * @template {{ group: string }} Skill
 * @param {Skill[]} skills
 * @param {(skill: Skill) => Child} draw
 */
export function byGroup(skills, draw) {
  return Object.entries(GROUPS).map(([group, title]) =>
    h(
      "fieldset",
      null,
      h("legend", null, title),
      h("div", { class: "choices" }, skills.filter((skill) => skill.group === group).map(draw)),
    ),
  );
}

/** @param {Attributes} attributes */
export function wordsBox(attributes) {
  const plain = { spellcheck: "false", autocomplete: "off", autocapitalize: "off" };
  return h("input", { type: "text", placeholder: "For example: gruffalo, zorb", ...plain, ...attributes });
}

/** @param {HTMLInputElement} box */
export const wordsIn = (box) => [...new Set(box.value.split(/[,\s]+/).filter(Boolean))];

/**
 * @param {ClassWork} work
 * @param {Parts} parts
 */
export function unkeptWarning(work, parts) {
  const warning = "This browser would not keep your work, so it will be lost when you close or reload this page.";
  return parts.add(
    h("div"),
    () => [work.unkept],
    () => work.unkept && notice("warning", warning),
  );
}

/**
 * The next 200 of a long list.
 * @param {ClassWork} work
 */
export function showMore(work, all) {
  const { shown } = work.view;
  return (
    all > shown &&
    h(
      "button",
      { class: "button", "data-key": "more", onclick: () => work.look({ shown: shown + 200 }) },
      `Show more (${(all - shown).toLocaleString("en")} left)`,
    )
  );
}
