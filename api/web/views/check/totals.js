// The judge's totals, drawn.

import { h, plural } from "../../shared/dom.js";
import { writeTask } from "../practise/task.js";
import { GROUPS } from "./controls.js";

const TONES = { grammar: "error", mechanics: "warning" };
const MOST_PUPILS = 300;

/** @param {Api["FileChecks"]} checks */
export function tiles({ totals }) {
  const tile = (tone, count, label) =>
    h("li", { class: `tile ${tone}` }, h("strong", null, count.toLocaleString("en")), " ", h("span", null, label));
  return h(
    "ul",
    { class: "tiles", "aria-label": "Sentences" },
    tile("good", totals.faultless, "with no fault found"),
    tile("error", totals.grammar, "with a grammar fault"),
    tile("warning", totals.mechanics, "with a spelling or punctuation slip"),
    tile("note", totals.unsure, "for you to decide"),
  );
}

/**
 * A bar for each skill with a fault. The rest are only named.
 * @param {ClassWork} work
 */
export function skillChart(work) {
  const { skills } = work.checks.totals;
  const most = Math.max(1, ...skills.map((skill) => skill.sentences));
  const found = skills.filter((skill) => skill.sentences).sort((a, b) => b.sentences - a.sentences);
  /** @param {Api["SkillTotal"][]} some */
  const named = (label, some) =>
    some.length > 0 &&
    h(
      "p",
      { class: "muted small rest" },
      h("strong", null, label),
      some.map((skill) => skill.title.toLowerCase()).join(", "),
      ".",
    );
  return h(
    "section",
    { class: "card chart" },
    h("h2", null, "The class by skill"),
    found.length > 0 && h("p", { class: "muted small" }, "Sentences with each fault. Pick a skill to see them."),
    Object.entries(GROUPS).map(([group, title]) => {
      const rows = found.filter((skill) => skill.group === group).map((skill) => skillRow(work, skill, most));
      return (
        rows.length > 0 && [h("h3", { class: `group ${TONES[group]}` }, title), h("ul", { class: TONES[group] }, rows)]
      );
    }),
    named(
      "No fault found: ",
      skills.filter((skill) => skill.checked && !skill.sentences),
    ),
    named(
      "Not checked: ",
      skills.filter((skill) => !skill.checked),
    ),
  );
}

/**
 * @param {ClassWork} work
 * @param {Api["SkillTotal"]} skill
 */
function skillRow(work, skill, most) {
  const picked = work.view.filter === skill.skill;
  function onclick() {
    work.look({ tab: "sentences", filter: picked ? "all" : skill.skill, touched: null });
    document.querySelector(".board .top").scrollIntoView({ block: "nearest" });
  }
  return h(
    "li",
    null,
    h(
      "button",
      { class: "skill", "data-key": `skill ${skill.skill}`, "aria-pressed": picked, onclick },
      h("span", null, skill.title),
      h("span", { class: "bar", style: { "--share": skill.sentences / most } }),
      h("strong", null, skill.sentences.toLocaleString("en")),
    ),
  );
}

/** @param {ClassWork} work */
export function lessons(work) {
  const { teach_next: names, skills } = work.checks.totals;
  const { words, oxford_comma: oxford } = work.kept.options;
  const task = { prompt: "", skills: names, words, oxford };
  /** @param {Api["SkillTotal"]} skill */
  const lesson = (skill) =>
    h(
      "li",
      null,
      h("strong", null, skill.title),
      h(
        "span",
        { class: "muted" },
        ` · ${skill.pupils ? plural(skill.pupils, "pupil") : plural(skill.sentences, "sentence")}`,
      ),
      h("p", { class: "small" }, skill.advice),
    );
  return (
    names.length > 0 &&
    h(
      "section",
      { class: "card lessons" },
      h("h2", null, "What to teach again"),
      h(
        "ol",
        null,
        names.map((name) => lesson(skills.find((skill) => skill.skill === name))),
      ),
      h("a", { href: `#check/link?${writeTask(task)}` }, "Make a practice link for these"),
    )
  );
}

/** @param {ClassWork} work */
export function pupilTable(work) {
  const { pupils, skills } = work.checks.totals;
  const shown = skills.filter((skill) => skill.sentences);
  const upright = (text) => h("th", { scope: "col" }, h("span", null, text));
  const cell = (pupil, { skill, group }) =>
    h("td", { class: pupil.skills[skill] ? TONES[group] : null }, pupil.skills[skill]);
  /** @param {Api["PupilTotal"]} pupil */
  const row = (pupil) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, pupil.name ?? "No name"),
      h("td", null, pupil.sentences),
      pupil.sentences
        ? shown.map((skill) => cell(pupil, skill))
        : h("td", { class: "muted", colspan: Math.max(1, shown.length) }, "No writing"),
    );
  return h(
    "div",
    { class: "card table-scroll", tabindex: 0, role: "region", "aria-label": "Pupil by skill" },
    h(
      "table",
      { class: "table pupils" },
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          h("th", { scope: "col" }, "Pupil"),
          upright("Sentences"),
          shown.map((skill) => upright(skill.title)),
        ),
      ),
      h("tbody", null, pupils.slice(0, MOST_PUPILS).map(row)),
    ),
    pupils.length > MOST_PUPILS &&
      h("p", { class: "muted" }, `These are the first ${MOST_PUPILS} pupils. The reports have them all.`),
  );
}
