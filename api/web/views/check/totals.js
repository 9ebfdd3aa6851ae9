// The judge's totals, drawn.

import { h, plural } from "../../shared/dom.js";

const GROUPS = { grammar: "Grammar", mechanics: "Spelling and punctuation" };
const TONES = { grammar: "error", mechanics: "warning" };
const MOST_PUPILS = 300;

/** @param {Api["FileChecks"]} checks */
export function tiles({ totals, summary }) {
  const tile = (tone, count, label) =>
    h("li", { class: `tile ${tone}` }, h("strong", null, count.toLocaleString("en")), " ", h("span", null, label));
  return h(
    "ul",
    { class: "tiles", "aria-label": "Sentences" },
    tile("good", totals.faultless, "with no fault found"),
    tile("error", totals.grammar, "with a grammar fault"),
    tile("warning", totals.mechanics, "with a slip in spelling or punctuation"),
    tile("note", summary.unsure, "for you to decide"),
  );
}

/** @param {ClassWork} work */
export function skillChart(work) {
  const { skills } = work.checks.totals;
  const most = Math.max(1, ...skills.map((skill) => skill.sentences));
  return h(
    "section",
    { class: "card chart" },
    h("h2", null, "The class by skill"),
    h("p", { class: "muted small" }, "Sentences with each fault. Pick a skill to see them, or switch its check off."),
    Object.entries(GROUPS).map(([group, title]) => [
      h("h3", { class: `group ${TONES[group]}` }, title),
      h(
        "ul",
        { class: TONES[group] },
        skills.filter((skill) => skill.group === group).map((skill) => skillRow(work, skill, most)),
      ),
    ]),
  );
}

/**
 * @param {ClassWork} work
 * @param {Api["SkillTotal"]} skill
 */
function skillRow(work, skill, most) {
  const { ignore, require } = work.options;
  const others = (codes) => codes.filter((code) => !skill.codes.includes(code));
  const on = !skill.codes.every((code) => ignore.includes(code));
  const picked = work.view.filter === skill.skill;
  return h(
    "li",
    null,
    h(
      "button",
      {
        class: "skill",
        "data-key": `skill ${skill.skill}`,
        "aria-pressed": picked,
        disabled: !skill.sentences && !picked,
        onclick: () => showSkill(work, picked ? "all" : skill.skill),
      },
      h("span", null, skill.title),
      h("span", { class: "bar", style: { "--share": skill.sentences / most } }),
      h("strong", null, skill.checked ? skill.sentences.toLocaleString("en") : "off"),
    ),
    skill.skill !== "teacher" &&
      h("input", {
        type: "checkbox",
        role: "switch",
        "data-key": `switch ${skill.skill}`,
        "aria-label": `Check ${skill.title.toLowerCase()}`,
        checked: on,
        onchange: () =>
          work.choose({ ignore: on ? [...ignore, ...skill.codes] : others(ignore), require: others(require) }),
      }),
  );
}

function showSkill(work, filter) {
  work.look({ tab: "sentences", filter });
  document.getElementById("the-writing").scrollIntoView({ block: "nearest" });
}

/** @param {ClassWork} work */
export function lessons(work) {
  const { teach_next: names, skills } = work.checks.totals;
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
    )
  );
}

/** @param {ClassWork} work */
export function pupilTable(work) {
  const { pupils, skills } = work.checks.totals;
  const shown = skills.filter((skill) => skill.checked);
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
        : h("td", { class: "muted", colspan: shown.length }, "No writing"),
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
