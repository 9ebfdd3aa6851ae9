// A stay in a room: its lobby or its game, and a sign that says when the connection is lost and back.

import { fill, h } from "../../../shared/dom.js";
import { button, excuse, icon } from "../parts.js";
import { loadTicket, remember } from "../saved.js";
import { shield } from "../shield.js";
import { TEXTS } from "../texts/index.js";
import { Connection } from "./connection.js";
import { lobby } from "./lobby.js";
import { table } from "./table.js";

const SIGN_TIME = 4000;

/**
 * `onHome` gets the reason, as the name of a text, if the seat was lost.
 * @param {Ticket} ticket
 * @param {(reason?: "removed" | "roomGone") => void} onHome
 */
export function visitRoom(ticket, onHome) {
  const place = h("div");
  const sign = h("div", { class: "line-sign", role: "status" });
  const element = h("div", { lang: ticket.language }, place, sign);
  /** @type {(RoomScene & { name: string }) | null} */
  let scene = null;
  let lost = false;
  let departing = false;
  /** @type {Visit} */
  const visit = {
    room: null,
    text: TEXTS[ticket.language],
    connection: new Connection(ticket, { onRoom, onLine, onEnd }),
    element,
    onHome,
    act: (path, body) => visit.connection.call(path, body).catch(complain),
    async depart(path, body) {
      departing = true;
      await visit.connection.call(path, body).then(onEnd, complain);
      departing = false;
    },
  };

  function say(tone, emoji, words) {
    const line = h("p", { class: tone }, icon(emoji), words);
    fill(sign, line);
    if (!lost) setTimeout(() => line.remove(), SIGN_TIME);
  }

  function complain(error) {
    // The room's own refusals are in English.
    const foreign = error.status === 409 && element.lang !== "en";
    if (!lost) say("error", "⚠️", foreign ? visit.text.failed : excuse(error, visit.room.language));
  }

  /** @param {Room} room */
  function onRoom(room) {
    const name = room.stage === "lobby" ? "lobby" : `round ${room.round}`;
    if (scene?.name !== name) {
      scene?.stop();
      Object.assign(visit, { room, text: TEXTS[room.language] });
      element.lang = room.language;
      scene = { name, ...(name === "lobby" ? lobby : table)(visit) };
      fill(place, scene.element);
      scrollTo(0, 0);
      shield();
    }
    scene.take(room);
  }

  function onLine(up) {
    if (up !== lost) return;
    lost = !up;
    element.classList.toggle("cut-off", lost);
    if (up) say("good", "✅", visit.text.backAgain);
    else say("error", "🔌", visit.text.connectionLost);
  }

  function onEnd(status) {
    if (loadTicket()?.token === ticket.token) remember("room", null);
    onHome(departing ? undefined : status === 401 ? "removed" : "roomGone");
  }

  const back = button("🏠", visit.text.home, () => onHome());
  fill(place, h("div", { class: "setup variant spread" }, h("h1", null, visit.text.entering), back));
  return {
    element,
    stop() {
      visit.connection.close();
      scene?.stop();
    },
  };
}
