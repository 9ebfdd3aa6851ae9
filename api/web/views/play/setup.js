// Choosing the language, the game, and who plays on which device.

import { get } from "../../shared/api.js";
import { fill, focusOn, h, notice } from "../../shared/dom.js";
import { chairs, firstSeats, named, namesake } from "./chairs.js";
import { allDecks, decksFor } from "./decks.js";
import { deal } from "./local-match.js";
import { avatar, button, confirmed, excuse, icon, pills, radio, redraw } from "./parts.js";
import { hostFields, openRoom, stageOfMyRoom } from "./room/entry.js";
import { spaced } from "./room/members.js";
import { familyLanguage, loadGame, loadTicket, recall, remember } from "./saved.js";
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
    deck: saved?.deck ?? "starter",
    language,
    seats: firstSeats(saved),
    place: "device",
    manners: recall("manners") !== false,
    /** @type {Room["overruling"]} */
    overruling: "vote",
  };
}

/**
 * @param {object} options
 * @param {SavedGame | null} options.saved
 * @param {Error} [options.damage] What kept the saved game from opening.
 * @param {"removed" | "roomGone"} [options.reason] Why the player is no longer in a room.
 * @param {string} [options.wanted] The key of a deck to choose, as an address writes it.
 * @param {(saved: SavedGame, events?: GameEvent[]) => void} options.onPlay
 * @param {(ticket: Ticket) => void} options.onEnter
 * @param {(language: Ticket["language"]) => void} options.onJoin
 */
export function setUp({ saved, damage, reason, wanted, onPlay, onEnter, onJoin }) {
  const choices = firstChoices(saved);
  const form = h("form", { class: "setup stack", "aria-busy": true, onsubmit: submit });
  const trouble = h("div", { class: "setup-trouble" });
  let text = TEXTS[choices.language];
  let waiting = saved?.winner === null && !damage;
  let starting = false;
  let hasRooms = true;
  /** @type {import("./decks.js").DeckOffer[]} */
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

  const settled = () => ({ ...choices, deck: decksFor(decks, choices, text).chosen });

  function chooseWanted() {
    const deck = decks.find((each) => encodeURIComponent(each.key) === wanted);
    if (wanted === "pictures") choices.game = "syllables";
    const language = !deck || deck.languages.includes(choices.language) ? choices.language : deck.languages[0];
    Object.assign(choices, { deck: deck?.key ?? wanted, game: deck?.game ?? choices.game, language });
  }

  function deckChoice() {
    const { offers, chosen } = decksFor(decks, choices, text);
    const options = offers.map((deck) => [deck.key, deck.title]);
    const choice = pills(text.deck, "deck", options, chosen.key, (deck) => change({ deck }));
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

  function backToRoom(ticket) {
    return h(
      "div",
      { class: "resume" },
      h("p", null, text.roomWaits(spaced(ticket.code))),
      button("▶", text.backToRoom, () => onEnter(ticket), { kind: "go" }),
    );
  }

  function placeChoice() {
    const choice = pills(text.howToSit, "place", Object.entries(text.places), choices.place, (place) =>
      change({ place }),
    );
    return [h("h2", null, text.howToSit), choice];
  }

  /** A room always has manners, and only sentences have words that a child makes up. */
  function mannersChoice() {
    if (choices.game !== "sentences" || choices.place === "room") return null;
    function onchange() {
      choices.manners = !choices.manners;
      remember("manners", choices.manners);
    }
    const box = h("input", { type: "checkbox", checked: choices.manners, "data-key": "manners", onchange });
    return h("label", { class: "manners" }, box, text.manners);
  }

  function draw() {
    text = TEXTS[choices.language];
    form.lang = choices.language;
    const languages = Object.entries(TEXTS).map(([code, each]) => [code, each.language]);
    const [inRoom, ticket] = [choices.place === "room", loadTicket()];
    const start = button("🎲", inRoom ? text.openRoom : waiting ? text.startNew : text.start, null, {
      kind: "go",
      type: "submit",
    });
    (form.contains(document.activeElement) ? redraw : fill)(
      form,
      h(
        "div",
        { class: "variant spread" },
        h("h1", null, text.whatToPlay),
        hasRooms && button("🔑", text.joinRoom, () => onJoin(choices.language), { kind: "small sun" }),
        pills(text.chooseLanguage, "language", languages, choices.language, chooseLanguage),
      ),
      damage && notice("error", text.damaged, choices.language === "en" && ` ${damage.message}`),
      reason && notice("note", text[reason]),
      ticket && backToRoom(ticket),
      waiting && resume(),
      h("div", { class: "boxes", role: "radiogroup", "aria-label": text.game }, Object.entries(ART).map(box)),
      deckChoice(),
      h("div", { class: "variant" }, hasRooms && placeChoice(), mannersChoice()),
      inRoom ? hostFields(choices, text) : chairs(choices.seats, text, draw),
      trouble,
      h(
        "div",
        { class: "variant spread" },
        h("p", { class: "muted" }, inRoom ? text.savedThere : text.savedHere),
        start,
      ),
    );
  }

  async function submit(event) {
    event.preventDefault();
    if (starting) return;
    starting = true;
    if (wanted) await looking;
    await (choices.place === "room" ? host() : startHere());
    starting = false;
  }

  async function host() {
    try {
      const ticket = await openRoom(form, settled());
      if (ticket && form.isConnected) onEnter(ticket);
    } catch (error) {
      fill(trouble, notice("error", error.message));
    }
  }

  async function startHere() {
    const seats = named(choices.seats, text);
    const second = namesake(seats);
    if (second >= 0) {
      fill(trouble, notice("error", text.sameName(seats[second].name)));
      return focusOn(form, `[data-key="name ${second}"]`);
    }
    // Another tab may have begun a game since this form was drawn.
    const unfinished = loadGame()?.winner === null;
    if (unfinished && !(await confirmed(form, text, text.sureToReplace, text.yesReplace))) return;
    try {
      const dealt = await deal({ ...settled(), seats });
      if (form.isConnected) onPlay(dealt.saved, dealt.events);
    } catch (error) {
      fill(trouble, notice("error", excuse(error, choices.language)));
      if (!decks.length) lookAround();
    }
  }

  async function lookAround() {
    try {
      [decks, { enabled: hasRooms }] = await Promise.all([allDecks(), get("/v1/rooms"), stageOfMyRoom()]);
    } catch {
      return; // The starter deck will do, and dealing reports a judge that is away.
    }
    if (wanted) chooseWanted();
    draw();
  }

  draw();
  const looking = lookAround().then(() => (form.ariaBusy = "false"));
  return form;
}
