// What surrounds either game: the players, the news, errors, and the winner's party.

import { fill, h } from "../../shared/dom.js";
import { avatar, button, buttons, has, icon, redraw, roundButton } from "./parts.js";
import { isMuted, mute, speak } from "./sound.js";

const NEWS_SHOWN = 3;
const CONFETTI = 60;

/** A `screen` has draw(events), replay(events), pause(seat), standing(player) and `prize`. */
export function frame(match, screen, { onHome }) {
  const { text } = match;
  const players = h("ol", { class: "players", "aria-label": text.players });
  const stage = h("div", { class: "stage" });
  const trouble = h("div", { class: "trouble", role: "alert" });
  const news = h("div", { class: "news", role: "log", "aria-label": text.news });
  const sound = roundButton("", text.sound, () => {
    mute(!isMuted());
    showSound();
  });
  const element = h(
    "section",
    { class: `game game-${match.game}`, lang: match.language },
    h("h1", { class: "visually-hidden" }, text[match.game]),
    h("header", { class: "bar" }, roundButton("🏠", text.home, () => onHome()), players, sound),
    trouble,
    stage,
    news,
  );

  function showSound() {
    sound.ariaPressed = !isMuted();
    fill(sound, icon(isMuted() ? "🔇" : "🔊"));
  }

  function player(each, seat) {
    const current = seat === (match.view.winner ?? match.view.turn);
    return h(
      "li",
      { class: `player seat-${seat}`, "aria-current": current },
      avatar(seat, match.seats[seat]),
      h("div", null, h("strong", null, each.name), h("div", { class: "standing" }, screen.standing(each))),
    );
  }

  function party() {
    const { winner, events } = match.view;
    const flake = (_, at) => h("i", { class: `seat-${at % 4}`, style: { "--x": Math.random(), "--t": Math.random() } });
    return h(
      "div",
      { class: "splash party" },
      h("div", { class: "confetti", "aria-hidden": true }, Array.from({ length: CONFETTI }, flake)),
      h("div", { class: "champion" }, icon("👑", "crown"), avatar(winner, match.seats[winner])),
      h("h2", null, has(events, "game_won")?.message),
      screen.prize(),
      buttons(button("🎉", text.playAgain, () => onHome(), { kind: "go" })),
    );
  }

  function show(events) {
    const { view } = match;
    Object.assign(element.dataset, { phase: view.phase, events: view.event_count });
    fill(trouble);
    fill(players, view.players.map(player));
    const told = news.hasChildNodes() ? events : view.events.slice(-NEWS_SHOWN);
    news.append(...told.map((event) => h("p", null, event.message)));
    while (news.childElementCount > NEWS_SHOWN) news.firstChild.remove();
    if (view.winner === null) return screen.draw(stage, events);
    redraw(stage, party());
    speak(has(view.events, "game_won")?.message ?? "", match.language);
  }

  function fail(error, retry) {
    if (!match.view && error.status === 422) return onHome(`The saved game cannot be opened. ${error.message}`);
    const close = retry ? button("🔄", text.tryAgain, retry) : button(null, text.ok, () => fill(trouble));
    fill(trouble, h("p", null, error.status ? error.message : text.unreachable), close);
  }

  showSound();
  const busy = (flag) => (stage.ariaBusy = flag);
  return { element, display: { show, fail, busy, replay: screen.replay, pause: screen.pause } };
}
