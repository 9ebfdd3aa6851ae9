// Who plays on this device: a name and a kind of player for each chair.

import { h } from "../../shared/dom.js";
import { avatar, button, pills, roundButton } from "./parts.js";
import { TEXTS } from "./texts/index.js";

const FEWEST = 2;
export const MOST_PLAYERS = 4;
const STAND_INS = Object.values(TEXTS).flatMap((text) => [...text.animals, ...text.robots]);

const standIn = ({ level }, at, text) => (level ? text.robots : text.animals)[at];

/**
 * The last game's players. A name that the page made up is left empty again.
 * @param {SavedGame | null} saved
 * @returns {Seat[]}
 */
export function firstSeats(saved) {
  const seats = saved?.seats ?? [
    { name: "", level: null },
    { name: "", level: "easy" },
  ];
  return seats.map(({ name, level }) => ({ name: STAND_INS.includes(name) ? "" : name, level }));
}

/** @param {Seat[]} seats */
export const named = (seats, text) =>
  seats.map((seat, at) => ({ ...seat, name: seat.name.trim().replace(/\s+/g, " ") || standIn(seat, at, text) }));

/** The first chair whose name an earlier chair has, or -1. */
export function namesake(seats) {
  const names = seats.map((seat) => seat.name.normalize().toLowerCase());
  return names.findIndex((name, at) => names.indexOf(name) < at);
}

/**
 * It changes `seats` in place, and calls `draw` when it must be drawn again.
 * @param {Seat[]} seats
 * @param {Texts} text
 */
export function chairs(seats, text, draw) {
  const levels = [
    ["", text.person],
    ["easy", text.easyBot],
    ["hard", text.hardBot],
  ];

  function chair(seat, at) {
    const choose = (level) => {
      seat.level = level || null;
      draw();
    };
    const remove = () => {
      seats.splice(at, 1);
      draw();
    };
    return h(
      "li",
      { class: `chair seat-${at}` },
      avatar(at, seat),
      h("input", {
        type: "text",
        value: seat.name,
        placeholder: standIn(seat, at, text),
        maxlength: 20,
        autocomplete: "off",
        enterkeyhint: "next",
        "aria-label": text.nameOf(at + 1),
        "data-key": `name ${at}`,
        "data-first": at === seats.length - 1,
        oninput: (event) => (seat.name = /** @type {HTMLInputElement} */ (event.target).value),
        onkeydown(event) {
          if (event.key !== "Enter") return;
          event.preventDefault(); // It would start the game.
          const field = /** @type {HTMLInputElement} */ (event.target);
          const next = field.closest("li").nextElementSibling?.querySelector("input");
          if (next) next.focus();
          else field.blur();
        },
      }),
      pills(text.playerIs(at + 1), `level-${at}`, levels, seat.level ?? "", choose),
      seats.length > FEWEST && roundButton("✕", text.removePlayer(at + 1), remove),
    );
  }

  const add = () => {
    seats.push({ name: "", level: null });
    draw();
  };
  return [
    h(
      "div",
      { class: "variant" },
      h("h2", null, text.whoPlays),
      seats.length < MOST_PLAYERS && button("➕", text.addPlayer, add, { kind: "small" }),
    ),
    h("ol", { class: "chairs" }, seats.map(chair)),
  ];
}
