// What the owl says after each try.

import { h, plural } from "../../shared/dom.js";
import { CLUES } from "./coach.js";

/**
 * @param {"good" | "note" | "warning"} tone
 * @param {string} title
 * @param {...Child} children
 */
export function speech(tone, title, ...children) {
  return h(
    "section",
    { class: `speech ${tone}` },
    h("img", { src: new URL("../../owl.svg", import.meta.url), alt: "", width: 56, height: 56 }),
    h("h2", null, title),
    h("div", { class: "stack" }, children),
  );
}

/** @param {import("./coach.js").Fault} fault */
function marked({ text, problem: { start, end } }) {
  const gap = start === end && h("span", { class: "visually-hidden" }, " (here) ");
  const mark = h("mark", { class: gap ? "gap" : null }, gap || text.slice(start, end));
  return h("p", { class: "writing" }, text.slice(0, start), mark, text.slice(end));
}

/**
 * Only the words in question are given: the whole sentence may have other faults in it.
 * @param {Api["TextProblem"]} problem
 */
function answer({ code, message, fix, suggestions }) {
  // A child can pick the word that they meant from a few spellings, but not the grammar from a few guesses.
  const offered = fix === null ? suggestions.slice(0, code === "spelling" ? 3 : 1) : [fix];
  // The message names a punctuation mark better than the mark does.
  const choices = offered.filter((words) => /\p{L}/u.test(words));
  return h(
    "div",
    { class: "answer" },
    h("p", null, message),
    choices.length > 0 &&
      h(
        "p",
        null,
        fix === null ? "You could try " : "Try ",
        choices.map((words, index) => [index > 0 && " or ", h("b", null, words.trim())]),
      ),
  );
}

/**
 * @param {import("./coach.js").Coach} coach
 * @param {"first" | "mended" | "still" | "unchanged" | "skipped"} news
 * @param {{ find: () => void, skip: () => void }} actions
 */
export function hint({ fault }, news, { find, skip }) {
  const answered = fault.shown > CLUES;
  const titles = {
    first: "Here is something to look at.",
    mended: "You mended it! Here is the next one.",
    still: "Good try. Have another look.",
    unchanged: "It is the same as before. Have another look.",
    skipped: "Here is the next one.",
  };
  const left = CLUES + 1 - fault.shown;
  return speech(
    "warning",
    answered ? "This one is tricky. Here is some help." : titles[news],
    marked(fault),
    answered ? answer(fault.problem) : h("p", { class: "clue" }, fault.problem.clue),
    h(
      "div",
      { class: "row" },
      h("button", { class: "button", onclick: find }, "Take me there"),
      h("button", { class: "button quiet", onclick: skip }, "Skip this one"),
    ),
    !answered && h("p", { class: "muted" }, `I will help more after ${plural(left, "more try", "more tries")}.`),
  );
}

/**
 * There is no hint left. The judge misses faults, so it says only that it found none.
 * @param {import("./coach.js").Coach} coach
 */
export function ending({ faults, doubts, mended }) {
  const effort = mended > 0 && h("p", null, `You mended ${plural(mended, "thing")}. That is what good writers do!`);
  const open = [...faults, ...doubts];
  if (open.length === 0) {
    return speech(
      "good",
      "Well done! I found nothing to mend.",
      h("p", { class: "stars", "aria-hidden": true }, "★★★"),
      effort,
      h("p", null, "Read it aloud once more, then show your teacher."),
    );
  }
  // A note on a whole sentence says why it could not be checked.
  const why = ({ problem, text }) =>
    problem.severity === "note" && problem.end - problem.start === text.length && h("p", null, problem.message);
  return speech(
    "note",
    `Ask your teacher about ${open.length === 1 ? "this" : "these"}.`,
    open.slice(0, 10).map((fault) => [marked(fault), why(fault)]),
    effort,
  );
}
