// How a card looks.

import { h } from "../../../shared/dom.js";
import { icon } from "../parts.js";

export const TOKENS = { star: "⭐", moon: "🌙", heart: "❤️", bolt: "⚡" };

export const ACTIONS = {
  take_2: { emoji: "✌️", does: "Take 2 more cards from the pile." },
  take_3: { emoji: "🎁", does: "Take 3 more cards from the pile." },
  pass_left: { emoji: "👈", does: "Everyone passes one card to the next player." },
  steal_2: { emoji: "🦝", does: "Take 2 cards from another player. Who will it be?" },
  trade_all: { emoji: "🔄", does: "Trade your whole hand with another player. Who will it be?" },
  treasure_hunt: { emoji: "🗺️", does: "Turn over 2 tokens. Find the picture on this card!" },
};

// Each colour has a name and a picture too, for children who cannot tell colours apart.
const KINDS = {
  noun: ["noun", "🐶"],
  verb: ["verb", "🏃"],
  fragment: ["fragment", "🧩"],
  connector: ["joiner", "🔗"],
  blank: ["blank", "✏️"],
  exclamation: ["shout", "📣"],
  action: ["action", "✨"],
  determiner: ["determiner", "👉"],
  adjective: ["adjective", "🎨"],
  adverb: ["adverb", "💨"],
  pronoun: ["pronoun", "🙋"],
  preposition: ["preposition", "📍"],
  word: ["word", "🔤"],
};

/** @param {Api["ShownCard"]} card */
export function kindOf(card) {
  const [name, emoji] = KINDS[card.type];
  return h("span", { class: "kind" }, icon(emoji), h("span", null, name));
}

/** @param {Api["ShownCard"]} card */
export const labelOf = (card) => `${card.text ?? "Any words"}, ${KINDS[card.type][0]}`;

/** The types as the cards name them: "a joiner or an adjective". */
export function anyOf(types) {
  const names = types.map((type) => KINDS[type][0]).map((name) => `${/^[aeiou]/.test(name) ? "an" : "a"} ${name}`);
  return new Intl.ListFormat("en", { type: "disjunction" }).format(names);
}

/**
 * A card, which is a button if it is given an `onclick`.
 * @param {Api["ShownCard"]} card
 * @param {Attributes & { marks?: string }} [options]
 */
export function tile(card, { marks = "", ...attributes } = {}) {
  const words = card.text ?? "any words you like";
  const longest = Math.max(...words.split(/[\s-]/).map((word) => word.length));
  const size = longest > 10 || words.length > 26 ? "long" : words.length < 8 ? "short" : "";
  const pressable = attributes.onclick && {
    type: "button",
    "data-key": `card ${card.card}`,
    "aria-label": labelOf(card),
  };
  return h(
    pressable ? "button" : "div",
    { class: `tile ${card.type} ${marks}`, "data-card": card.card, ...pressable, ...attributes },
    kindOf(card),
    h("span", { class: `words ${size}` }, card.action && icon(ACTIONS[card.action]?.emoji), words),
    card.token && icon(TOKENS[card.token], "token-mark"),
  );
}

/** A place in the row, with room for the comma that may follow it. */
export function slot(content, { comma = false, fault = false } = {}) {
  const marks = `${comma ? "with-comma" : ""} ${fault ? "at-fault" : ""}`;
  return h("li", { class: `slot ${marks}` }, content, icon(",", "comma"));
}

export const rowOf = (slots, attributes) =>
  h("ol", { class: "sentence-row", "aria-label": "The sentence", ...attributes }, slots);

export function handOf(name, tiles) {
  const crowded = tiles.length > 12 ? "crowded" : "";
  return h("div", { class: `hand ${crowded}`, role: "group", "aria-label": `${name}'s cards` }, tiles);
}

/**
 * The places of the cards that spoil a play. A warning spoils nothing, and a doubt blames no card.
 * @param {Api["ShownPlay" | "SentenceRuling"] | null} ruling
 */
export const faultsOf = (ruling) => (ruling?.verdict === "invalid" ? ruling.problems[0]?.cards : null) ?? [];

/**
 * What the judge adds about a sentence that counts. Spelling costs nothing, so only the right word is named.
 * @param {Api["ShownPlay" | "SentenceRuling"]} ruling
 */
export function remarksOn({ problems, corrected }) {
  const isSpelling = (problem) => problem.code === "spelling";
  const used = (word) => corrected?.toLowerCase().includes(word.toLowerCase());
  const words = problems.filter(isSpelling).flatMap(({ suggestions }) => suggestions.find(used) ?? []);
  const quoted = new Intl.ListFormat("en").format([...new Set(words)].map((word) => `“${word}”`));
  const other = problems.find((problem) => !isSpelling(problem));
  return other?.message ?? (quoted && `Look, this is how we write ${quoted}.`);
}
