// A room's game: the usual screens, with the room's menu, its votes, and the way to play again.

import { fill, h } from "../../../shared/dom.js";
import { frame } from "../frame.js";
import { button, buttons, confirmed, redraw, roundButton } from "../parts.js";
import { shield } from "../shield.js";
import { members, spaced, wayOut } from "./members.js";
import { RoomMatch } from "./room-match.js";

/**
 * @param {Visit} visit
 * @returns {RoomScene}
 */
export function table(visit) {
  const { text, act } = visit;
  const match = new RoomMatch(visit.room, visit.connection);
  const choices = h("div", { class: "stack" });
  const menu = h("dialog", { class: "sheet", "aria-label": text.theRoom }, choices);
  const ballot = h("div", { class: "ballot", role: "status" });
  const opener = roundButton("👥", text.theRoom, () => menu.showModal(), { class: "push round room-menu" });
  const { element, display, announce } = frame(match, { onHome: visit.onHome, tool: opener, finale });
  /** @type {Api["ShownVote"] | null} */
  let openVote = null;

  function finale() {
    const { seat, players } = match.room;
    if (seat !== 0) return h("p", null, text.waitForHost(players[0].name));
    return [
      button("🎉", text.playAgain, () => act("/start", {}), { kind: "go" }),
      button("👥", text.changePlayers, () => act("/lobby", {})),
    ];
  }

  function drawMenu() {
    const { room } = visit;
    const stop = async () =>
      (await confirmed(element, text, text.sureToStop, text.yesStop, text.cancel)) && act("/lobby", {});
    (menu.open ? redraw : fill)(
      choices,
      h("h2", null, `${text.roomCode} ${spaced(room.code)}`),
      members(visit),
      buttons(room.seat === 0 && button("⏹️", text.stopGame, stop, { kind: "small" }), wayOut(visit)),
      buttons(button("👍", text.ok, () => menu.close(), { kind: "go" })),
    );
  }

  /** @param {Api["ShownVote"]} vote */
  function question(vote) {
    const { seat, players } = visit.room;
    const answer = (agree) => () => match.move({ type: "vote", agree });
    const claim = vote.spaces
      ? text.worth(vote.spaces)
      : vote.verdict === "valid"
        ? text.itCounts
        : text.itDoesNotCount;
    const tally = `${vote.yes.length}/${vote.needed}`;
    const choice = (emoji, label, agree) =>
      button(emoji, label, answer(agree), { "aria-pressed": vote[agree ? "yes" : "no"].includes(seat) });
    return [
      vote.seat === seat
        ? [h("p", null, `${text.othersVote} 👍 ${tally}`), button("↩", text.neverMind, answer(false))]
        : [
            h("p", null, text.doYouAgree(players[vote.seat].name, claim)),
            buttons(choice("👍", text.yes, true), choice("👎", text.no, false)),
          ],
      h("i", { class: "fuse", style: { "--left": vote.seconds_left } }),
    ];
  }

  function drawBallot() {
    const { vote, seat, players, stage } = visit.room;
    const open = vote?.result === null ? vote : null;
    if (openVote && vote?.result === "failed") announce(text.voteFailed);
    if (Boolean(open) !== Boolean(openVote)) shield();
    openVote = open;
    if (players[seat].bot && stage === "playing") {
      const back = button("🙋", text.imBack, () => act(`/seats/${seat}/bot`, { bot: null }), { kind: "go" });
      return fill(ballot, h("p", null, text.botPlaysForYou), back);
    }
    (ballot.contains(document.activeElement) ? redraw : fill)(ballot, open && question(open));
  }

  async function take(room) {
    await match.take(room);
    visit.room = match.room;
    element.dataset.version = String(visit.room.version);
    drawMenu();
    drawBallot();
  }

  element.append(menu, ballot);
  match.open(display);
  return { element, take, stop: () => match.stop() };
}
