// The sentence game: which scene to show, and whose cards may be seen.

import { h, plural } from "../../../shared/dom.js";
import { avatar, button, buttons, enter, has, icon, owl, redraw, tableVote, wait } from "../parts.js";
import { speak } from "../sound.js";
import { build } from "./builder.js";
import { faultsOf, handOf, remarksOn, rowOf, slot, tile } from "./cards.js";
import { tokenTable } from "./tokens.js";

const SEARCHES = ["hunt", "race", "tiebreak"];
const RACE_PAUSE = { easy: 3200, hard: 1500 };

/**
 * @param {SentenceMatch} match
 * @returns {GameScreen<Api["SentenceView"]>}
 */
export function sentenceScreen(match) {
  const tokens = tokenTable(match);
  // The seat that has lifted the cover.
  let holder = null;
  // The refusal, by its event, that the player has read and left behind.
  let accepted = null;
  let stopBuilding = null;

  const nameOf = (seat) => match.view.players[seat].name;
  const top = (tone, words, aside) => h("div", { class: "top" }, owl(match, words, { tone, aside }), pile());

  function pile() {
    const left = match.view.pile_size;
    return h("p", { class: `pile ${left ? "" : "empty"}` }, left ? [h("strong", null, left), " left"] : "Last turn!");
  }

  /** The cards of whoever has the device, or else only their backs. */
  function idleHand() {
    const { view } = match;
    if (match.people.length && !match.isShared)
      return handOf(
        nameOf(view.seat),
        view.hand.map((card) => tile(card, { marks: "idle" })),
      );
    const backs = Array.from({ length: Math.min(view.players[view.turn].hand_size, 7) }, () => icon("", "tile back"));
    return handOf(nameOf(view.turn), backs);
  }

  function cover(lift) {
    const { seat, phase } = match.view;
    return h(
      "div",
      { class: "splash cover" },
      h("div", { class: "champion" }, avatar(seat, match.seats[seat])),
      h("h2", null, `Pass it to ${nameOf(seat)}!`),
      h(
        "p",
        null,
        phase === "passing"
          ? "It's time to choose a card to pass. No peeking, everyone else!"
          : "No peeking, everyone else! 🙈",
      ),
      buttons(button("👀", `I'm ${nameOf(seat)}. Show my cards`, lift, { kind: "go" })),
    );
  }

  function passing() {
    const { seat, hand, players } = match.view;
    const give = (card, at) =>
      tile(card, { "data-first": at === 0, onclick: () => match.move({ type: "pass_card", card: card.card }) });
    const next = (seat + 1) % players.length;
    return [
      top("plain", `Pass Left! Tap a card to give to ${nameOf(next)}.`, "You will get one too."),
      h("div", { class: "waiting" }, avatar(seat, match.seats[seat]), icon("🎁"), avatar(next, match.seats[next])),
      handOf(nameOf(seat), hand.map(give)),
    ];
  }

  function ruled(fresh, tryAgain) {
    const { play, turn, phase, prize } = match.view;
    const valid = play.verdict === "valid";
    const faults = faultsOf(play);
    const slots = play.cards.map((card, at) =>
      slot(tile(card, { style: { "--at": at } }), { comma: play.commas.includes(at), fault: faults.includes(at) }),
    );
    const race = valid && prize > 0 && play.cards.at(-1).type === "exclamation";
    const go = (emoji, label, step) => button(emoji, label, step, { kind: "go" });
    const step = match.isMine ? () => match.move({ type: "end_turn" }) : () => match.hurry();
    const onward =
      match.isMine && !valid
        ? go("↩", "Change my sentence", tryAgain)
        : (match.isMine || match.canHurry) &&
          (race ? go("🏁", "Start the race!", step) : go("▶", match.isMine ? "End turn" : "Next", step));
    const reason = play.problems[0]?.message ?? "The table says that this sentence does not count.";
    return [
      valid
        ? top("valid", play.corrected, `${nameOf(turn)} scores ${plural(play.points, "point")}! ${remarksOn(play)}`)
        : top(play.verdict, reason, phase === "unsure" && "What does the table think?"),
      rowOf(slots, {
        "data-verdict": play.verdict,
        "data-points": valid ? `+${play.points}` : null,
        "data-fresh": fresh,
      }),
      buttons(tableVote(match), (match.isMine ? match.offer("end_turn") : phase !== "unsure") && onward),
      idleHand(),
    ];
  }

  function watching() {
    const {
      waiting_for: [seat],
    } = match.view;
    return [
      top("plain", `${nameOf(seat)} is thinking…`),
      h("div", { class: "waiting" }, avatar(seat, match.seats[seat]), icon("💭", "thought")),
      idleHand(),
    ];
  }

  function draw(stage, events) {
    const { view } = match;
    stopBuilding?.();
    if (has(events, "turn_started")) holder = null;
    const fresh = Boolean(has(events, "sentence_ruled") ?? has(events, "overruled"));
    if (fresh && view.play?.sentence) speak(view.play.corrected, "en");

    // Everyone gathers round for these scenes, so a hand needs its cover again afterwards.
    function forAll(name, scene) {
      holder = null;
      enter(stage, name);
      redraw(stage, scene);
    }
    const lift = () => {
      holder = view.seat;
      draw(stage, []);
    };
    const tryAgain = () => {
      accepted = view.event_count;
      draw(stage, []);
    };

    if (SEARCHES.includes(view.phase)) return forAll(view.phase, tokens.draw(pile(), events));
    const movedOn = accepted === view.event_count && match.offer("end_turn");
    if (view.play && !movedOn) return forAll(`ruled ${view.event_count}`, ruled(fresh, tryAgain));
    if (!match.isMine) return forAll("watching", watching());
    if (match.isShared && holder !== view.seat) return forAll(`cover ${view.seat}`, cover(lift));
    if (view.phase === "passing") {
      enter(stage, "passing");
      return redraw(stage, passing());
    }
    enter(stage, `building ${view.event_count}`);
    stopBuilding = build(match, stage, { pile: pile(), dealt: !view.play });
  }

  return {
    draw,

    async replay(events) {
      const turned = has(events, "token_turned");
      if (!turned) return;
      const shown = tokens.glimpse(turned);
      if (turned.found || has(events, "tokens_mixed")) await wait(shown);
    },

    pause(seat) {
      const { phase, play } = match.view;
      if (phase === "race" || phase === "tiebreak")
        return tokens.countdownLeft() + RACE_PAUSE[match.seats[seat].level] * (0.8 + Math.random() / 2);
      // Time to read the sentence, laugh, and object.
      return play ? 3500 + 900 * play.cards.length : 1400;
    },

    standing: (player) => [
      h("span", { class: "score" }, icon("⭐"), player.score, h("span", { class: "visually-hidden" }, " points, ")),
      h("span", null, icon("", "mini-card"), player.hand_size, h("span", { class: "visually-hidden" }, " cards")),
    ],

    prize() {
      const ranked = [...match.view.players.entries()].sort(([, a], [, b]) => b.score - a.score);
      const line = ([seat, { name, score }]) =>
        h("li", null, avatar(seat, match.seats[seat]), h("span", null, name), `⭐ ${score}`);
      return h("ol", { class: "scores" }, ranked.map(line));
    },
  };
}
