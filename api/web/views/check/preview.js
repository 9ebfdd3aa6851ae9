// Before anything is judged: who was found and what will be checked, for the teacher to put right.

import { focusOn, h, plural } from "../../shared/dom.js";
import { noCorrections } from "./class-work.js";
import { columnChooser } from "./columns.js";
import { showMore, unkeptWarning } from "./controls.js";
import { askName } from "./naming.js";

const KINDS = {
  name: "a name",
  title: "a title",
  date: "a date",
  greeting: "a greeting",
  sign_off: "a sign-off",
  label: "a label",
  prompt: "the worksheet’s words",
  short_answer: "a short answer",
  choice: "a chosen answer",
  page_header: "a page header",
  outside_table: "outside the table",
  hidden: "hidden in the file",
  copy: "a copy",
};
const MOST_NOTES = 50;

/**
 * @param {ClassWork} work
 * @param {Parts} parts
 */
export function previewScreen(work, parts) {
  const read = () => [work.preview, work.unclear];
  const title = h("input", {
    type: "text",
    value: work.kept.title,
    maxlength: 100,
    autocomplete: "off",
    oninput: () => work.save({ title: title.value.trim() || "Our class" }),
  });
  return h(
    "div",
    { class: "stack preview" },
    h(
      "header",
      { class: "heading" },
      h(
        "div",
        null,
        h("h1", { tabindex: -1 }, "Who wrote what"),
        parts.add(h("p", { class: "muted" }), read, () => work.preview && tally(work.preview)),
      ),
      parts.add(h("div", { class: "row onward" }), read, () => onward(work)),
    ),
    unkeptWarning(work, parts),
    parts.add(h("div", { class: "stack questions" }), read, () => questions(work)),
    h(
      "div",
      { class: "board" },
      h(
        "div",
        { class: "stack side" },
        h("label", { class: "field" }, "Title, for the report", title),
        parts.add(
          h("div"),
          () => [work.found],
          () => columns(work),
        ),
        parts.add(h("div"), read, () => work.preview && notes(work.preview.problems)),
      ),
      parts.add(
        h("div", { class: "stack work" }),
        () => [work.preview, work.view],
        () => work.preview && pupils(work),
      ),
    ),
  );
}

/** @param {Api["Preview"]} preview */
function tally({ pupils, passages }) {
  const named = pupils.filter((pupil) => pupil.name).length;
  const passed = passages.filter((passage) => !passage.checked && passage.kind !== "name").length;
  return [
    named > 0 ? `Found ${plural(named, "pupil")}.` : "No names were found.",
    passed > 0 && ` ${plural(passed, "line")} will be passed over.`,
    " Put right anything that is wrong, then go on.",
  ];
}

/** @param {ClassWork} work */
function onward(work) {
  if (!work.preview) return null;
  const count = work.preview.pupils.reduce((sum, pupil) => sum + pupil.sentences, 0);
  const undo = () => work.change({ corrections: noCorrections() });
  const go = () => (location.hash = `#check/${work.kept.id}`);
  return [
    work.preview !== work.found && h("button", { class: "button quiet", onclick: undo }, "Undo my changes"),
    h(
      "button",
      { class: "button primary", "data-key": "onward", disabled: count === 0, onclick: go },
      count > 0 ? `Check ${plural(count, "sentence")}` : "Tick something to check",
    ),
  ];
}

/** @param {ClassWork} work */
function questions(work) {
  if (work.unclear) {
    const question = work.unclear.message.replace(/^\S+: /, "").replace(/ The columns are .*/s, "");
    return h(
      "section",
      { class: "card stack" },
      h("h2", null, "Which columns should be read?"),
      h("p", { role: "alert" }, question),
      columnChooser(work, work.unclear.columns),
    );
  }
  /** @param {Api["FileProblem"]} problem */
  const show = (problem) => {
    work.look({
      shown: Math.max(work.view.shown, ordered(work.preview).findIndex(({ id }) => id === problem.passages[0]) + 50),
    });
    // It is drawn once this click is over.
    setTimeout(() => document.getElementById(`passage-${problem.passages[0]}`)?.focus(), 50);
  };
  /** Any word from the teacher on one of its passages settles a question, even one that changes nothing. */
  const agree = (id) => {
    focusOn(document, '[data-key="onward"]');
    work.correct("checked", [id], work.preview.passages[id - 1].checked);
  };
  return work.concerns
    .slice(0, MOST_NOTES)
    .map((problem) =>
      h(
        "p",
        { class: `notice ${problem.question ? "note" : "warning"}` },
        problem.question && h("strong", null, "Please look: "),
        problem.message,
        " ",
        problem.passages.length > 0 && h("button", { class: "link", onclick: () => show(problem) }, "Show me"),
        " ",
        problem.question &&
          problem.passages.length > 0 &&
          problem.code !== "no_name" &&
          h("button", { class: "link", onclick: () => agree(problem.passages[0]) }, "It was read rightly"),
      ),
    );
}

/** @param {ClassWork} work */
function columns(work) {
  return (
    work.found?.columns.length > 1 &&
    h(
      "details",
      { class: "card fold" },
      h("summary", { "data-key": "columns" }, "Choose the columns"),
      columnChooser(work, work.found.columns),
    )
  );
}

