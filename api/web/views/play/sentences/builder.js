// A person's turn: laying cards in a row, with the judge's ruling as they go.

import { post } from "../../../shared/api.js";
import { fill, focusOn, h, plural } from "../../../shared/dom.js";
import { avatar, button, buttons, excuse, owl, redraw } from "../parts.js";
import { ACTIONS, anyOf, faultsOf, handOf, kindOf, labelOf, remarksOn, rowOf, slot, tile } from "./cards.js";
import { dragging } from "./drag.js";

const MOST_CARDS = 64;
const TYPING_PAUSE = 250;
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/**
 * Draws itself in `stage`, and returns a function that stops it.
 * @param {SentenceMatch} match
 * @param {HTMLElement} stage
 */
export function build(match, stage, { pile, dealt }) {
  const { view } = match;
  const cards = new Map(view.hand.map((card) => [card.card, card]));
  const words = { ...match.draft?.words };
  const talk = h("div", { class: "talk", role: "status" });
  const controls = h("div", { class: "controls" });
  let row = (match.draft?.row ?? []).filter((number) => cards.has(number));
  let rowElement;
  /** @type {Api["ShownPlay" | "SentenceRuling"] | null} */
  let ruling = null;
  // What to ask again, after the judge did not answer.
  let unanswered = null;
  let asking = new AbortController();
  let typing;
  let tip = null;
  let hinted = [];
  let swapping = null;
  let action = null;

  const isBlank = (number) => cards.get(number).type === "blank";
  const typed = (number) => words[number]?.trim() || null;
  const played = (number) => ({ ...cards.get(number), ...(isBlank(number) && { text: typed(number) }) });
  const unwritten = () => row.findIndex((number) => isBlank(number) && !typed(number));
  const spelt = (cards) => cards.map((card) => card.text?.toLowerCase()).join(" ");
  const isBarred = () => view.play?.overruled && spelt(row.map(played)) === spelt(view.play.cards);

  function stop() {
    clearTimeout(typing);
    asking.abort();
  }

  /**
   * @template {"/v1/rulings/sentence" | "/v1/hints/sentence"} P
   * @param {P} path
   */
  async function ask(path, numbers, again, more) {
    stop();
    tip = unanswered = null;
    asking = new AbortController();
    const { signal } = asking;
    try {
      return await post(path, { cards: numbers.map(played), ...more }, { signal });
    } catch (error) {
      if (signal.aborted) return null;
      tip = excuse(error, "en");
      unanswered = error.status === 422 ? null : again;
      showRuling();
      return null;
    }
  }

  async function judge() {
    const answer =
      row.length > 1 &&
      (isBarred() ? view.play : await ask("/v1/rulings/sentence", row, judge, { manners: view.manners }));
    if (!answer) return;
    ruling = answer;
    showRuling();
  }

  function changed() {
    stop();
    match.draft = { row, words };
    ruling = unanswered = tip = action = null;
  }

  function lay(numbers) {
    row = numbers;
    changed();
    draw();
    judge();
  }

  /** Put a card at `index` in the row, or with null back in the hand. */
  function place(number, index) {
    const others = row.filter((each) => each !== number);
    lay(index === null ? others : [...others.slice(0, index), number, ...others.slice(index)]);
  }

  async function hint() {
    if (hinted.length) return lay(hinted.splice(0));
    const held = [...cards.keys()].filter((number) => !cards.get(number).action).slice(0, MOST_CARDS);
    const answer = held.length ? await ask("/v1/hints/sentence", held, hint, { limit: 1 }) : { plays: [] };
    if (!answer) return;
    hinted = answer.plays[0]?.order.map((at) => held[at]) ?? [];
    tip = hinted.length
      ? `The ${hinted.length} shining cards make a sentence. Can you find it?`
      : `I can't find a sentence in these cards. ${match.offer("swap") ? "You could swap some." : "Better luck next turn!"}`;
    draw();
  }

  function play() {
    const laid = row.map((number) => (isBlank(number) ? { card: number, text: typed(number) } : number));
    match.move({ type: "sentence", cards: laid });
  }

  function inRow(number, at) {
    const card = cards.get(number);
    const handlers = {
      onclick: () => place(number, null),
      onpointerdown: dragging(
        () => rowElement,
        (index) => place(number, index),
      ),
      onkeydown(event) {
        if (!STEPS[event.key]) return;
        event.preventDefault();
        place(number, Math.max(0, at + STEPS[event.key]));
      },
      "aria-describedby": "row-help",
    };
    const marks = hinted.includes(number) ? "hinted" : "";
    if (!isBlank(number)) return slot(tile(card, { marks, ...handlers }));
    const grip = { type: "button", class: "grip", "data-key": `card ${number}`, "aria-label": labelOf(card) };
    const field = h("textarea", {
      value: words[number] ?? "",
      maxlength: 200,
      placeholder: "type your words",
      autocapitalize: "none",
      enterkeyhint: "done",
      "aria-label": "Words for the blank",
      "data-key": `words ${number}`,
      onkeydown(event) {
        if (event.key !== "Enter") return;
        event.preventDefault();
        const next = controls.querySelector(".go:enabled") ?? field.previousSibling;
        /** @type {HTMLElement} */ (next).focus();
      },
      oninput() {
        words[number] = field.value;
        changed();
        showRuling();
        typing = setTimeout(judge, TYPING_PAUSE);
      },
    });
    return slot(h("div", { class: `tile blank ${marks}` }, h("button", { ...grip, ...handlers }, kindOf(card)), field));
  }

  /** @param {Api["ShownCard"]} card */
  function inHand(card, at) {
    const number = card.card;
    const fresh = view.new_cards.includes(number) ? `fresh ${dealt ? "dealt" : ""}` : "";
    const look = { marks: `${fresh} ${hinted.includes(number) ? "hinted" : ""}`, "data-first": at === 0 };
    if (swapping) {
      const toggle = () => {
        if (!swapping.delete(number)) swapping.add(number);
        draw();
      };
      return tile(card, { ...look, "aria-pressed": swapping.has(number), onclick: toggle });
    }
    if (card.action) {
      const offer = view.moves.find((move) => move.type === "action" && move.card === number);
      const choose = () => {
        action = action === offer ? null : offer;
        draw();
        if (action) controls.querySelector("button").focus();
      };
      return tile(card, { ...look, disabled: !offer, "aria-pressed": action?.card === number, onclick: choose });
    }
    return tile(card, {
      ...look,
      onclick() {
        place(number, row.length);
        const next = isBlank(number) ? `[data-key="words ${number}"]` : ".hand .tile:enabled";
        focusOn(stage, next);
        rowElement.lastElementChild.scrollIntoView({ block: "nearest" });
      },
      onpointerdown: dragging(
        () => rowElement,
        (index) => place(number, index),
      ),
    });
  }

  const treasure = () =>
    view.prize ? `The treasure is ${view.prize} more.` : "The pile is empty, so there is no treasure to hunt.";

  function speech() {
    const say = (tone, words, aside) => owl(match, words, { tone, aside });
    if (swapping) return say("plain", "Tap the cards that you want to swap.", "Swapping ends your turn.");
    if (action)
      return say(
        "plain",
        ACTIONS[action.action]?.does ?? cards.get(action.card).text,
        `The card itself is worth 1 point.${action.action === "treasure_hunt" ? ` ${treasure()}` : ""}`,
      );
    if (cards.size === 0) return say("plain", "You have no cards left.", "You will draw 2 on your next turn.");
    if (tip) return say("plain", tip);
    if (row.length === 0)
      return say(
        "plain",
        `Your turn, ${view.players[view.seat].name}! Make a silly sentence.`,
        "Every card in it is a point.",
      );
    if (row.length === 1) return say("plain", "Good start! Add another card.");
    if (!ruling) return say("plain", "Let me see…");
    if (isBarred()) return say("invalid", "The table has said no to this sentence.", "Try a different one!");
    if (ruling.verdict === "unsure" && !match.canAskTable)
      return say("unsure", "I am not sure about this one, so it can't count.", "Try a different one!");
    if (ruling.verdict !== "valid") {
      const reason = ruling.problems[0].message;
      const { suggestion } = ruling;
      return say(ruling.verdict, reason, typeof suggestion === "string" ? suggestion : suggestion?.message);
    }
    const sentence = ruling.corrected ?? ruling.sentence;
    if (unwritten() < 0)
      return say("valid", sentence, `That's a sentence! ${plural(ruling.points, "point")}. ${remarksOn(ruling)}`);
    const blank = ruling.cards[unwritten()];
    const fits = "stands_for" in blank && anyOf(blank.stands_for ?? []);
    return say("unsure", sentence, `Now make up words for the blank${fits ? `: ${fits}` : ""}.`);
  }

  function choices() {
    const back = button("↩", "Back", () => {
      swapping = action = null;
      draw();
    });
    if (swapping) {
      const swap = () => match.move({ type: "swap", cards: [...swapping] });
      return buttons(
        button("🔁", `Swap ${plural(swapping.size, "card")}`, swap, { kind: "go", disabled: !swapping.size }),
        back,
      );
    }
    if (action) {
      const use = (target) => () => match.move({ type: "action", card: action.card, target });
      const aim = (seat) => {
        const { name, hand_size: size } = view.players[seat];
        return button(avatar(seat, match.seats[seat]), `${name} (${plural(size, "card")})`, use(seat), { kind: "go" });
      };
      return buttons(
        action.targets.length ? action.targets.map(aim) : button("✨", "Use this card", use(), { kind: "go" }),
        back,
      );
    }
    const startSwap = () => {
      swapping = new Set();
      draw();
    };
    const ready = row.length > 1 && unwritten() < 0 && ruling;
    const valid = ready && ruling.verdict === "valid";
    const rude = view.manners && ruling?.problems.some((problem) => problem.code === "rude_word");
    return buttons(
      button("💡", hinted.length ? "Show me" : "Hint", hint, { kind: "sun", "data-key": "hint" }),
      // With cards in the row, a slip of the finger must not throw the turn away.
      row.length
        ? button("↩", "Take back", () => lay([]))
        : [
            match.offer("swap") && button("🔁", "Swap", startSwap),
            button("⏭", "End turn", () => match.move({ type: "end_turn" })),
          ],
      unanswered
        ? button("🔄", "Try again", unanswered, { kind: "go" })
        : ready && !valid && !rude && !isBarred() && match.canAskTable
          ? button("🙋", "Ask the table", play)
          : button("✔", valid ? `Play it! +${ruling.points}` : "Play it!", play, { kind: "go", disabled: !valid }),
    );
  }

  // The row is marked in place, so that typing and dragging are not interrupted.
  function showRuling() {
    rowElement.dataset.verdict = ruling?.verdict ?? "";
    rowElement.querySelectorAll(".slot").forEach((each, at) => {
      each.classList.toggle("with-comma", Boolean(ruling?.commas.includes(at)));
      each.classList.toggle("at-fault", faultsOf(ruling).includes(at));
    });
    fill(talk, speech());
    (controls.contains(document.activeElement) ? redraw : fill)(controls, choices());
    // A longer speech leaves the row less room, and the words being typed must stay in sight.
    rowElement.querySelector("textarea:focus")?.scrollIntoView({ block: "nearest" });
  }

  function draw() {
    rowElement = rowOf(row.map(inRow), {
      "data-empty": swapping ? "Choose cards to swap" : action ? "" : "Tap a card to lay it here",
    });
    const held = view.hand.filter((card) => !row.includes(card.card));
    const help = h("p", { id: "row-help", hidden: true }, "Enter takes it back. The arrow keys move it.");
    const scrolled = stage.querySelector(".hand")?.scrollTop ?? 0;
    redraw(
      stage,
      h("div", { class: "top" }, talk, pile),
      rowElement,
      controls,
      handOf(view.players[view.seat].name, held.map(inHand)),
      help,
    );
    showRuling();
    stage.querySelector(".hand").scrollTop = scrolled;
    dealt = false;
  }

  draw();
  judge();
  return stop;
}
