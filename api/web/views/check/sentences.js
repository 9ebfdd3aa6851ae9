// Each pupil's sentences, with the faults marked in place and the teacher's ways to overrule.

import { focusOn, h } from "../../shared/dom.js";
import { showMore } from "./controls.js";
import { marked, withFixes } from "./marks.js";

// The judge misses faults, so a tick says only that it found none.
const OUTCOMES = {
  invalid: ["error", "✕", "Needs mending"],
  unsure: ["note", "?", "You decide"],
  slips: ["warning", "!", "Small slips"],
  clean: ["good", "✓", "No fault found"],
};

/** @param {Api["PupilSentence"]} sentence */
const outcome = ({ verdict, problems }) => (verdict !== "valid" ? verdict : problems.length > 0 ? "slips" : "clean");

/**
 * @param {string} filter "all", an outcome, or a skill.
 * @param {Api["SkillTotal"]} [skill]
 * @returns {(sentence: Api["PupilSentence"]) => boolean}
 */
function sieve(filter, skill) {
  if (skill) return ({ problems }) => problems.some((problem) => skill.codes.includes(problem.code));
  if (filter === "unsure") return ({ problems }) => problems.some((problem) => problem.severity === "note");
  return (sentence) => filter === "all" || outcome(sentence) === filter;
}

/** @param {ClassWork} work */
export function sentenceList(work) {
  const { results, totals } = work.checks;
  const { filter, shown, touched } = work.view;
  const skill = totals.skills.find((each) => each.skill === filter);
  const wanted = sieve(filter, skill);
  // An overruled sentence stays in sight, so that it can be undone.
  const matches = results.filter((sentence) => wanted(sentence) || touched === sentence.id);
  const byPupil = new Map();
  for (const sentence of matches.slice(0, shown)) {
    if (!byPupil.has(sentence.pupil)) byPupil.set(sentence.pupil, []);
    byPupil.get(sentence.pupil).push(sentence);
  }
  const named = totals.pupils.some((pupil) => pupil.name);
  const chip = (name, ...label) =>
    h(
      "button",
      {
        class: "chip",
        "data-key": `filter ${name}`,
        "aria-pressed": filter === name,
        onclick: () => work.look({ filter: name, touched: null }),
      },
      label,
    );
  return [
    h(
      "div",
      { class: "row chips", role: "group", "aria-label": "Show" },
      chip("all", "All"),
      skill && chip(filter, skill.title),
      Object.entries(OUTCOMES).map(([name, [tone, sign, label]]) =>
        chip(name, h("b", { class: tone, "aria-hidden": true }, sign), label),
      ),
    ),
    matches.length === 0 && h("p", { class: "card muted" }, "No sentences like that here."),
    [...byPupil].map(([name, sentences]) =>
      h(
        "article",
        { class: "card pupil" },
        named && h("h3", null, name ?? "No name"),
        sentences.map((sentence) => sentenceRow(work, sentence)),
      ),
    ),
    showMore(work, matches.length),
  ];
}

/**
 * @param {ClassWork} work
 * @param {Api["PupilSentence"]} sentence
 */
function sentenceRow(work, sentence) {
  const [tone, sign, label] = OUTCOMES[outcome(sentence)];
  return h(
    "div",
    { class: "sentence", "data-verdict": sentence.verdict },
    h("span", { class: `sign ${tone}`, role: "img", "aria-label": label, title: label }, sign),
    h(
      "div",
      { class: "said" },
      h("p", { class: "writing", id: `sentence-${sentence.id}` }, marked(sentence)),
      tone === "good" && !sentence.overruled && h("p", { class: "muted clean", "aria-hidden": true }, label),
      sentence.problems.length > 0 &&
        h(
          "ol",
          { class: "hints" },
          sentence.problems.map((problem, index) => hint(work, sentence, problem, index)),
        ),
      withFixes(sentence),
    ),
    h("div", { class: "rulings" }, rulingButtons(work, sentence)),
  );
}

/**
 * @param {ClassWork} work
 * @param {Api["PupilSentence"]} sentence
 * @param {Api["TextProblem"]} problem
 */
function hint(work, sentence, problem, index) {
  const id = `hint-${sentence.id}-${index}`;
  const word = [...sentence.text].slice(problem.start, problem.end).join("");
  const button = (label, act) => {
    // The button goes when it is used, so it hands the focus to its sentence's own button.
    function onclick() {
      focusOn(document, `[data-key="ruling ${sentence.id}"]`);
      act();
    }
    return [" ", h("button", { class: "link small", "aria-describedby": id, onclick }, label)];
  };
  const ruling = (label, said) =>
    button(label, () => work.overrule(sentence.id, [...work.rulings(sentence.id), `${said}@${problem.start}`]));
  const allow = () => work.choose({ words: [...work.kept.options.words, word] });
  // A sentence's own buttons settle its only error or doubt. The teacher's own mark has Undo.
  const isOneOfSeveral = sentence.problems.filter((each) => each.severity !== "warning").length > 1;
  const isCheck = work.skills.some((skill) => skill.codes.includes(problem.code));
  // The message has the likeliest suggestion in it.
  const others = problem.fix === null ? problem.suggestions.slice(1) : [];
  const quoted = (words) => (words ? `“${words.trim()}”` : "leave it out");
  return h(
    "li",
    { class: problem.severity },
    h("span", { class: "number", "aria-hidden": true }, index + 1),
    h(
      "span",
      null,
      h("span", { id }, problem.message),
      others.length > 0 && h("span", { class: "muted" }, ` Or perhaps: ${others.map(quoted).join(", ")}.`),
      problem.code === "spelling" && word.length <= 64 && button("Allow word", allow),
      isCheck && (problem.severity === "warning" || isOneOfSeveral) && ruling("Dismiss", problem.code),
      problem.severity === "note" &&
        isOneOfSeveral && [ruling("It is fine", "valid"), ruling("It is a fault", "invalid")],
    ),
  );
}

/**
 * @param {ClassWork} work
 * @param {Api["PupilSentence"]} sentence
 */
function rulingButtons(work, sentence) {
  const rulings = work.rulings(sentence.id);
  const button = (label, next) =>
    h(
      "button",
      {
        class: "button quiet small",
        "data-key": `ruling ${sentence.id}`,
        "aria-describedby": `sentence-${sentence.id}`,
        onclick: () => work.overrule(sentence.id, next),
      },
      label,
    );
  const undo = rulings.length > 0 && [button("Undo", rulings.slice(0, -1)), h("span", { class: "badge" }, "Your call")];
  if (rulings.includes("valid") || rulings.includes("invalid")) return undo;
  return [
    sentence.verdict !== "valid" && button("Mark right", [...rulings, "valid"]),
    sentence.verdict !== "invalid" && button("Mark wrong", [...rulings, "invalid"]),
    undo,
  ];
}
