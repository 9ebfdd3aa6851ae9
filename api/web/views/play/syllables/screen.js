// The syllable game: the board, and beside it the step that the turn has reached.

import { fill, h } from "../../../shared/dom.js";
import { avatar, button, buttons, enter, has, icon, owl, redraw, roundButton } from "../parts.js";
import { speak } from "../sound.js";
import { AREAS } from "./areas.js";
import { drawBoard, walk } from "./board.js";
import { pictureCard } from "./picture.js";
import { chipOf, drawSafe, keypad } from "./safe.js";
import { dieOf, question, ruling, wordForm } from "./word.js";

// A bot gives the children time to look at its picture, and to clap its word.
const PAUSES = { word: 2600, move: 4200, look: 4200, refused: 4200, looking: 2400, naming: 2200 };

/**
 * @param {SyllableMatch} match
 * @returns {GameScreen<Api["SyllableView"]>}
 */
export function syllableScreen(match) {
  const { text } = match;
  const picture = pictureCard(match);
  let stage = null;
  let peeking = false;
  let flipped = false;
  // The refusal, by its event, that the player is having a second try at.
  let retrying = null;

  const step = (emoji, label, type, kind = "go") =>
    match.offer(type) && button(emoji, label, () => match.move({ type }), { kind });
  const told = (...types) =>
    match.view.events.findLast((event) => types.includes(event.type))?.message ?? match.view.prompt;
  const say = (words, aside, tone = "plain") => owl(match, words, { tone, aside });
  const middle = (...children) => h("div", { class: "middle" }, children);

  function stacks() {
    const { view } = match;
    const { area: here } = view.board.spaces.find((space) => space.id === view.players[view.turn].space);
    const areas = [...view.board.areas].sort((a, b) => a.y - b.y || a.x - b.x);
    const stack = ({ id: area }) =>
      h(
        "button",
        {
          type: "button",
          class: `picture-stack area-${area}`,
          disabled: !match.isMine,
          "data-key": `stack ${area}`,
          "data-first": true,
          onclick: () => match.move({ type: "draw", area }),
        },
        icon(AREAS[area].emoji),
        text[area],
      );
    return [
      say(told("turn_started"), match.isMine && view.prompt),
      middle(h("div", { class: "picture-stacks" }, areas.filter(({ id }) => !here || id === here).map(stack))),
      buttons(step("🎲", text.throwAgain, "throw", "sun")),
    ];
  }

  function ruled(events) {
    const fresh = Boolean(has(events, "word_ruled") ?? has(events, "overruled"));
    const { phase, event_count: count } = match.view;
    if (retrying === count && match.offer("word")) return [picture(), wordForm(match, false, told("word_ruled"))];
    const retry = () => {
      retrying = count;
      match.draft ??= { word: match.view.said.word }; // Typing is slow work, and it is nearly right.
      show([]);
    };
    const again = match.offer("word") && button("🔄", text.tryAgain, retry, { kind: "go" });
    const skip = phase !== "unsure" && match.canHurry && button("▶", text.next, () => match.hurry(), { kind: "go" });
    const onward = match.isMine
      ? [again, step("👀", text.look, "look"), step("⏭", text.endTurn, "end_turn", again ? "" : "go")]
      : skip;
    return [picture(), ruling(match, fresh, onward)];
  }

  /** The look is saved before it is had, so that a reload gives no second one. */
  function look() {
    match.draft = { looked: true };
    peeking = true;
  }

  function secret() {
    const { view } = match;
    const last = view.events.findLast((event) => event.type === "chip_looked_at" || event.type === "sent_to_clue");
    const missed = last.type === "sent_to_clue";
    const headline = missed ? told("number_named") : last.message;
    const tone = missed ? "invalid" : "valid";
    const hidden = middle(chipOf(last.area, null, text));
    if (!match.isMine) return [say(headline, missed && last.message, tone), hidden];
    if (peeking) {
      const shown = middle(chipOf(view.chip.area, view.chip.number, text));
      // The number goes at once, however long the referee takes.
      const done = () => {
        peeking = false;
        show([]);
        match.move({ type: "end_turn" });
      };
      return [say(view.prompt), shown, buttons(button("🧠", text.remembered, done, { kind: "go" }))];
    }
    if (match.draft?.looked) return [say(text.oneLook), hidden, buttons(step("⏭", text.endTurn, "end_turn"))];
    const peek = () => {
      look();
      show([]);
    };
    const aside = match.isShared ? text.eyesShut(view.players[view.turn].name) : last.message;
    return [say(headline, aside, tone), hidden, buttons(button("👀", text.look, peek, { kind: "go" }))];
  }

  function panel(events) {
    const { view, isMine } = match;
    if (view.said) return ruled(events);
    switch (view.phase) {
      case "draw":
        return stacks();
      case "word": {
        const rolled = Boolean(has(events, "die_thrown"));
        if (isMine) return [picture(), wordForm(match, rolled)];
        return [
          picture(),
          question(match, rolled),
          middle(avatar(view.turn, match.seats[view.turn]), icon("💭", "thinking")),
        ];
      }
      case "throw":
        return [
          picture(),
          say(told("piece_moved"), isMine && view.prompt),
          h("div", { class: "middle", onclick: () => isMine && match.move({ type: "throw" }) }, dieOf(null, text)),
          buttons(step("🎲", text.throwDie, "throw")),
        ];
      case "looking":
        return secret();
      case "safe":
        return [
          say(told("piece_moved"), isMine && view.prompt),
          middle(drawSafe(match)),
          buttons(step("🔐", text.trySafe, "try_safe"), step("⏭", text.endTurn, "end_turn", "")),
        ];
      default:
        return [
          say(told("safe_chip_turned"), has(events, "number_named")?.message),
          middle(drawSafe(match)),
          isMine && keypad(match),
        ];
    }
  }

  function show(events) {
    const { phase, event_count: count } = match.view;
    enter(stage, `${count} ${peeking} ${retrying}`);
    const side = h("div", { class: "panel" }, panel(events));
    const both = Boolean(side.querySelector(".picture"));
    const choose = () => {
      // A phone has room for the picture or the board. The others need the picture to judge a word by.
      const board = (phase === "draw" || (phase === "move" && match.isMine)) !== flipped;
      stage.dataset.shows = board ? "board" : "panel";
      flip.ariaLabel = flip.title = board ? text.picture : text.board;
      fill(flip, icon(board ? "🖼️" : "🗺️"));
    };
    const turnOver = () => {
      flipped = !flipped;
      choose();
    };
    const flip = roundButton("", "flip", turnOver, { class: "push round flip" });
    choose();
    redraw(stage, h("div", { class: "board-place" }, drawBoard(match)), side, both && flip);
  }

  return {
    draw(element, events) {
      stage = element;
      // The others were told to shut their eyes before this look. After a reload they were not.
      if (events.length) peeking = flipped = false;
      if (has(events, "chip_looked_at") && match.isMine && match.view.chip && !match.draft?.looked) look();
      const aloud = has(events, "safe_chip_turned") ?? has(events, "turn_started");
      if (aloud) speak(aloud.message, match.language);
      show(events);
    },

    async replay(events) {
      if (has(events, "word_ruled")) match.draft = null;
      const moved = has(events, "piece_moved") ?? has(events, "sent_to_clue");
      if (!moved) return;
      if (moved.type === "piece_moved") stage.dataset.shows = "board";
      await walk(stage, match.view.board, moved.seat, moved.type === "piece_moved" ? moved.path : [moved.to]);
    },

    pause: () => PAUSES[match.view.phase] ?? 1200,

    standing({ clues }) {
      const mark = ([area, { emoji }]) => icon(emoji, `area-${area} ${clues.includes(area) ? "" : "unseen"}`);
      const label = `${text.found}: ${clues.map((area) => text[area]).join(", ") || 0}`;
      return h("span", { class: "clues", role: "img", "aria-label": label }, Object.entries(AREAS).map(mark));
    },

    prize: () => drawSafe(match),
  };
}
