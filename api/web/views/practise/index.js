// The pupils' view: write, get one hint without its answer, mend it, and try again.

import { get, post } from "../../shared/api.js";
import { fill, h, loadStyles, notice } from "../../shared/dom.js";
import { Coach } from "./coach.js";
import { ending, hint, speech } from "./feedback.js";
import { readTask } from "./task.js";

const MOST_CHARACTERS = 10_000;

export async function mount(root) {
  const [{ skills }] = await Promise.all([get("/v1/skills"), loadStyles(new URL("./style.css", import.meta.url))]);
  const leaving = new AbortController();
  const show = () => location.hash.startsWith("#practise") && fill(root, sheet(location.hash, skills));
  addEventListener("hashchange", show, { signal: leaving.signal });
  show();
  return () => leaving.abort();
}

/**
 * The writing outlasts a reload, but not the tab: the next child at this device starts afresh.
 * @param {string} [text] What to keep. Without it, gives what is kept.
 */
function draft(hash, text) {
  const key = `sentence-judge.practise.${hash}`;
  try {
    if (text !== undefined) sessionStorage.setItem(key, text);
    return sessionStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} hash
 * @param {Api["Skill"][]} skills
 */
function sheet(hash, skills) {
  const task = readTask(hash);
  const isSet = hash.includes("/");
  const named = skills.filter((skill) => task.skills?.includes(skill.name));
  // With no check at all, anything would be praised.
  const today = named.length > 0 ? named : skills;
  const ignore = skills.filter((skill) => !today.includes(skill)).flatMap((skill) => skill.codes);
  const options = { ignore, words: task.words, oxford_comma: task.oxford, offsets: /** @type {const} */ ("utf16") };
  let coach = new Coach();
  let checked = null;
  let busy = false;

  const box = h("textarea", {
    id: "story",
    rows: 6,
    value: draft(hash),
    // The device's own help would give the answers away, and may send the writing elsewhere.
    spellcheck: "false",
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "off",
    writingsuggestions: "false",
    oninput() {
      draft(hash, box.value);
      if (!coach.fault) fill(said); // Praise was for the writing as it stood.
    },
    onkeydown: (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && check(),
  });
  const said = h("div", { class: "said", "aria-live": "polite", tabindex: -1 });

  function say(...children) {
    fill(said, children).scrollIntoView({ block: "nearest" });
  }
  function tell(news) {
    say(coach.fault ? hint(coach, news, { find, skip }) : ending(coach));
  }
  function skip(event) {
    if (event.detail > 1) return;
    coach.skip();
    said.focus({ preventScroll: true });
    tell("skipped");
  }
  function find() {
    const { text, problem } = coach.fault;
    // The judge gives a sentence back with its spaces tidied.
    const pattern = (part) => part.replace(/[^\p{L}\p{N}\s]/gu, ".").replace(/\s+/g, "\\s+");
    const parts = [text.slice(0, problem.start), text.slice(problem.start, problem.end), text.slice(problem.end)];
    const found = box.value.match(new RegExp(parts.map((part) => `(${pattern(part)})`).join(""), "du"));
    box.focus();
    // The caret goes after the fault, or at a run-on's cut. Were it selected, one key would wipe it out.
    if (!found) return;
    const [start, end] = found.indices[2];
    const caret = problem.code === "run_on" ? start + found[2].search(/\s|$/) : end;
    box.setSelectionRange(caret, caret);
  }
  async function check() {
    const text = box.value;
    if (busy) return;
    if (!text.trim()) return say(speech("note", "Write something first, and I will read it."));
    if (text.length > MOST_CHARACTERS) return say(speech("note", "That is a lot! Give me one page at a time."));
    busy = true;
    said.ariaBusy = "true";
    try {
      let { results } = await post("/v1/checks", { text, ...options });
      // A few words with no full stop can pass for a title, but here they were meant as a sentence.
      if (results.length === 0) ({ results } = await post("/v1/checks", { sentences: [text], ...options }));
      const news = coach.hear(results);
      tell(news === "still" && text === checked ? "unchanged" : news);
      checked = text;
    } catch (error) {
      const isLink = error.status === 422 && /^(words|ignore)/.test(error.field);
      const why = isLink ? "This link is broken. Ask your teacher for a new one." : error.message;
      say(notice("error", "I could not read it this time, but your writing is still here. ", why));
    } finally {
      busy = false;
      said.ariaBusy = null;
    }
  }
  function restart() {
    if (box.value.trim() && !confirm("Rub out your writing, and start again?")) return;
    box.value = draft(hash, "");
    coach = new Coach();
    fill(said);
    box.focus();
  }

  return h(
    "div",
    { class: isSet ? "sheet set" : "sheet" },
    h(
      "header",
      { class: "stack" },
      h("h1", { class: task.prompt.length > 80 ? "long" : null }, task.prompt || "Write a sentence or a short story"),
      today.length < skills.length &&
        h(
          "p",
          { class: "row today" },
          "Today I will look at:",
          today.map((skill) => h("span", { class: "badge note" }, skill.title)),
        ),
    ),
    h(
      "div",
      { class: "stack pad" },
      h("label", { for: "story", class: "visually-hidden" }, "Your writing"),
      box,
      h(
        "div",
        { class: "row" },
        h("button", { class: "button primary", onclick: (event) => event.detail < 2 && check() }, "Check my writing"),
        h("button", { class: "button quiet", onclick: restart }, "Start again"),
      ),
    ),
    said,
    !isSet &&
      h(
        "p",
        { class: "muted teachers" },
        "Teachers: ",
        h("a", { href: "#check/link" }, "make a link with your own prompt and checks"),
        ".",
      ),
  );
}
