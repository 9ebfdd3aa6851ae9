// A checked class: its heading and reports, its totals, and the writing.

import { download, h, notice, plural } from "../../shared/dom.js";
import { sentenceList } from "./sentences.js";
import { settings } from "./settings.js";
import { lessons, pupilTable, skillChart, tiles } from "./totals.js";

const DOWNLOADS = { html: "Report", xlsx: "Excel", csv: "CSV" };

/** @param {ClassWork} work */
export function resultsScreen(work) {
  const { summary, totals, problems } = work.checks;
  const pupils = totals.pupils.filter((pupil) => pupil.name).length;
  const warnings = problems.filter((problem) => problem.severity === "warning");
  const asTable = pupils > 0 && work.view.tab === "pupils";
  return h(
    "div",
    { class: "stack" },
    h(
      "header",
      { class: "heading" },
      h(
        "div",
        null,
        h("h1", { tabindex: -1 }, work.title),
        h(
          "p",
          { class: "muted about" },
          plural(summary.sentences, "sentence"),
          pupils > 0 && ` from ${plural(pupils, "pupil")}`,
          h("button", { class: "link", onclick: () => work.close() }, "Check something else"),
        ),
      ),
      reports(work),
    ),
    work.error && notice("error", work.error.message),
    warnings.slice(0, 3).map((problem) => h("p", { class: "notice warning" }, problem.message)),
    tiles(work.checks),
    h(
      "div",
      { class: "board" },
      h("div", { class: "stack side" }, skillChart(work), lessons(work)),
      h(
        "section",
        { class: "stack work", "aria-labelledby": "the-writing" },
        h("div", { class: "heading" }, h("h2", { id: "the-writing" }, "The writing"), pupils > 0 && tabs(work)),
        asTable ? pupilTable(work) : sentenceList(work),
      ),
      h("div", { class: "stack more" }, problems.length > 0 && fileNotes(problems), settings(work)),
    ),
  );
}

/** @param {ClassWork} work */
function tabs(work) {
  const tab = (name, label) =>
    h(
      "button",
      { "data-key": name, "aria-pressed": work.view.tab === name, onclick: () => work.look({ tab: name }) },
      label,
    );
  return h(
    "div",
    { class: "tabs", role: "group", "aria-label": "View" },
    tab("sentences", "Sentences"),
    tab("pupils", "Pupil by skill"),
  );
}

/** @param {ClassWork} work */
function reports(work) {
  async function save(format) {
    const report = await work.report(format);
    if (report) download(report, `${work.title} report.${format}`);
  }
  async function print() {
    const tab = open(""); // Now, while the click still counts: later it would be a pop-up.
    if (!tab) return save("html");
    tab.document.body.textContent = "Making the report…";
    const report = await work.report("html");
    if (report) tab.location = URL.createObjectURL(report);
    else tab.close();
  }
  return h(
    "div",
    { class: "row reports" },
    h("button", { class: "button primary", "data-key": "print", onclick: print }, "Print report and slips"),
    Object.entries(DOWNLOADS).map(([format, label]) =>
      h(
        "button",
        { class: "button", "data-key": format, "aria-label": `Download ${label}`, onclick: () => save(format) },
        h("span", { "aria-hidden": true }, "↓"),
        label,
      ),
    ),
  );
}

/** @param {Api["FileProblem"][]} problems */
function fileNotes(problems) {
  return h(
    "section",
    { class: "card stack" },
    h("h2", null, "About this file"),
    problems.slice(0, 50).map((problem) => h("p", { class: `notice ${problem.severity}` }, problem.message)),
    problems.length > 50 && h("p", null, `The report lists all ${problems.length}.`),
  );
}
