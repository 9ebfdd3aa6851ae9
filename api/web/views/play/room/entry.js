// The two ways into a room: opening one, and joining one by its code.

import { post, send } from "../../../shared/api.js";
import { fill, h, notice } from "../../../shared/dom.js";
import { forRoom } from "../decks.js";
import { optionsOf } from "../match.js";
import { button, buttons, confirmed, excuse, pills } from "../parts.js";
import { loadTicket, recall, remember } from "../saved.js";
import { TEXTS } from "../texts/index.js";
import { isFinal } from "./connection.js";
import { spaced } from "./members.js";

function nameField(text) {
  const input = h("input", {
    type: "text",
    name: "nickname",
    value: recall("nickname") ?? "",
    maxlength: 20,
    autocomplete: "off",
    "data-key": "nickname",
    oninput: () => remember("nickname", input.value),
  });
  return h("label", { class: "field big" }, text.yourName, input);
}

/**
 * What the host is asked, beside the game.
 * @param {{ overruling: Room["overruling"] }} choices
 * @param {Texts} text
 */
export function hostFields(choices, text) {
  const choose = (overruling) => (choices.overruling = overruling);
  const ways = pills(text.whoOverrules, "overruling", Object.entries(text.overruling), choices.overruling, choose);
  return [nameField(text), h("div", { class: "variant" }, h("h2", null, text.whoOverrules), ways)];
}

/** How the room of this browser's seat stands. A seat that is gone is forgotten. */
export async function stageOfMyRoom() {
  const ticket = loadTicket();
  if (!ticket) return null;
  try {
    const answer = await send(`/v1/rooms/${ticket.code}`, { headers: { Authorization: `Bearer ${ticket.token}` } });
    return /** @type {Room} */ (await answer.json()).stage;
  } catch (error) {
    if (isFinal(error)) remember("room", null);
    return null;
  }
}

/**
 * Get a seat with `ask`, which is given the nickname. A browser keeps one seat, so this asks before it
 * gives up another. If the player says no, the answer is null.
 * @param {HTMLFormElement} form
 * @param {Ticket["language"]} language
 * @returns {Promise<Ticket | null>}
 */
async function getSeat(form, language, ask) {
  const text = TEXTS[language];
  const name = form.nickname.value.trim();
  if (!name) {
    form.nickname.focus();
    throw new Error(text.nameNeeded);
  }
  if (["lobby", "playing"].includes(await stageOfMyRoom())) {
    const question = text.sureToSwitch(spaced(loadTicket().code));
    if (!(await confirmed(form, text, question, text.yesLeave, text.cancel))) return null;
  }
  try {
    return { ...(await ask(name)), language };
  } catch (error) {
    const known = { 404: text.noSuchRoom, 409: text.noSeatLeft, 422: error.field === "name" && text.otherName };
    throw new Error(known[error.status] || excuse(error, language));
  }
}

/** It throws an error whose message can be shown as it is. */
export function openRoom(form, choices) {
  const { game, overruling } = choices;
  return getSeat(form, choices.language, async (name) => {
    const { deck, images } = await forRoom(choices.deck);
    const ticket = await post("/v1/rooms", { game, name, overruling, ...optionsOf({ ...choices, deck }) });
    const headers = { Authorization: `Bearer ${ticket.token}` };
    if (images) await send(`/v1/rooms/${ticket.code}/images/file`, { method: "POST", headers, body: images });
    return ticket;
  });
}

/** @param {{ code: string, language: Ticket["language"], onEnter: (ticket: Ticket) => void, onBack: () => void }} options */
export function joinForm({ code, language, onEnter, onBack }) {
  const text = TEXTS[language];
  const trouble = h("div", { class: "setup-trouble" });
  const digits = h("input", {
    type: "text",
    inputmode: "numeric",
    value: spaced(code),
    maxlength: 12,
    autocomplete: "off",
  });
  const join = button("🚀", text.join, null, { kind: "go", type: "submit" });

  async function submit(event) {
    event.preventDefault();
    const typed = digits.value.replace(/\D/g, "");
    if (typed.length !== 6) return fill(trouble, notice("error", text.sixDigits));
    if (typed === loadTicket()?.code) return onEnter(loadTicket());
    const ask = async (name) => ({
      code: typed,
      ...(await post("/v1/rooms/{code}/seats", { name }, { parts: { code: typed } })),
    });
    join.disabled = true;
    try {
      const ticket = await getSeat(form, language, ask);
      if (ticket) onEnter(ticket);
    } catch (error) {
      fill(trouble, notice("error", error.message));
    }
    join.disabled = false;
  }

  const form = h(
    "form",
    { class: "setup join stack", lang: language, onsubmit: submit },
    h("h1", null, text.joinRoom),
    h("label", { class: "field big digits" }, text.roomCode, digits),
    nameField(text),
    trouble,
    buttons(button("↩", text.back, onBack), join),
    h("p", { class: "muted" }, text.savedThere),
  );
  return form;
}
