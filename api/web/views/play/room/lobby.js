// Before the game: the code to read out or scan, and who has come.

import { send } from "../../../shared/api.js";
import { fill, h, notice } from "../../../shared/dom.js";
import { MOST_PLAYERS } from "../chairs.js";
import { button, buttons, redraw } from "../parts.js";
import { members, spaced, wayOut } from "./members.js";

const THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]"];

/**
 * @param {Visit} visit
 * @returns {RoomScene}
 */
export function lobby(visit) {
  const { text, act } = visit;
  const { code, game, language } = visit.room;
  const isHost = visit.room.seat === 0;
  const page = location.origin + location.pathname;
  const qr = h("img", { class: "qr", alt: text.qrCode, width: 180, height: 180, hidden: true });
  const company = h("div", { class: "company" });
  const element = h(
    "section",
    { class: "setup lobby stack", lang: language },
    h("h1", null, text[game]),
    h(
      "div",
      { class: `invitation box-${game}` },
      h(
        "div",
        null,
        h("p", null, text.roomCode),
        h("strong", { class: "room-code" }, spaced(code)),
        isHost && h("p", null, text.howToJoin(`${page.replace(/^https?:\/\//, "")}#play`)),
      ),
      qr,
    ),
    isHost && THIS_COMPUTER.includes(location.hostname) && notice("warning", text.onlyThisComputer),
    company,
  );

  async function drawCode() {
    // The code is in the link's fragment, which a browser sends to no server.
    const body = JSON.stringify({ text: `${page}#play/join/${code}` });
    const answer = await send("/v1/qr", { method: "POST", headers: { "Content-Type": "application/json" }, body });
    Object.assign(qr, { src: URL.createObjectURL(await answer.blob()), hidden: false });
  }

  function take(room) {
    visit.room = room;
    function addBot(bot, label) {
      const name = text.robots.find((each) => room.players.every((player) => player.name !== each));
      return button("➕", label, () => act("/seats", { bot, name }), { kind: "small" });
    }
    const start = { kind: "go", disabled: room.players.length < 2 };
    (company.contains(document.activeElement) ? redraw : fill)(
      company,
      h("h2", null, text.whoPlays),
      members(visit),
      isHost &&
        room.players.length < MOST_PLAYERS &&
        buttons(addBot("easy", text.easyBot), addBot("hard", text.hardBot)),
      h(
        "div",
        { class: "variant spread" },
        wayOut(visit),
        isHost
          ? button("🎲", text.start, () => act("/start", {}), start)
          : h("p", { class: "patience", role: "status" }, text.waitForHost(room.players[0].name)),
      ),
    );
  }

  if (isHost) drawCode().catch(() => {}); // The digits will do.
  return { element, take, stop: () => URL.revokeObjectURL(qr.src) };
}
