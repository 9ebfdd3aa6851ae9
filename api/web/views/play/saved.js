// What this browser remembers. Where it may not store anything, a game lasts until the page closes.

import { TEXTS } from "./texts/index.js";

const PREFIX = "sentence-judge.play.";
const unstored = new Map();

export function recall(key) {
  try {
    return JSON.parse(unstored.get(key) ?? localStorage.getItem(PREFIX + key));
  } catch {
    return null;
  }
}

export function remember(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
}

/** @returns {SavedGame["language"]} The language that was chosen last, or else the browser's. */
export function familyLanguage() {
  const wishes = [recall("language"), ...navigator.languages.map((tag) => tag.slice(0, 2))];
  return wishes.find((code) => Object.hasOwn(TEXTS, code)) ?? "en";
}

/** Call `listener` when another tab changes the game, until `signal` aborts. */
export function onChangeElsewhere(listener, signal) {
  addEventListener("storage", (event) => event.key === `${PREFIX}game` && listener(), { signal });
}

/**
 * The last game, if the page's own part of it is whole. The referee checks the state.
 * @returns {SavedGame | null}
 */
export function loadGame() {
  const saved = recall("game");
  const whole =
    saved?.format === 1 &&
    ["sentences", "syllables"].includes(saved.game) &&
    Object.hasOwn(TEXTS, saved.language) &&
    Array.isArray(saved.seats) &&
    saved.seats.every((seat) => typeof seat?.name === "string") &&
    Array.isArray(saved.waiting_for) &&
    saved.waiting_for.every((seat) => saved.seats[seat]);
  return whole ? saved : null;
}

/** @returns {Ticket | null} This browser's seat in a room. */
export function loadTicket() {
  const ticket = recall("room");
  const whole = /^\d+$/.test(ticket?.code) && typeof ticket.token === "string" && Object.hasOwn(TEXTS, ticket.language);
  return whole ? ticket : null;
}
