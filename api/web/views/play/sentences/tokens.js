// The ten tokens of a hunt or a race. Each person in a race has their own buttons for the same ten.

import { fill, h, plural } from "../../../shared/dom.js";
import { avatar, button, buttons, has, icon, owl } from "../parts.js";
import { TOKENS } from "./cards.js";

const GLIMPSE = 1100;
const COUNT_FROM = 3;
const TICK = 800;

/** @param {SentenceMatch} match */
export function tokenTable(match) {
  // A wrong picture is turned back at once, so the page shows it for a moment.
  const glimpses = new Map();
  const countdown = h("div", { class: "countdown", role: "status" });
  let count = 0;
  let ticking;
  let opened = false;

  function countDown(from) {
    count = from;
    fill(countdown, count > 0 && h("b", null, count));
    clearTimeout(ticking);
    if (count) ticking = setTimeout(() => countDown(count - 1), TICK);
  }

  function paint(element, at) {
    const turned = glimpses.get(at);
    const up = Boolean(turned) || match.view.tokens[at].face_up;
    element.classList.toggle("up", up);
    element.classList.toggle("found", Boolean(turned?.found));
    element.ariaDisabled = up;
    element.ariaLabel = `Token ${at + 1}${up ? `: ${turned?.icon ?? "empty"}` : ""}`;
    element.textContent = up ? (TOKENS[turned?.icon] ?? "") : "?";
  }

  function repaint(at) {
    for (const element of document.querySelectorAll(`.token[data-token="${at}"]`)) paint(element, at);
  }

  function token(seat, at) {
    const turn = () => !count && match.race({ seat, type: "turn_token", token: at });
    const element = h("button", {
      type: "button",
      class: "token",
      disabled: !match.playsHere(seat),
      "data-token": at,
      "data-rapid": true,
      "data-key": `token ${seat} ${at}`,
      "data-first": at === 0,
      // Two fingers at once make no click, so a touch counts as it lands.
      onpointerdown: (event) => event.button === 0 && !glimpses.has(at) && turn(),
      onclick: (event) => event.detail === 0 && turn(),
    });
    paint(element, at);
    return element;
  }

  function pad(seat) {
    const { name } = match.view.players[seat];
    return h(
      "div",
      { class: `pad seat-${seat}`, role: "group", "aria-label": `${name}'s tokens` },
      h("strong", null, avatar(seat, match.seats[seat]), h("span", null, name)),
      h(
        "div",
        { class: "tokens" },
        match.view.tokens.map((each) => token(seat, each.token)),
      ),
    );
  }

  return {
    glimpse(event) {
      glimpses.set(event.token, event);
      repaint(event.token);
      setTimeout(() => {
        if (glimpses.get(event.token) !== event) return;
        glimpses.delete(event.token);
        repaint(event.token);
      }, GLIMPSE);
      return GLIMPSE;
    },

    countdownLeft: () => count * TICK,

    draw(pile, events) {
      const { phase, wanted, waiting_for: seats, players, turn, prize } = match.view;
      // After a reload, the racers who share a device need to get ready again.
      const begins = has(events, "search_started") || (!opened && match.isShared);
      if (begins) countDown(phase === "hunt" ? 0 : COUNT_FROM);
      opened = true;
      const people = seats.filter((seat) => match.playsHere(seat));
      const worth = prize ? `The prize is ${plural(prize, "point")}.` : "The pile is empty, so it's just for fun.";
      const [call, aside] = {
        hunt: [`${players[turn].name} hunts for the ${wanted}!`, `Two tries. ${worth}`],
        race: [`Race! Find the ${wanted}!`, `Be the first to turn it over. ${worth}`],
        tiebreak: ["It's a tie! Find any picture!", "The first to turn one over wins the game."],
      }[phase];
      const sought = icon(TOKENS[wanted] ?? Object.values(TOKENS).join(""), "wanted");
      return [
        h("div", { class: "top" }, owl(match, call, { aside, beside: sought }), pile),
        h("div", { class: "pads" }, (people.length ? people : seats.slice(0, 1)).map(pad), countdown),
        match.offer("stop_hunt") && buttons(button("✋", "Stop hunting", () => match.move({ type: "stop_hunt" }))),
      ];
    },
  };
}
