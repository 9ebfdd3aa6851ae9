// What surrounds either game: the players, the news, errors, and the winner's party.

import { fill, h } from "../../shared/dom.js";
import { avatar, button, buttons, enter, excuse, has, icon, redraw, roundButton } from "./parts.js";
import { sentenceScreen } from "./sentences/screen.js";
import { isMuted, mute, speak } from "./sound.js";
import { syllableScreen } from "./syllables/screen.js";

/** @type {Record<Game, (match: any) => GameScreen>} Each takes a match of its own game. */
const SCREENS = { sentences: sentenceScreen, syllables: syllableScreen };
const NEWS_SHOWN = 3;
const CONFETTI = 60;
// What changes a hand or a score, and would be missed in the small print.
const HEADLINES = [
  "action_played",
  "cards_stolen",
  "hands_traded",
  "cards_passed",
  "cards_swapped",
  "prize_won",
  "not_found",
];
const HEADLINE_TIME = 2800;

/**
 * `tool` is one more button for the bar, and `finale` gives what may be done once the game is won.
 * @param {AnyMatch} match
 * @param {{ onHome: (damage?: Error) => void, tool?: Child, finale?: () => Child }} options
 * @returns {{ element: HTMLElement, display: Display, announce: (message: string) => void }}
 */
export function frame(match, { onHome, tool, finale }) {
  const screen = SCREENS[match.game](match);
  const { text } = match;
  const players = h("ol", { class: "players", "aria-label": text.players });
  const stage = h("div", { class: "stage" });
  const trouble = h("div", { class: "trouble", role: "alert" });
  const news = h("div", { class: "news", role: "log", "aria-label": text.news });
  const sound = roundButton("", text.sound, () => {
    mute(!isMuted());
    showSound();
  });
  const headline = h("div", { class: "headline", "aria-hidden": true });
  const rules = h(
    "dialog",
    { class: "sheet rules", "aria-label": text.howToPlay, onclose: () => match.hold(false) },
    h("h2", null, text.howToPlay),
    h(
      "ol",
      null,
      text.rules[match.game].map(([emoji, rule]) => h("li", null, icon(emoji), rule)),
    ),
    button("👍", text.ok, () => rules.close(), { kind: "go" }),
  );
  const help = roundButton("?", text.howToPlay, () => {
    match.hold(true);
    rules.showModal();
  });
  const element = h(
    "section",
    { class: `game game-${match.game}`, lang: match.language },
    h("h1", { class: "visually-hidden" }, text[match.game]),
    h(
      "header",
      { class: "bar" },
      roundButton("🏠", text.home, () => onHome()),
      players,
      tool,
      help,
      sound,
    ),
    rules,
    headline,
    trouble,
    stage,
    news,
  );

  function showSound() {
    sound.ariaPressed = String(!isMuted());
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
      buttons(finale?.() ?? button("🎉", text.playAgain, () => onHome(), { kind: "go" })),
    );
  }

  function announce(message) {
    const line = h("p", null, message);
    fill(headline, line);
    setTimeout(() => line.remove(), HEADLINE_TIME);
  }

  /** @param {GameEvent[]} events */
  function show(events) {
    const { view } = match;
    Object.assign(element.dataset, { phase: view.phase, seat: view.seat });
    fill(trouble);
    fill(players, view.players.map(player));
    const told = news.hasChildNodes() ? events : view.events.slice(-NEWS_SHOWN);
    news.append(...told.map((event) => h("p", null, event.message)));
    while (news.childElementCount > NEWS_SHOWN) news.firstChild.remove();
    const big = events.filter((event) => HEADLINES.includes(event.type));
    if (big.length) announce(big.map((event) => event.message).join(" "));
    if (view.winner === null) return screen.draw(stage, events);
    enter(stage, "party");
    redraw(stage, party());
    speak(has(view.events, "game_won")?.message ?? "", match.language);
  }

  function fail(error, retry) {
    if (!match.view && error.status === 422) return onHome(error);
    const close = button(retry && "🔄", retry ? text.tryAgain : text.ok, () => {
      fill(trouble);
      retry?.();
    });
    fill(trouble, h("p", null, excuse(error, match.language), retry && ` ${text.gameIsSafe}`), close);
  }

  showSound();
  const busy = (flag) => (stage.ariaBusy = flag);
  return { element, announce, display: { show, fail, busy, replay: screen.replay, pause: screen.pause } };
}
