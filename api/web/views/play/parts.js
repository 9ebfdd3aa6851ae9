// The small pieces that both games are drawn with.

import { fill, h } from "../../shared/dom.js";
import { shield } from "./shield.js";
import { speak, voiceFor } from "./sound.js";
import { TEXTS } from "./texts/index.js";

const ANIMALS = ["🦊", "🐸", "🐼", "🐙"];
const LONG_SPEECH = 90;
const OWL = new URL("../../owl.svg", import.meta.url);

export const wait = (time) => new Promise((done) => setTimeout(done, time));

/**
 * @template {GameEvent["type"]} T
 * @param {GameEvent[]} events
 * @param {T} type
 */
export const has = (events, type) =>
  /** @type {Extract<GameEvent, { type: T }> | undefined} */ (events.findLast((event) => event.type === type));

export const icon = (emoji, kind = "") => h("span", { class: `icon ${kind}`, "aria-hidden": true }, emoji);

export const avatar = (seat, { level }) => icon(level ? "🤖" : ANIMALS[seat], `avatar seat-${seat}`);

/**
 * `kind` is "go" for the step that moves the game on, "sun" for help, "small" for an aside.
 * @param {Child} emoji
 * @param {string} label
 * @param {Attributes["onclick"]} [onclick]
 * @param {Attributes & { kind?: string }} [options]
 */
export function button(emoji, label, onclick, { kind = "", ...attributes } = {}) {
  const own = { type: "button", class: `push ${kind}`, "data-key": label, onclick };
  return h("button", { ...own, ...attributes }, emoji && icon(emoji), label);
}

export function roundButton(emoji, label, onclick, attributes) {
  const own = { type: "button", class: "push round", "aria-label": label, title: label, "data-key": label, onclick };
  return h("button", { ...own, ...attributes }, icon(emoji));
}

export const buttons = (...children) => h("div", { class: "buttons" }, children);

export function radio(name, value, chosen, choose) {
  const own = { type: "radio", class: "visually-hidden", "data-key": `${name} ${value}` };
  return h("input", { ...own, name, checked: value === chosen, onchange: () => choose(value) });
}

/** One choice among `options`, each of which is a value and its label. */
export function pills(legend, name, options, chosen, choose) {
  return h(
    "div",
    { class: "pills", role: "radiogroup", "aria-label": legend },
    options.map(([value, label]) => h("label", null, radio(name, value, chosen, choose), label)),
  );
}

/**
 * Ask before something is thrown away.
 * @param {HTMLElement} within
 * @param {Texts} text
 * @returns {Promise<boolean>}
 */
export function confirmed(within, text, question, yes, no = text.noKeep) {
  return new Promise((answer) => {
    const onclose = () => {
      dialog.remove();
      answer(dialog.returnValue === "yes");
    };
    const dialog = h(
      "dialog",
      {
        class: "sheet",
        role: "alertdialog",
        "aria-label": question,
        lang: within.closest("[lang]").getAttribute("lang"),
        onclose,
      },
      h("h2", null, question),
      buttons(
        button(null, yes, () => dialog.close("yes")),
        button("↩", no, () => dialog.close(), { kind: "go", autofocus: true }),
      ),
    );
    within.closest(".view").append(dialog);
    dialog.showModal();
    shield();
  });
}

/**
 * What to tell a family about a call that failed. The service explains itself in English, except
 * that the referee refuses a move in the game's language.
 * @param {import("../../shared/api.js").ApiError} error
 * @param {SavedGame["language"]} language
 */
export function excuse(error, language) {
  const text = TEXTS[language];
  if (!error.status || error.status >= 500) return text.unreachable;
  if (language === "en" || error.status === 409) return error.message;
  return error.status === 429 ? text.tooBusy : text.failed;
}

/**
 * The judge, saying something. `tone` is a verdict, or "plain".
 * @param {AnyMatch} match
 * @param {string} words
 */
export function owl(match, words, { tone = "plain", aside = null, beside = null } = {}) {
  const read = () => speak(`${words} ${aside || ""}`, match.language, { asked: true });
  return h(
    "div",
    { class: `judge ${tone}` },
    h("img", { src: OWL, alt: "", width: 84, height: 84 }),
    h(
      "div",
      { class: `bubble ${words.length > LONG_SPEECH ? "long" : ""}` },
      h("div", null, h("p", null, words), aside && h("small", null, aside)),
      beside,
      voiceFor(match.language) && roundButton("🗣️", match.text.readAloud, read),
    ),
  );
}

/**
 * The table's buttons for the ruling on show.
 * @param {AnyMatch} match
 */
export function tableVote(match, decide = (verdict) => match.overrule({ verdict }), more = null) {
  const { text, view } = match;
  const offer = match.offer("overrule");
  const [kind, call] = view.phase === "unsure" ? ["sun", text.tableSays] : ["small", text.disagree];
  const faces = { valid: "👍", invalid: "👎" };
  const labels = { valid: text.itCounts, invalid: text.itDoesNotCount };
  return (
    offer &&
    h(
      "div",
      { class: "vote", role: "group", "aria-label": call },
      h("span", null, call),
      offer.verdicts.map((verdict) => button(faces[verdict], labels[verdict], () => decide(verdict), { kind })),
      more,
    )
  );
}

/**
 * Fill an element anew. The keyboard keeps its place by `data-key`, or else goes to the next step.
 * @param {HTMLElement} element
 * @param {...Child} children
 */
export function redraw(element, ...children) {
  const before = document.activeElement;
  fill(element, children);
  if (document.activeElement !== document.body && !document.activeElement.matches("main")) return;
  const open = /** @type {HTMLElement[]} */ ([...element.querySelectorAll("[data-key]:enabled")]);
  const next =
    open.find((each) => each.dataset.key === before.getAttribute("data-key")) ??
    open.find((each) => each.matches("[data-first]")) ??
    open.find((each) => each.matches(".go"));
  next?.focus({ preventScroll: true });
}

/**
 * Mark the stage as showing the scene called `name`. A scene that is new takes no tap for a moment.
 * @param {HTMLElement} stage
 * @param {string} name
 */
export function enter(stage, name) {
  if (stage.dataset.scene !== name) shield();
  stage.dataset.scene = name;
}
