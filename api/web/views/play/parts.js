// The small pieces that both games are drawn with.

import { fill, h } from "../../shared/dom.js";
import { speak, voiceFor } from "./sound.js";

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
  const kind = view.phase === "unsure" ? "sun" : "small";
  const faces = { valid: "👍", invalid: "👎" };
  const labels = { valid: text.itCounts, invalid: text.itDoesNotCount };
  return (
    offer &&
    h(
      "div",
      { class: "vote", role: "group", "aria-label": text.tableSays },
      h("span", null, text.tableSays),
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
