// A checked class: its heading and reports, its options, its totals, and the writing.

import { download, h, plural } from "../../shared/dom.js";
import { unkeptWarning } from "./controls.js";
import { sentenceList } from "./sentences.js";
import { settings } from "./settings.js";
import { lessons, pupilTable, skillChart, tiles } from "./totals.js";

const DOWNLOADS = { html: "Report", xlsx: "Excel", csv: "CSV" };

/**
 * Whatever the keyboard may want comes before the writing, which can be very long.
 * @param {ClassWork} work
 * @param {Parts} parts
 * @param {Desk} desk
 */
export function resultsScreen(work, parts, desk) {
  /** A part that has nothing to show until the judge has answered. */
  const answered = (host, shows, draw) =>
    parts.add(
      host,
      () => [work.checks, ...shows()],
      () => work.checks && draw(),
    );
  const never = () => [];
  const view = () => [work.view];
  const preview = `#check/${work.kept.id}/preview`;
  return h(
    "div",
    { class: "stack results" },
    h(
      "header",
      { class: "heading" },
      h(
        "div",
        null,
        h("h1", { tabindex: -1 }, work.kept.title),
        h(
          "p",
          { class: "muted about" },
          answered(h("span"), never, () => tally(work.checks)),
          h("a", { href: preview }, "Who wrote what"),
          h("a", { href: "#check" }, "Check something else"),
        ),
        parts.add(
          h("p", { class: "muted small keeping" }),
          () => [work.unkept],
          () =>
            !work.unkept && [
              "Your marking is kept in this browser. ",
              h("button", { class: "link", onclick: () => desk.forget([work.kept]) }, "Forget this class"),
            ],
        ),
      ),
      parts.add(
        h("div", { class: "row reports" }),
        () => [Boolean(work.checks)],
        () => work.checks && reports(work),
      ),
    ),
    unkeptWarning(work, parts),
    answered(h("div"), never, () => fileWarning(work.concerns, preview)),
    answered(h("div"), never, () => tiles(work.checks)),
    settings(work, parts),
    h(
      "div",
      { class: "board" },
      answered(
        h("div", { class: "heading top" }),
        () => [work.view.tab],
        () => tabs(work),
      ),
      answered(h("div", { class: "stack side" }), view, () => [skillChart(work), lessons(work)]),
      answered(
        h("section", { class: "stack work", "aria-label": "The writing" }),
        () => [work.view, work.kept.rulings],
        () => (work.view.tab === "pupils" ? pupilTable(work) : sentenceList(work)),
      ),
    ),
  );
}

/** @param {Api["FileChecks"]} checks */
function tally({ summary, totals }) {
  const pupils = totals.pupils.filter((pupil) => pupil.name).length;
  return [plural(summary.sentences, "sentence"), pupils > 0 && ` from ${plural(pupils, "pupil")}`];
}

/**
 * The preview gave each of these in full.
 * @param {Api["FileProblem"][]} open
 */
function fileWarning(open, preview) {
  return (
    open.length > 0 &&
    h(
      "p",
      { class: "notice warning small" },
      open[0].message,
      " ",
      h("a", { href: preview }, open.length > 1 ? `See this and ${open.length - 1} more` : "Put it right"),
    )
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
  return [
    h("h2", null, "The writing"),
    h(
      "div",
      { class: "tabs", role: "group", "aria-label": "View" },
      tab("sentences", "Sentences"),
      tab("skills", "Skills"),
      work.checks.totals.pupils.some((pupil) => pupil.name) && tab("pupils", "Pupil by skill"),
    ),
  ];
}

/** @param {ClassWork} work */
function reports(work) {
  async function save(format) {
    const report = await work.report(format);
    if (report) download(report, `${work.kept.title} report.${format}`);
  }
  async function print() {
    const tab = open(""); // Now, while the click still counts: later it would be a pop-up.
    if (!tab) return save("html");
    tab.document.body.textContent = "Making the report…";
    const report = await work.report("html");
    if (report) tab.location = URL.createObjectURL(report);
    else tab.close();
  }
  return [
    h(
      "button",
      { class: "button primary", "data-key": "print", "aria-label": "Print report and slips", onclick: print },
      "Print",
      h("span", null, "report and slips"),
    ),
    Object.entries(DOWNLOADS).map(([format, label]) =>
      h(
        "button",
        { class: "button", "data-key": format, "aria-label": `Download ${label}`, onclick: () => save(format) },
        h("span", { "aria-hidden": true }, "↓"),
        label,
      ),
    ),
  ];
}
