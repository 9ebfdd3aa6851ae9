// The ten tokens of a hunt or a race. Each person in a race has their own buttons for the same ten.

import { h } from "../../../shared/dom.js";
import { avatar, button, buttons, icon, owl } from "../parts.js";
import { TOKENS } from "./cards.js";

const GLIMPSE = 1100;

/** @param {SentenceMatch} match */
export function tokenTable(match) {
  // A wrong picture is turned back at once, so the page shows it for a moment.
  const glimpses = new Map();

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
    const turn = () => match.race({ seat, type: "turn_token", token: at });
    const element = h("button", {
      type: "button",
      class: "token",
      disabled: !match.isPerson(seat),
      "data-token": at,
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
      h("strong", null, avatar(seat, match.seats[seat]), name),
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

    draw(pile) {
      const { phase, wanted, waiting_for: seats, players, turn } = match.view;
      const people = seats.filter((seat) => match.isPerson(seat));
      const [call, aside] = {
        hunt: [`${players[turn].name} hunts for the ${wanted}!`, "Two tries to win 4 points."],
        race: [`Race! Find the ${wanted}!`, "The first to turn it over wins 4 points."],
        tiebreak: ["It's a tie! Find any picture!", "The first to turn one over wins the game."],
      }[phase];
      const sought = icon(TOKENS[wanted] ?? Object.values(TOKENS).join(""), "wanted");
      return [
        h("div", { class: "top" }, owl(match, call, { aside, beside: sought }), pile),
        h("div", { class: "pads" }, (people.length ? people : seats.slice(0, 1)).map(pad)),
        match.offer("stop_hunt") && buttons(button("✋", "Stop hunting", () => match.move({ type: "stop_hunt" }))),
      ];
    },
  };
}
