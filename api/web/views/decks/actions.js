// What can be done with a checked deck: mend it, play it, print it.

import { send, sendFile } from "../../shared/api.js";
import { download, fill, h, notice, plural } from "../../shared/dom.js";
import { keepDeck, keyOf, packed } from "../../shared/own-decks.js";
import { LANGUAGES } from "./report.js";

// The rest of an upload's 10 MB is for the deck.
const PRINT_IMAGE_BYTES = 8 * 2 ** 20;
const PAPERS = { a4: "A4", letter: "Letter" };
const PARTS = { true: "The whole game", false: "Only the cards" };

const choices = { paper: /-(US|CA)$/.test(navigator.language) ? "letter" : "a4", whole_game: "true", language: "" };
// The language is chosen afresh for each deck.
let chosenFor = null;

export const button = (style, onclick, label) =>
  h("button", { type: "button", class: `button ${style}`, onclick }, label);

/** @param {import("./work.js").Work} work */
export function mending(work) {
  const { mending, mended, typed, file } = work.checked;
  if (mending && "refusal" in mending)
    return notice("note", "Some of these could be mended for you. ", mending.refusal);
  const offer = (kind, words, act) => notice(kind, h("div", { class: "row spread" }, h("span", null, words), act));
  // Rows that were edited after the check must not be written over.
  const mend = async () => (typed && (await file.text()) !== work.rows ? work.checkRows() : work.mend());
  if (mending && "count" in mending) {
    const words = `${plural(mending.count, "problem")} can be mended for you. Nothing else will change.`;
    return offer("note", words, button("primary", mend, "Mend"));
  }
  if (!mended) return null;
  const done = `Mended ${plural(mended, "problem")}`;
  if (typed) return notice("good", `${done} in your rows.`);
  const save = button("", () => download(file, file.name), "Save the mended file");
  return offer("good", `${done} here. Your own file has not changed.`, save);
}

/** @param {import("./work.js").Work} work */
export function playAndPrint(work) {
  const { report, served, deck } = work.checked;
  const trouble = h("div");
  const isPictures = report?.game !== "sentences";
  if (isPictures && chosenFor !== work.checked) {
    const languages = report?.stats.languages.map((each) => each.language) ?? Object.keys(LANGUAGES);
    choices.language = languages.find((each) => navigator.language.startsWith(each)) ?? languages[0];
    chosenFor = work.checked;
  }

  async function play() {
    if (deck) await keepDeck({ deck, images: work.images });
    location.hash = `#play/deck/${encodeURIComponent(served ?? keyOf(deck))}`;
  }

  async function pages() {
    const query = new URLSearchParams(isPictures ? choices : { paper: choices.paper });
    if (served) return send(`/v1/decks/${encodeURIComponent(served)}/print?${query}`);
    const sent = await packed({ deck, images: work.images }, PRINT_IMAGE_BYTES);
    const path = /** @type {keyof Routes} */ (`/v1/decks/print/file?${query}`);
    return sendFile(path, [new File([JSON.stringify(sent.deck)], "deck.json"), ...sent.files]);
  }

  async function print() {
    const tab = open(""); // Now, while the click still counts: later it would be a pop-up.
    if (tab) tab.document.body.textContent = "Laying out the cards…";
    try {
      const html = await (await pages()).blob();
      if (tab) tab.location = URL.createObjectURL(html);
      else download(html, `${served ?? deck.name}-cards.html`);
      fill(trouble);
    } catch (error) {
      tab?.close();
      fill(trouble, notice("error", error.message));
    }
  }

  return h(
    "div",
    { class: "actions" },
    h(
      "section",
      { class: "card stack" },
      h("h3", null, "On the screen"),
      h(
        "p",
        { class: "muted" },
        "Play on this device, or each on your own, with or without bots.",
        deck && " This browser will keep the deck.",
      ),
      button("primary", play, "Play"),
    ),
    h(
      "section",
      { class: "card stack" },
      h("h3", null, "On paper"),
      h(
        "p",
        { class: "muted" },
        isPictures && "The whole game has rules, a board, chips and a die. ",
        "The pages open in a new tab. Print them at 100%.",
      ),
      h(
        "div",
        { class: "row" },
        isPictures && [choice("Parts", "whole_game", PARTS), choice("Language", "language", LANGUAGES)],
        choice("Paper", "paper", PAPERS),
      ),
      button("primary", print, "Print"),
      trouble,
    ),
  );
}

function choice(label, name, options) {
  const select = h(
    "select",
    { "aria-label": label, onchange: () => (choices[name] = select.value) },
    Object.entries(options).map(([value, words]) => h("option", { value, selected: value === choices[name] }, words)),
  );
  return select;
}
