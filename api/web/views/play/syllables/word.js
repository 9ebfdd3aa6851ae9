// Saying a word and clapping it out, and the judge's ruling on it.

import { post } from "../../../shared/api.js";
import { fill, h } from "../../../shared/dom.js";
import { button, buttons, excuse, icon, owl, roundButton, tableVote } from "../parts.js";
import { clap, speak } from "../sound.js";

const MOST_CLAPS = 12;
const COUNTS = [1, 2, 3, 4, 5, 6, 7, 8];
const BEAT = 0.5;
const PIPS = { 1: [5], 2: [3, 7], 3: [3, 5, 7] };

const faceOf = (die) => (die === 4 ? "4+" : String(die));

export function dieOf(die, text, rolled) {
  const pip = (place) => h("i", { style: { "grid-area": `${Math.ceil(place / 3)} / ${((place - 1) % 3) + 1}` } });
  const look = {
    class: `die ${rolled ? "rolled" : ""}`,
    role: "img",
    "aria-label": `${text.die}: ${die ? faceOf(die) : "?"}`,
  };
  return h("span", look, PIPS[die]?.map(pip) ?? h("b", null, die ? faceOf(die) : "?"));
}

/**
 * What the judge asks for, with the die if there is one.
 * @param {SyllableMatch} match
 */
export function question(match, rolled, aside) {
  const { text, view } = match;
  const words = !match.isMine ? view.prompt : view.die ? text.findWord(faceOf(view.die)) : text.whatDoYouSee;
  const barred = match.offer("word")?.not_word;
  return owl(match, words, {
    aside: aside ?? (barred && text.notWord(barred)),
    beside: view.die && dieOf(view.die, text, rolled),
  });
}

/** @param {SyllableMatch} match */
export function wordForm(match, rolled, refusal) {
  const { text, view, language } = match;
  const draft = { word: "", claps: 0, ...match.draft };
  const talk = h("div", { role: "status" }, question(match, rolled, refusal));
  const tally = h("output", { class: "tally", "aria-label": text.claps });
  const again = roundButton("↺", text.clapAgain, () => change({ claps: 0 }));
  const say = button("📣", text.say, null, { kind: "go", type: "submit" });
  const pass = button("⏭", text.endTurn, () => match.move({ type: "end_turn" }), { kind: "small" });
  let hints = [];

  function show() {
    const hands = Array.from({ length: draft.claps }, () => icon("👏"));
    fill(tally, draft.claps ? [h("b", null, draft.claps), hands] : text.clapHelp);
    again.hidden = !draft.claps;
    // Saying the refused word again would waste the second try.
    say.disabled = ["", view.said?.word].includes(draft.word.trim());
    pass.disabled = !say.disabled; // With a word typed, a slip of the finger must not throw the turn away.
  }

  function change(changes) {
    match.draft = Object.assign(draft, changes);
    show();
  }

  function clapOnce() {
    clap();
    change({ claps: Math.min(draft.claps + 1, MOST_CLAPS) });
  }

  async function hint() {
    const barred = match.offer("word")?.not_word?.toLowerCase().replaceAll("-", "");
    try {
      if (!hints.length) {
        const picture = view.own_picture ?? view.picture;
        const { words } = await post("/v1/hints/word", { picture, language, die: view.die });
        hints = words.filter((word) => word.toLowerCase().replaceAll("-", "") !== barred);
      }
      const words = hints.length ? text.tryWord(hints.shift()) : text.noHint;
      fill(talk, question(match, false, words));
      speak(words, language);
    } catch (error) {
      fill(talk, question(match, false, excuse(error, language)));
    }
  }

  function submit(event) {
    event.preventDefault();
    match.move({ type: "word", word: draft.word.trim(), sounded: draft.claps || null });
  }

  show();
  return [
    talk,
    h(
      "form",
      { class: "word-form", onsubmit: submit },
      h(
        "div",
        { class: "line" },
        h("input", {
          type: "text",
          value: draft.word,
          maxlength: 64,
          placeholder: text.yourWord,
          autocomplete: "off",
          autocapitalize: "none",
          "aria-label": text.yourWord,
          "data-key": "word",
          // On a tablet the keyboard would rise and hide the picture.
          "data-first": matchMedia("(pointer: fine)").matches,
          oninput: (event) => change({ word: /** @type {HTMLInputElement} */ (event.target).value }),
        }),
        say,
      ),
      h("div", { class: "line" }, button("👏", text.clap, clapOnce, { kind: "sun", "data-rapid": true }), tally, again),
      buttons(button("💡", text.hint, hint, { kind: "small" }), pass),
    ),
  ];
}

/**
 * The word in its syllables, which clap one after another when it is tapped.
 * @param {SyllableMatch} match
 */
function beats(match, fresh) {
  const { word, split } = match.view.said;
  const pieces = (split.length ? split : [word]).map((piece, at) =>
    h("span", { class: "beat", style: { "--delay": `${at * BEAT}s` } }, split.length > 0 && icon("👏"), piece),
  );
  function perform(asked) {
    speak(word, match.language, { asked });
    for (const at of split.keys()) clap(at * BEAT);
    element.classList.remove("clapping");
    requestAnimationFrame(() => element.classList.add("clapping"));
  }
  const label = `${match.text.clap}: ${split.join("-") || word}`;
  const element = h(
    "button",
    { type: "button", class: "beats", "aria-label": label, "data-key": "beats", onclick: () => perform(true) },
    pieces,
  );
  if (fresh) perform(false);
  return element;
}

/**
 * The ruling, the table's say, and `onward`, the step that accepts it.
 * @param {SyllableMatch} match
 */
export function ruling(match, fresh, onward) {
  const { text, view } = match;
  const { said } = view;
  const told = view.events.findLast((event) => ["word_ruled", "overruled"].includes(event.type))?.message;
  const secret = match.isShared && text.eyesShut(view.players[view.turn].name);
  const next = !match.isMine
    ? null
    : match.offer("word")
      ? view.prompt
      : { move: text.hop(said.spaces), look: secret, unsure: view.prompt }[view.phase];
  const mayRecount = view.phase === "move" && match.offer("overrule");
  const controls = h("div");

  function offer() {
    const decide = (verdict) =>
      verdict === "valid" && !said.count && !view.die ? askCount() : match.overrule({ verdict });
    const recount = mayRecount && roundButton("🔢", text.recount, askCount);
    fill(controls, buttons(onward, tableVote(match, decide, recount)));
  }

  function askCount() {
    match.hold(true);
    const choose = (spaces) =>
      button(null, String(spaces), () => match.overrule({ verdict: "valid", spaces }), { kind: "round" });
    const back = () => {
      offer();
      match.hold(false);
    };
    const counts = COUNTS.filter((count) => !mayRecount || count !== said.count).map(choose);
    fill(
      controls,
      h("div", { class: "vote" }, h("span", null, text.howMany), buttons(counts, roundButton("↩", text.back, back))),
    );
    counts[0].focus();
  }

  offer();
  return [
    owl(match, told ?? view.prompt, { tone: said.verdict, aside: next, beside: view.die && dieOf(view.die, text) }),
    beats(match, fresh),
    controls,
  ];
}