/** @param {Api["FileProblem"][]} problems */
function notes(problems) {
  const quiet = problems.filter((problem) => !problem.question && problem.severity === "note");
  return (
    problems.length > 0 &&
    (quiet.length > 0 || problems.length > MOST_NOTES) &&
    h(
      "details",
      { class: "card fold", open: matchMedia("(min-width: 56rem)").matches },
      h("summary", null, "Passed over or guessed"),
      h(
        "ul",
        { class: "small" },
        quiet.slice(0, MOST_NOTES).map((problem) => h("li", null, problem.message)),
      ),
      problems.length > MOST_NOTES && h("p", { class: "small" }, `The report lists all ${problems.length} notes.`),
    )
  );
}

/**
 * Each pupil's passages, under "" for those with no name.
 * @param {Api["Preview"]} preview
 */
function byPupil({ pupils, passages }) {
  /** @type {Map<string, Api["Passage"][]>} */
  const groups = new Map(pupils.map((pupil) => [pupil.name ?? "", []]));
  for (const passage of passages) {
    if (!groups.has(passage.pupil ?? "")) groups.set(passage.pupil ?? "", []);
    groups.get(passage.pupil ?? "").push(passage);
  }
  return groups;
}

/** @param {Api["Preview"]} preview */
const ordered = (preview) => [...byPupil(preview).values()].flat();

/** @param {ClassWork} work */
function pupils(work) {
  const { preview } = work;
  const asked = new Set(preview.problems.flatMap((problem) => (problem.question ? problem.passages : [])));
  const manyFiles = preview.passages.some((passage) => passage.file !== preview.passages[0].file);
  const cards = [];
  let room = work.view.shown;
  for (const [name, passages] of byPupil(preview)) {
    if (room <= 0) break;
    const files = manyFiles && [...new Set(passages.map((passage) => passage.file))].join(", ");
    cards.push(
      h(
        "article",
        { class: "card pupil" },
        pupilHeading(work, name, passages),
        files && h("p", { class: "muted small" }, files),
        passages.slice(0, room).map((passage, index) => passageRow(work, passages, index, asked.has(passage.id))),
      ),
    );
    room -= passages.length;
  }
  return [cards, showMore(work, preview.passages.length)];
}

/**
 * @param {ClassWork} work
 * @param {string} name
 * @param {Api["Passage"][]} passages
 */
function pupilHeading(work, name, passages) {
  const count = passages.reduce((sum, passage) => sum + (passage.checked ? passage.sentences.length : 0), 0);
  async function rename() {
    const hint = "Give another pupil’s name to put the two together.";
    const answer = await askName(work, { title: name ? `Rename ${name}` : "Who wrote this?", name, hint });
    if (!answer || answer.name === name) return;
    if (name) work.rename(name, answer.name);
    else
      work.correct(
        "assign",
        passages.map((passage) => passage.id),
        answer.name,
      );
  }
  return h(
    "div",
    { class: "row" },
    h("h2", null, name || "No name"),
    h("span", { class: "muted small" }, count > 0 ? plural(count, "sentence") : "Nothing to check"),
    h(
      "button",
      {
        class: "button quiet small last",
        "data-key": `rename ${passages[0]?.id ?? name}`,
        "aria-label": name ? `Rename ${name}` : null,
        onclick: rename,
      },
      name ? "Rename" : "Add a name",
    ),
  );
}

/**
 * @param {ClassWork} work
 * @param {Api["Passage"][]} passages One pupil's.
 */
function passageRow(work, passages, index, isAsked) {
  const { id, text, checked, kind, sheet, page, line, column } = passages[index];
  const place = [sheet, page ? `page\u00a0${page}` : `${column || sheet ? "row" : "line"}\u00a0${line}`, column];
  async function move() {
    const rest = passages.slice(index).map((passage) => passage.id);
    const also = rest.length > 1 && `Move the ${plural(rest.length - 1, "line")} after it too`;
    const answer = await askName(work, { title: "Who wrote this?", name: "", hint: `“${text.slice(0, 200)}”`, also });
    if (answer) work.correct("assign", answer.also ? rest : [id], answer.name);
  }
  return h(
    "div",
    { class: `passage ${checked ? "" : "passed"} ${isAsked ? "asked" : ""}` },
    h("input", {
      type: "checkbox",
      id: `passage-${id}`,
      "data-key": `passage ${id}`,
      checked,
      onchange: ({ target }) => work.correct("checked", [id], /** @type {HTMLInputElement} */ (target).checked),
    }),
    h(
      "div",
      null,
      h("label", { for: `passage-${id}`, id: `text-${id}` }, text),
      " ",
      !checked &&
        h("span", { class: "badge" }, kind === "writing" ? "Left out" : `Not checked: ${KINDS[kind] ?? "other"}`),
      " ",
      h("span", { class: "muted place" }, place.filter(Boolean).join(", ")),
    ),
    h(
      "button",
      { class: "button quiet small", "data-key": `move ${id}`, "aria-describedby": `text-${id}`, onclick: move },
      "Move",
    ),
  );
}
