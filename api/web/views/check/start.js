// Before there is anything to show: paste, drop, or try the sample.

import { send } from "../../shared/api.js";
import { h, notice } from "../../shared/dom.js";
import { dropZone } from "../../shared/dropzone.js";
import { columnChooser } from "./settings.js";

const STEPS = [
  ["See who needs what", "Fragments, run-ons and verb slips are marked in place, and counted apart from spelling."],
  ["Have the last word", "Overrule any verdict or switch a check off. The totals and reports follow."],
  ["Hand back a kind hint", "Print a class summary, and a slip for each child with one goal for next time."],
];

/** @param {ClassWork} work */
export function startScreen(work) {
  return h(
    "div",
    { class: "stack start" },
    h(
      "header",
      { class: "hero" },
      h("h1", { tabindex: -1 }, "Check your class’s writing"),
      h(
        "p",
        { class: "lead" },
        "See who wrote fragments or run-ons, what to teach again, and a kind hint for each child.",
      ),
    ),
    trouble(work),
    h(
      "div",
      { class: "card ways" },
      pasteForm(work),
      h("span", { class: "or", "aria-hidden": true }, "or"),
      dropZone({
        label: "Drop a class file, or choose one",
        hint: "Excel, Word, CSV or text, or a form’s export. Up to 10 MB.",
        accept: ".xlsx,.docx,.csv,.tsv,.txt",
        onFile: (file) => work.open(file, file.name.replace(/\.\w+$/, "")),
      }),
    ),
    h(
      "p",
      { class: "promise" },
      h("strong", null, "Nothing is stored."),
      " Your pupils’ writing is checked in memory, then forgotten.",
    ),
    h(
      "ol",
      { class: "steps" },
      STEPS.map(([title, text]) => h("li", null, h("h2", null, title), h("p", { class: "muted" }, text))),
    ),
  );
}

/** @param {ClassWork} work */
function pasteForm(work) {
  const box = h("textarea", {
    id: "writing",
    "data-key": "writing",
    rows: 7,
    value: work.typed,
    // A browser's spellchecker may send the text away, and its form memory would keep it.
    spellcheck: "false",
    autocomplete: "off",
    autocapitalize: "off",
    placeholder: "Ava: My dog likes to dig he is very muddy.\nBen: Because it was raining.",
    oninput: () => (work.typed = box.value),
    onkeydown(event) {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) box.form.requestSubmit();
    },
  });
  function submit(event) {
    event.preventDefault();
    if (box.value.trim()) work.open(new File([box.value], "pasted.txt"), "Our class");
    else work.fail(new Error("Type or paste some writing first."));
  }
  return h(
    "form",
    { class: "stack paste", onsubmit: submit },
    h(
      "label",
      { for: "writing" },
      h("strong", null, "Paste the writing"),
      h("span", { class: "muted" }, " Names are optional. Cells from a spreadsheet work too."),
    ),
    box,
    h(
      "div",
      { class: "row" },
      h("button", { class: "button primary", "data-key": "check" }, "Check the writing"),
      h(
        "button",
        { class: "button quiet", type: "button", "data-key": "sample", onclick: () => openSample(work) },
        "Try a sample class",
      ),
    ),
  );
}

/** @param {ClassWork} work */
async function openSample(work) {
  try {
    const sample = await (await send("/web/views/check/sample.csv")).blob();
    work.open(new File([sample], "sample.csv"), "Owl Class: our weekend");
  } catch (error) {
    work.fail(error);
  }
}

/** @param {ClassWork} work */
function trouble(work) {
  const { error } = work;
  if (!error?.problem?.columns) return error && notice("error", error.message);
  const question = error.message.replace(/^\S+: /, "").replace(/ The columns are .*/s, "");
  return h(
    "section",
    { class: "card stack" },
    h("h2", null, "Which columns should be read?"),
    h("p", { role: "alert" }, question),
    columnChooser(work, error.problem.columns),
  );
}
