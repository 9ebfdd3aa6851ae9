// Each pupil's sentences, with the faults marked in place and the teacher's ways to overrule.

import { focusOn, h } from "../../shared/dom.js";

const VERDICTS = {
  valid: ["good", "✓", "Sentence"],
  invalid: ["error", "✕", "Needs mending"],
  unsure: ["note", "?", "You decide"],
};
const SEVERITIES = ["error", "warning", "note"];
const FILTERS = {
  all: ["All", () => true],
  invalid: ["Needs mending", (sentence) => sentence.verdict === "invalid"],
  unsure: ["You decide", (sentence) => sentence.verdict === "unsure"],
};

/** @param {ClassWork} work */
export function sentenceList(work) {
  const { results, totals } = work.checks;
  const { filter, shown } = work.view;
  const skill = totals.skills.find((each) => each.skill === filter);
  const inSkill = (sentence) => sentence.problems.some((problem) => skill?.codes.includes(problem.code));
  const wanted = FILTERS[filter]?.[1] ?? inSkill;
  // An overruled sentence stays in sight, so that it can be undone.
  const matches = results.filter((sentence) => wanted(sentence) || work.view.touched === sentence.id);
  const byPupil = new Map();
  for (const sentence of matches.slice(0, shown)) {
    if (!byPupil.has(sentence.pupil)) byPupil.set(sentence.pupil, []);
    byPupil.get(sentence.pupil).push(sentence);
  }
  const named = totals.pupils.some((pupil) => pupil.name);
  const chip = (name, label) =>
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
      { class: "row", role: "group", "aria-label": "Show" },
      Object.entries(FILTERS).map(([name, [label]]) => chip(name, label)),
      skill && chip(filter, skill.title),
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
    matches.length > shown &&
      h(
        "button",
        { class: "button", "data-key": "more", onclick: () => work.look({ shown: shown + 200 }) },
        `Show more (${(matches.length - shown).toLocaleString("en")} left)`,
      ),
  ];
}

/**
 * @param {ClassWork} work
 * @param {Api["PupilSentence"]} sentence
 */
function sentenceRow(work, sentence) {
  const [tone, sign, label] = VERDICTS[sentence.verdict];
  return h(
    "div",
    { class: "sentence", "data-verdict": sentence.verdict },
    h("span", { class: `sign ${tone}`, role: "img", "aria-label": label, title: label }, sign),
    h(
      "div",
      { class: "said" },
      h("p", { class: "writing", id: `sentence-${sentence.id}` }, marked(sentence)),
      sentence.problems.length > 0 &&
        h(
          "ol",
          { class: "hints" },
          sentence.problems.map((problem, index) => hint(work, sentence, problem, index)),
        ),
      sentence.corrected !== sentence.text &&
        h("p", { class: "corrected" }, h("span", { class: "muted" }, "With fixes: "), sentence.corrected),
    ),
    h("div", { class: "rulings" }, rulingButtons(work, sentence)),
  );
}

/**
 * The text cut at each problem's ends. Problems may overlap, and one of no width is a gap.
 * @param {Api["PupilSentence"]} sentence
 */
function marked({ text, problems }) {
  const letters = [...text]; // Offsets count code points.
  const cuts = [...new Set([letters.length, ...problems.flatMap(({ start, end }) => [start, end])])].sort(
    (a, b) => a - b,
  );
  const mark = (over, content) =>
    h(
      "mark",
      {
        class: SEVERITIES.find((severity) => over.some((each) => each.severity === severity)),
        title: over.map((each) => each.message).join("\n"),
      },
      content,
    );
  const numbers = (some) =>
    some.length > 0 && h("sup", { "aria-hidden": true }, some.map((each) => problems.indexOf(each) + 1).join());
  return cuts.map((end, index) => {
    const start = cuts[index - 1] ?? 0;
    const piece = letters.slice(start, end).join("");
    const over = problems.filter((each) => each.start <= start && end <= each.end);
    const gaps = problems.filter((each) => each.start === end && each.end === end);
    return [
      piece && (over.length ? [mark(over, piece), numbers(over.filter((each) => each.end === end))] : piece),
      gaps.length > 0 && [mark(gaps, ""), numbers(gaps)],
    ];
  });
}

/**
 * @param {ClassWork} work
 * @param {Api["PupilSentence"]} sentence
 * @param {Api["TextProblem"]} problem
 */
function hint(work, sentence, problem, index) {
  const word = [...sentence.text].slice(problem.start, problem.end).join("");
  const [label, act] =
    problem.code === "spelling" && word.length <= 64
      ? ["Allow word", () => work.choose({ words: [...work.options.words, word] })]
      : ["Dismiss", () => rule(work, sentence, [...work.rulings(sentence.id), problem.code])];
  // The button goes when it is used, so it hands the focus to its sentence's own button.
  function use() {
    focusOn(document, `[data-key="ruling ${sentence.id}"]`);
    act();
  }
  return h(
    "li",
    { class: problem.severity },
    h("span", { class: "number", "aria-hidden": true }, index + 1),
    h(
      "span",
      null,
      h("span", { id: `hint-${sentence.id}-${index}` }, problem.message),
      " ",
      problem.severity === "warning" &&
        h("button", { class: "link small", "aria-describedby": `hint-${sentence.id}-${index}`, onclick: use }, label),
    ),
  );
}

function rule(work, { id }, rulings) {
  work.view.touched = id;
  work.overrule(id, rulings);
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
        onclick: () => rule(work, sentence, next),
      },
      label,
    );
  const undo = rulings.length > 0 && [button("Undo", []), h("span", { class: "badge" }, "Your call")];
  if (rulings.includes("valid") || rulings.includes("invalid")) return undo;
  return [
    sentence.verdict !== "valid" && button("Mark right", [...rulings, "valid"]),
    sentence.verdict !== "invalid" && button("Mark wrong", [...rulings, "invalid"]),
    undo,
  ];
}
