// Choosing the language, the game and who plays.

import { get } from "../../shared/api.js";
import { fill, focusOn, h, notice } from "../../shared/dom.js";
import { chairs, firstSeats, named, namesake } from "./chairs.js";
import { deal } from "./local-match.js";
import { avatar, button, confirmed, excuse, icon, pills, radio, redraw } from "./parts.js";
import { familyLanguage, loadGame, remember } from "./saved.js";
import { TEXTS } from "./texts/index.js";

/** @type {Record<Game, (text: Texts) => Child>} */
const ART = {
  sentences: () =>
    [
      ["noun", "my llama"],
      ["verb", "yodeled"],
      ["fragment", "upside down"],
    ].map(([type, words]) => h("span", { class: `tile ${type}` }, h("span", { class: "words" }, words))),
  syllables: (text) => [icon("🦋"), text.butterfly.map((piece) => h("span", { class: "beat" }, icon("👏"), piece))],
};

/** @param {SavedGame | null} saved */
function firstChoices(saved) {
  const language = saved?.game === "syllables" && saved.winner === null ? saved.language : familyLanguage();
  return {
    /** @type {Game} */
    game: saved?.game ?? (language === "en" ? "sentences" : "syllables"),
    deck: "starter",
    language,
    seats: firstSeats(saved),
  };
}

/**
 * `damage` is the error that kept the saved game from opening.
 * @param {{ saved: SavedGame | null, damage?: Error, onPlay: (saved: SavedGame, events?: GameEvent[]) => void }} options
 */
export function setUp({ saved, damage, onPlay }) {
  const choices = firstChoices(saved);
  const form = h("form", { class: "setup stack", onsubmit: submit });
  const trouble = h("div", { class: "setup-trouble" });
  let text = TEXTS[choices.language];
  let waiting = saved?.winner === null && !damage;
  let starting = false;
  /** @type {Api["DeckSummary"][]} */
  let decks = [];

  function change(changes) {
    Object.assign(choices, changes);
    fill(trouble);
    draw();
  }

  function chooseLanguage(language) {
    remember("language", language);
    change({ language, game: language === "en" ? choices.game : "syllables" });
  }

  function box([game, art]) {
    return h(
      "label",
      { class: `box box-${game}` },
      radio("game", game, choices.game, () => change({ game })),
      h("span", { class: "box-art", "aria-hidden": true }, art(text)),
      h("strong", null, text[game]),
      h("span", null, text.about[game]),
    );
  }

  function deckChoice() {
    const options = decks.filter((deck) => deck.game === choices.game).map((deck) => [deck.name, deck.title]);
    const choice = pills(text.deck, "deck", options, choices.deck, (deck) => change({ deck }));
    return options.length > 1 && h("div", { class: "variant" }, h("h2", null, text.deck), choice);
  }

  function resume() {
    async function forget() {
      if (!(await confirmed(form, text, text.sureToForget, text.yesForget))) return;
      remember("game", null);
      waiting = false;
      draw();
    }
    return h(
      "div",
      { class: "resume" },
      saved.seats.map((seat, at) => avatar(at, seat)),
      h("p", null, text.gameWaits(text[saved.game])),
      button("🗑️", text.forget, forget, { kind: "small" }),
      button("▶", text.carryOn, () => onPlay(loadGame() ?? saved), { kind: "go" }),
    );
  }

  function draw() {
    text = TEXTS[choices.language];
    form.lang = choices.language;
    const languages = Object.entries(TEXTS).map(([code, each]) => [code, each.language]);
    const start = button("🎲", waiting ? text.startNew : text.start, null, { kind: "go", type: "submit" });
    (form.contains(document.activeElement) ? redraw : fill)(
      form,
      h(
        "div",
        { class: "variant spread" },
        h("h1", null, text.whatToPlay),
        pills(text.chooseLanguage, "language", languages, choices.language, chooseLanguage),
      ),
      damage && notice("error", text.damaged, choices.language === "en" && ` ${damage.message}`),
      waiting && resume(),
      h("div", { class: "boxes", role: "radiogroup", "aria-label": text.game }, Object.entries(ART).map(box)),
      deckChoice(),
      chairs(choices.seats, text, draw),
      trouble,
      h("div", { class: "variant spread" }, h("p", { class: "muted" }, text.savedHere), start),
    );
  }

  async function submit(event) {
    event.preventDefault();
    const seats = named(choices.seats, text);
    const second = namesake(seats);
    if (second >= 0) {
      fill(trouble, notice("error", text.sameName(seats[second].name)));
      return focusOn(form, `[data-key="name ${second}"]`);
    }
    // Another tab may have begun a game since this form was drawn.
    const unfinished = loadGame()?.winner === null;
    if (starting || (unfinished && !(await confirmed(form, text, text.sureToReplace, text.yesReplace)))) return;
    starting = true;
    try {
      const dealt = await deal({ ...choices, seats });
      if (form.isConnected) onPlay(dealt.saved, dealt.events);
    } catch (error) {
      fill(trouble, notice("error", excuse(error, choices.language)));
      if (!decks.length) listDecks();
    }
    starting = false;
  }

  async function listDecks() {
    // The starter deck will do, and dealing reports a judge that is away.
    ({ decks } = await get("/v1/decks").catch(() => ({ decks })));
    draw();
  }

  draw();
  listDecks();
  return form;
}
