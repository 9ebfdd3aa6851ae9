// A deck from spreadsheet to table: a file, pasted rows, or a deck that the service or this browser holds.

import { get } from "../../shared/api.js";
import { download, fill, focusOn, h, loadStyles, notice } from "../../shared/dom.js";
import { dropZone } from "../../shared/dropzone.js";
import { forgetDeck, keptDecks, keyOf } from "../../shared/own-decks.js";
import { button, mending, playAndPrint } from "./actions.js";
import { gallery } from "./gallery.js";
import { report } from "./report.js";
import { Work } from "./work.js";

const EXAMPLE = `text,type,count
a sleepy dragon,noun,1
my little sister,noun,1
Captain Wobble,noun,1
three muddy pigs,noun,1
a enormous snail,noun,1
a fluffy elefant,noun,1
the lunch lady,noun,1
climbed a tall tree,noun,1
did a cartwheel,verb,1
jumped over a,verb,1
floated away,vreb,1
on the roof,fragment,2
at midnight,fragment,2
very politely,fragment,2
in a purple wig,fragment,2
during dinner,fragment,2
and,connector,3
Oh no!,exclamation,1
Take 2,action,4
`;

const BUILT_IN = { name: "pictures", title: "The 80 pictures" };

const work = new Work();

const listed = (names) => names.slice(0, 5).join(", ") + (names.length > 5 ? ", …" : "");

function outcome() {
  const { checked, doing, trouble, strays, waitingImages: waiting } = work;
  if (doing) return h("p", { role: "status" }, h("span", { class: "spinner" }), ` ${doing}`);
  const about = (kind, names, words) => names.length > 0 && notice(kind, `${words} ${listed(names)}`);
  const notices = [
    trouble && notice("error", trouble),
    about("warning", strays.unreadable, "This browser cannot read these as images:"),
    about("note", strays.unmatched, "These were left out, because no card is named like them:"),
    about("note", waiting, "These images are waiting for a picture deck:"),
  ];
  if (!checked) return notices;
  if (!checked.report) return [notices, h("h2", null, BUILT_IN.title), playAndPrint(work)];
  const uses = checked.report.verdict === "valid" && [gallery(work), playAndPrint(work)];
  return [notices, report(checked.report, { mending: mending(work), uses })];
}

export async function mount(root) {
  await loadStyles(new URL("./style.css", import.meta.url));
  const result = h("div", { class: "stack", tabindex: -1 }, outcome());
  const [served, kept] = [h("div", { class: "row" }), h("div", { class: "row" })];
  const rows = h("textarea", {
    rows: 7,
    value: work.rows,
    spellcheck: "false",
    autocapitalize: "none",
    placeholder: "text,type\na sleepy dragon,noun\ndid a cartwheel,verb",
    oninput: () => (work.rows = rows.value),
  });
  let shown = work.checked;

  work.onChange = () => {
    const { key } = /** @type {HTMLElement} */ (document.activeElement).dataset;
    if (rows.value !== work.rows) rows.value = work.rows;
    const scrolled = result.querySelector(".gallery ul")?.scrollTop;
    fill(result, outcome());
    result.querySelector(".gallery ul")?.scrollTo(0, scrolled);
    if (key && shown === work.checked && !work.strays.unreadable.length) {
      return focusOn(result, `[data-key="${CSS.escape(key)}"]`);
    }
    shown = work.checked;
    result.focus({ preventScroll: true });
    result.scrollIntoView({ block: "start" });
  };
  const withRows = (use) => () => (work.rows.trim() ? use() : work.fail("Paste or type some rows first."));

  function tryExample() {
    const isOwn = work.rows.trim() && work.rows !== EXAMPLE;
    if (isOwn && !confirm("Replace your rows with the example?")) return;
    work.rows = EXAMPLE;
    work.checkRows();
  }

  async function showKept() {
    const decks = await keptDecks();
    const item = (deck) => {
      const question = `Remove “${deck.title}” and its images from this browser?`;
      const forget = button("small quiet", () => confirm(question) && forgetDeck(keyOf(deck)).then(showKept), "✕");
      forget.ariaLabel = `Forget ${deck.title}`;
      return h(
        "span",
        null,
        button("small", () => work.checkKept(deck), deck.title),
        forget,
      );
    };
    fill(kept, h("span", { class: "muted" }, "Kept in this browser:"), decks.map(item));
    kept.hidden = !decks.length;
  }

  fill(
    root,
    h(
      "div",
      { class: "stack" },
      h("h1", null, "Will your deck be fun to play?"),
      h(
        "p",
        { class: "lead" },
        "Check your own cards, then play them here or print them. The judge reads every card, and deals 2,000 hands to see how they play.",
      ),
      h(
        "div",
        { class: "card ways" },
        dropZone({
          label: "Drop a deck here, or choose one",
          hint: "Excel, CSV, TSV or a deck file, and any images",
          accept: ".xlsx,.xls,.ods,.csv,.tsv,.txt,.json,image/*",
          onFiles: (files) => work.take(files),
        }),
        h(
          "div",
          { class: "stack" },
          h("label", { class: "field" }, "Or paste rows from your spreadsheet", rows),
          h(
            "div",
            { class: "row" },
            button(
              "primary",
              withRows(() => work.checkRows()),
              "Check deck",
            ),
            button("quiet", tryExample, "Try an example"),
            button(
              "quiet",
              withRows(() => download(work.rowsFile, work.rowsFile.name)),
              "Save these rows",
            ),
          ),
        ),
        h(
          "p",
          { class: "muted" },
          "A sentence deck has the columns ",
          h("b", null, "text"),
          " and ",
          h("b", null, "type"),
          " (such as noun, verb, fragment or connector), and may have ",
          h("b", null, "count"),
          ". A picture deck has ",
          h("b", null, "picture"),
          " and ",
          h("b", null, "word"),
          ", with a row for each word. Choose its images along with it, or add them after the check.",
        ),
        served,
        kept,
      ),
      result,
    ),
  );
  root.addEventListener("drop", ({ dataTransfer: { files } }) => files.length && work.take([...files]));
  showKept();
  get("/v1/decks").then(
    ({ decks }) =>
      fill(
        served,
        h("span", { class: "muted" }, "Or open one of these:"),
        [...decks, BUILT_IN].map((deck) => button("small", () => work.checkServed(deck.name), deck.title)),
      ),
    (error) => fill(served, notice("error", error.message)),
  );
  return () => {
    work.onChange = () => {};
  };
}
