// Before there is anything to show: paste, drop, or try the sample.

import { send } from "../../shared/api.js";
import { h, plural } from "../../shared/dom.js";
import { dropZone } from "../../shared/dropzone.js";
import { chosen } from "./files.js";

const SAMPLE = "/web/views/check/sample.csv";
const STEPS = [
  ["See who needs what", "Faults of grammar, spelling and punctuation are marked in place, and counted by skill."],
  ["Have the last word", "Overrule any verdict or switch a check off. The totals and reports follow."],
  ["Hand back a kind hint", "Print a class summary, and a slip for each child with one goal for next time."],
];

// What has been typed but not yet checked outlasts a visit to another view.
let typed = "";

/**
 * @param {KeptClass[]} classes
 * @param {Desk} desk
 */
export function startScreen(classes, desk) {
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
    classes.length > 0 && keptList(classes, desk),
    h(
      "div",
      { class: "card ways" },
      pasteForm(desk),
      h("span", { class: "or", "aria-hidden": true }, "or"),
      fileChooser(desk),
    ),
    h(
      "p",
      { class: "promise" },
      h("strong", null, "The service stores none of it."),
      " The writing and your marking are kept in this browser alone, until you forget them.",
      h("br"),
      "Pupils can also mend their own writing: ",
      h("a", { href: "#check/link" }, "make a practice link"),
      ".",
    ),
    h(
      "ol",
      { class: "steps" },
      STEPS.map(([title, text]) => h("li", null, h("h2", null, title), h("p", { class: "muted" }, text))),
    ),
  );
}

/** @param {Desk} desk */
function pasteForm(desk) {
  const box = h("textarea", {
    id: "writing",
    rows: 7,
    value: typed,
    // A browser's spellchecker may send the text away, and its form memory would keep it.
    spellcheck: "false",
    autocomplete: "off",
    autocapitalize: "off",
    placeholder: "Ava: My dog likes to dig he is very muddy.\nBen: Because it was raining.",
    oninput: () => (typed = box.value),
    onkeydown(event) {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) box.form.requestSubmit();
    },
  });
  async function submit(event) {
    event.preventDefault();
    if (!box.value.trim()) desk.fail(new Error("Type or paste some writing first."));
    else if (await desk.begin(chosen([new File([box.value], "pasted.txt")]), "Our class")) typed = "";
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
      h("button", { class: "button primary" }, "Check the writing"),
      h("button", { class: "button quiet", type: "button", onclick: () => openSample(desk) }, "Try a sample class"),
    ),
  );
}

/** @param {Desk} desk */
function openSample(desk) {
  const fetched = async () => chosen([new File([await (await send(SAMPLE)).blob()], "sample.csv")]);
  desk.begin(fetched(), "Owl Class: our weekend");
}

/** @param {Desk} desk */
function fileChooser(desk) {
  const folder = h("input", {
    type: "file",
    webkitdirectory: true,
    hidden: true,
    onchange() {
      desk.begin(chosen([...folder.files]));
      folder.value = "";
    },
  });
  return h(
    "div",
    { class: "files" },
    dropZone({
      label: "Drop or choose files",
      hint: "Word, Excel, OpenDocument, PDF, CSV or text, or a folder or zip of them. Up to 10 MB in all.",
      accept: ".docx,.xlsx,.xls,.odt,.ods,.pdf,.csv,.tsv,.txt,.zip",
      onFiles: (files) => desk.begin(chosen(files)),
    }),
    h("button", { class: "button quiet", onclick: () => folder.click() }, "Choose a folder"),
    folder,
  );
}

/**
 * @param {KeptClass[]} classes
 * @param {Desk} desk
 */
function keptList(classes, desk) {
  const forget = (label, some, name) =>
    h("button", { class: "button quiet small", "aria-label": name, onclick: () => desk.forget(some) }, label);
  /** @param {KeptClass} kept */
  const item = (kept) => {
    const when = new Date(kept.changed).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const marked = kept.rulings.size > 0 && `${plural(kept.rulings.size, "sentence")} marked by you`;
    return h(
      "li",
      null,
      h(
        "div",
        null,
        h("a", { href: `#check/${kept.id}${kept.accepted ? "" : "/preview"}` }, kept.title),
        h("p", { class: "muted small" }, [kept.about, marked, when].filter(Boolean).join(" · ")),
      ),
      forget("Forget", [kept], `Forget ${kept.title}`),
    );
  };
  return h(
    "section",
    { class: "card kept" },
    h(
      "div",
      { class: "heading" },
      h("h2", null, "Kept in this browser"),
      classes.length > 1 && forget("Forget all", classes),
    ),
    h("ul", null, classes.map(item)),
  );
}
