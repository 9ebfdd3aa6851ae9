// Who is in the room, and what may be done about them. The lobby shows this, and so does a game's menu.

import { h } from "../../../shared/dom.js";
import { avatar, button, confirmed, icon, roundButton } from "../parts.js";

/** "482719" is read out as "482 719". */
export const spaced = (code) => code.replace(/^\d{3}/, "$& ");

/** @param {Visit} visit */
export function members({ room, text, act, element }) {
  const isHost = room.seat === 0;

  /** @param {Api["RoomPlayer"]} player */
  function member({ name, bot, person }, seat) {
    const mine = seat === room.seat;
    async function remove() {
      if (person && !(await confirmed(element, text, text.sureToRemove(name), text.yesRemove, text.cancel))) return;
      act(`/seats/${seat}/remove`, { name });
    }
    const handOver = () => act(`/seats/${seat}/bot`, { bot: bot ? null : "easy" });
    const mayHandOver = person && (isHost || mine) && (bot || room.stage === "playing");
    const notes = [seat === 0 && text.host, mine && text.you, bot && (bot === "easy" ? text.easyBot : text.hardBot)];
    return h(
      "li",
      { class: `chair member seat-${seat}` },
      avatar(seat, { level: bot }),
      h("div", null, h("strong", null, name), h("small", null, notes.filter(Boolean).join(" · "))),
      mayHandOver &&
        button(bot ? "🙋" : "🤖", bot ? text.giveBack : text.letBotPlay, handOver, {
          kind: "small",
          "data-key": `hand over ${seat}`,
        }),
      isHost && !mine && (person || room.stage === "lobby") && roundButton("✕", text.remove(name), remove),
    );
  }

  const empty = room.stage === "lobby" && room.players.length < 2;
  return h(
    "ol",
    { class: "chairs", "aria-label": text.players },
    room.players.map(member),
    empty && h("li", { class: "chair member vacant" }, icon("⏳"), text.waitForPlayers),
  );
}

/**
 * The button that closes the room, for its host, or leaves it.
 * @param {Visit} visit
 */
export function wayOut({ room, text, element, depart }) {
  const [label, question, yes, path] =
    room.seat === 0
      ? [text.closeRoom, text.sureToClose, text.yesClose, "/close"]
      : [text.leaveRoom, text.sureToLeave, text.yesLeave, `/seats/${room.seat}/remove`];
  const body = room.seat === 0 ? {} : { name: room.players[room.seat].name };
  const go = async () => (await confirmed(element, text, question, yes, text.cancel)) && depart(path, body);
  return button("🚪", label, go, { kind: "small" });
}
