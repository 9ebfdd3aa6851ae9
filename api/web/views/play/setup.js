// Choosing the game and who plays.

import { get } from "../../shared/api.js";
import { fill, h, notice } from "../../shared/dom.js";
import { deal } from "./match.js";
import { avatar, button, icon, redraw, roundButton } from "./parts.js";
import { loadGame, recall, remember } from "./saved.js";
import { TEXTS } from "./texts/index.js";

const FEWEST = 2;
const MOST = 4;
const LEVELS = { "": "Person", easy: "Easy bot", hard: "Clever bot" };
const NAMES = { person: ["Fox", "Frog", "Panda", "Octopus"], bot: ["Beep", "Robo", "Gizmo", "Sprocket"] };
const GAMES = {
  sentences: {
    about: "Lay your cards in a row. The longer and sillier, the better!",
    art: () =>
      [
        ["noun", "my llama"],
        ["verb", "yodeled"],
        ["fragment", "upside down"],
      ].map(([type, words]) => h("span", { class: `tile ${type}` }, h("span", { class: "words" }, words))),
  },
  syllables: {
    about: "Spot it, clap it, hop along. Find four secret numbers and crack the safe!",
    art: () => [icon("🦋"), ["but", "ter", "fly"].map((piece) => h("span", { class: "beat" }, icon("👏"), piece))],
  },
};

/** @param {SavedGame | null} saved */
function firstChoices(saved) {
  const seats = saved?.seats ?? [
    { name: "", level: null },
    { name: "", level: "easy" },
  ];
  const language = navigator.language.slice(0, 2);
  return {
    game: saved?.game ?? "sentences",
    deck: "starter",
    language: [recall("language"), language].find((code) => Object.hasOwn(TEXTS, code)) ?? "en",
    seats: seats.map(({ name, level }) => ({ name: Object.values(NAMES).flat().includes(name) ? "" : name, level })),
  };
}

const standIn = ({ level }, at) => NAMES[level ? "bot" : "person"][at];

function radio(name, checked, onchange) {
  return (value) =>
    h("input", {
      type: "radio",
      class: "visually-hidden",
      name,
      checked: value === checked,
      "data-key": `${name} ${value}`,
      onchange: () => onchange(value),
    });
}

export function setUp({ saved, message, onPlay, onForget }) {
  const choices = firstChoices(saved);
  const unfinished = saved?.winner === null && !message;
  const fields = h("div", { class: "stack" });
  const trouble = h("div", null, message && notice("error", message));
  const start = button("🎲", unfinished ? "Start a new game" : "Let's play!", null, { kind: "go", type: "submit" });
  /** @type {Api["DeckSummary"][]} */
  let decks = [];

  function change(target, changes) {
    Object.assign(target, changes);
    draw();
  }

  function pills(legend, name, options, checked, onchange) {
    const input = radio(name, checked, onchange);
    return h(
      "div",
      { class: "pills", role: "radiogroup", "aria-label": legend },
      options.map(([value, label]) => h("label", null, input(value), label)),
    );
  }

  function box([game, { about, art }]) {
    return h(
      "label",
      { class: `box box-${game}` },
      radio("game", choices.game, () => change(choices, { game }))(game),
      h("span", { class: "box-art", "aria-hidden": true }, art()),
      h("strong", null, TEXTS.en[game]),
      h("span", null, about),
    );
  }

  function chair(seat, at) {
    const remove = () => change(choices, { seats: choices.seats.filter((each) => each !== seat) });
    return h(
      "li",
      { class: `chair seat-${at}` },
      avatar(at, seat),
      h("input", {
        type: "text",
        value: seat.name,
        placeholder: standIn(seat, at),
        maxlength: 20,
        autocomplete: "off",
        "aria-label": `Name of player ${at + 1}`,
        "data-key": `name ${at}`,
        "data-first": at === choices.seats.length - 1,
        oninput: (event) => (seat.name = /** @type {HTMLInputElement} */ (event.target).value),
      }),
      pills(`Player ${at + 1} is`, `level-${at}`, Object.entries(LEVELS), seat.level ?? "", (level) =>
        change(seat, { level: level || null }),
      ),
      choices.seats.length > FEWEST && roundButton("✕", `Remove player ${at + 1}`, remove),
    );
  }

  function variant() {
    const [label, key, options] =
      choices.game === "sentences"
        ? ["Deck", "deck", decks.map((deck) => [deck.name, deck.title])]
        : ["Language", "language", Object.entries(TEXTS).map(([code, text]) => [code, text.language])];
    const choose = (value) => change(choices, { [key]: value });
    return (
      options.length > 1 &&
      h("div", { class: "variant" }, h("h2", null, label), pills(label, key, options, choices[key], choose))
    );
  }

  function draw() {
    const add = () => change(choices, { seats: [...choices.seats, { name: "", level: null }] });
    (fields.isConnected && fields.contains(document.activeElement) ? redraw : fill)(
      fields,
      h("div", { class: "boxes", role: "radiogroup", "aria-label": "Game" }, Object.entries(GAMES).map(box)),
      h(
        "div",
        { class: "variant" },
        h("h2", null, "Who is playing?"),
        choices.seats.length < MOST && button("➕", "Add a player", add, { kind: "small" }),
      ),
      h("ol", { class: "chairs" }, choices.seats.map(chair)),
      h("div", { class: "variant last" }, variant(), start),
    );
  }

  async function submit(event) {
    event.preventDefault();
    start.disabled = true;
    const seats = choices.seats.map((seat, at) => ({ ...seat, name: seat.name.trim() || standIn(seat, at) }));
    try {
      const dealt = await deal({ ...choices, seats });
      remember("language", choices.language);
      if (start.isConnected) onPlay(dealt.saved, dealt.events);
    } catch (error) {
      fill(trouble, notice("error", error.message));
    }
    start.disabled = false;
  }

  function forget() {
    remember("game", null);
    onForget();
  }

  get("/v1/decks").then(
    (answer) => {
      decks = answer.decks.filter((deck) => deck.game === "sentences");
      draw();
    },
    () => {}, // The starter deck will do, and dealing reports a judge that is away.
  );
  draw();
  return h(
    "form",
    { class: "setup stack", onsubmit: submit },
    unfinished &&
      h(
        "div",
        { class: "resume" },
        saved.seats.map((seat, at) => avatar(at, seat)),
        h("p", null, `Your game of ${TEXTS.en[saved.game]} is waiting. A new game will replace it.`),
        button("🗑️", "Forget it", forget, { kind: "small" }),
        button("▶", "Carry on", () => onPlay(loadGame() ?? saved), { kind: "go" }),
      ),
    h("h1", null, "What shall we play?"),
    fields,
    trouble,
    h("p", { class: "muted" }, "Your game is saved in this browser, and nowhere else."),
  );
}
