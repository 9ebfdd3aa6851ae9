// The board: its four lands, the paths, the pieces, and the spaces that a word can reach.

import { h, setStyle } from "../../../shared/dom.js";
import { avatar, icon, wait } from "../parts.js";
import { AREAS } from "./areas.js";

const HOP = 320;
const RADII = { path: 38, clue: 58, headquarters: 90 };
const CORNERS = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];

/** Lengths are in the board's own units, and the stylesheet scales them. */
const at = ({ x, y }, more) => ({ "--x": x, "--y": y, ...more });

/** @param {Api["Board"]} board */
const spaceOf = (board, id) => board.spaces.find((space) => space.id === id);

function road(from, to) {
  const [x, y] = [to.x - from.x, to.y - from.y];
  return h("i", { class: "road", style: at(from, { "--size": Math.hypot(x, y), rotate: `${Math.atan2(y, x)}rad` }) });
}

function land(area, text) {
  const prop = ([emoji, x, y, size]) =>
    h("span", { class: "prop", style: at({ x: area.x + x, y: area.y + y }, { "--size": size }) }, emoji);
  return [
    AREAS[area.id].scenery.map(prop),
    h("span", { class: `sign area-${area.id}`, style: at({ x: area.x, y: area.y + 82 }) }, text[area.id]),
  ];
}

function placeName({ id, kind, area }, text) {
  if (kind === "headquarters") return text.headquarters;
  return kind === "clue" ? `${text[area]}: ${text.clue}` : `${text[area]} ${id.split("-").at(-1)}`;
}

/**
 * Pieces that share a space stand in its corners.
 * @param {Api["SyllableView"]} view
 */
function standingPlace({ board, players }, seat) {
  const space = spaceOf(board, players[seat].space);
  const shared = players.filter((player) => player.space === space.id).length > 1;
  const aside = space.kind === "headquarters" ? 58 : shared ? 21 : 0;
  const [x, y] = CORNERS[seat];
  return { x: space.x + x * aside, y: space.y + y * aside };
}

/** @param {SyllableMatch} match */
export function drawBoard(match) {
  const { view, text } = match;
  const { board } = view;
  const reach = new Map(match.offer("move")?.destinations.map(({ to, path }) => [to, path]));
  const seen = view.players[view.turn].clues;

  function preview(path, on) {
    for (const id of path) element.querySelector(`[data-space="${id}"]`).classList.toggle("on-the-way", on);
  }

  /** @param {Api["Space"]} space */
  function spot(space) {
    const path = reach.get(space.id);
    const mark = { path: "", clue: seen.includes(space.area) ? "✔" : "?", headquarters: icon("🔐") }[space.kind];
    const look = {
      class: `space ${space.kind} area-${space.area}`,
      style: at(space, { "--size": 2 * RADII[space.kind] }),
      "data-space": space.id,
    };
    if (!path) return h("span", { ...look, "aria-hidden": true }, mark);
    const [show, hide] = [true, false].map((on) => () => preview(path, on));
    const choice = {
      type: "button",
      "aria-label": placeName(space, text),
      "data-key": space.id,
      "data-first": true,
      onclick: () => match.move({ type: "move", to: space.id }),
      onpointerenter: show,
      onpointerleave: hide,
    };
    return h("button", { ...look, ...choice }, mark || icon("👣"));
  }

  function piece(player, seat) {
    const label = `${player.name}: ${placeName(spaceOf(board, player.space), text)}`;
    const marks = seat === view.turn ? "current" : "";
    const look = { class: `piece ${marks}`, style: at(standingPlace(view, seat)), "data-seat": seat };
    return h("span", { ...look, role: "img", "aria-label": label }, avatar(seat, match.seats[seat]));
  }

  const ground = (area) =>
    h("i", {
      class: `land area-${area.id}`,
      style: at({ x: area.x < board.width / 2 ? 0 : 500, y: area.y < board.height / 2 ? 0 : 500 }),
    });
  const element = h(
    "div",
    { class: "board", role: "group", "aria-label": text.board },
    h(
      "div",
      { class: "scenery", "aria-hidden": true },
      board.areas.map(ground),
      board.links.map(([from, to]) => road(spaceOf(board, from), spaceOf(board, to))),
      board.areas.map((area) => land(area, text)),
    ),
    board.spaces.map(spot),
    view.players.map(piece),
  );
  return element;
}

/** Hop a piece along its path, on the board as it is drawn. */
export async function walk(stage, board, seat, path) {
  const piece = stage.querySelector(`.piece[data-seat="${seat}"]`);
  if (!piece) return;
  stage.querySelector(".board").classList.add("walking");
  for (const id of path) {
    setStyle(piece, at(spaceOf(board, id)));
    await wait(HOP);
  }
}
