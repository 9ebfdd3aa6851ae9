// Checking a deck: a file, rows pasted from a spreadsheet, or a deck that the service holds.

import { get, post, upload } from "../../shared/api.js";
import { download, fill, h, loadStyles, notice } from "../../shared/dom.js";
import { dropZone } from "../../shared/dropzone.js";
import { report } from "./report.js";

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

export async function mount(root) {
  await loadStyles(new URL("./style.css", import.meta.url));
  const result = h("div", { class: "stack", tabindex: -1 });
  const served = h("div", { class: "row" });
  const rows = h("textarea", {
    rows: 7,
    spellcheck: "false",
    placeholder: "text,type\na sleepy dragon,noun\ndid a cartwheel,verb",
  });
  let running = null;

  /** @param {(signal: AbortSignal) => Promise<Api["DeckReport"]>} ask */
  async function check(ask) {
    running?.abort();
    running = new AbortController();
    const { signal } = running;
    fill(result, h("p", { role: "status" }, h("span", { class: "spinner" }), " Reading the cards and dealing hands…"));
    try {
      fill(result, report(await ask(signal)));
    } catch (error) {
      if (signal.aborted) return;
      fill(result, notice("error", error.message));
    }
    result.focus({ preventScroll: true });
    result.scrollIntoView({ block: "start" });
  }
  const checkFile = (file) => check((signal) => upload("/v1/decks/check/file", file, { signal }));
  const checkServed = (deck) => check((signal) => post("/v1/decks/check", { deck }, { signal }));
  const rowsAsFile = () => new File([rows.value], rows.value.includes("\t") ? "my-deck.tsv" : "my-deck.csv");
  const withRows = (use) => () =>
    rows.value.trim() ? use(rowsAsFile()) : fill(result, notice("warning", "Paste or type some rows first."));
  const button = (style, onclick, label) => h("button", { type: "button", class: `button ${style}`, onclick }, label);

  function tryExample() {
    rows.value = EXAMPLE;
    checkFile(rowsAsFile());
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
        "Check your own cards before you print them. The judge reads every card, then deals 2,000 hands to see how they play.",
      ),
      h(
        "div",
        { class: "card ways" },
        dropZone({
          label: "Drop a deck here, or choose one",
          hint: "Excel, CSV, TSV or a deck file",
          accept: ".xlsx,.csv,.tsv,.txt,.json",
          onFile: checkFile,
        }),
        h(
          "div",
          { class: "stack" },
          h("label", { class: "field" }, "Or paste rows from your spreadsheet", rows),
          h(
            "div",
            { class: "row" },
            button("primary", withRows(checkFile), "Check deck"),
            button("quiet", tryExample, "Try an example"),
            button(
              "quiet",
              withRows((file) => download(file, file.name)),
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
          " (noun, verb, fragment, connector, blank, exclamation or action), and may have ",
          h("b", null, "count"),
          ". A picture deck has ",
          h("b", null, "picture"),
          " and ",
          h("b", null, "word"),
          ", with a row for each word.",
        ),
        served,
      ),
      result,
    ),
  );
  get("/v1/decks").then(
    ({ decks }) =>
      fill(
        served,
        h("span", { class: "muted" }, "Or see how these play:"),
        decks.map((deck) => button("small", () => checkServed(deck.name), deck.title)),
      ),
    (error) => fill(served, notice("error", error.message)),
  );
  return () => running?.abort();
}
