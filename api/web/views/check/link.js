// Making a link, and its QR code, that holds a prompt and the day's checks.

import { get, send } from "../../shared/api.js";
import { download, fill, h, notice } from "../../shared/dom.js";
import { MOST_PROMPT, readTask, writeTask } from "../practise/task.js";
import { byGroup, tick, wordsBox, wordsIn } from "./controls.js";

export async function linkScreen() {
  const heading = h(
    "header",
    null,
    h("h1", { tabindex: -1 }, "Make a practice link"),
    h("p", { class: "lead" }, "Pupils open it, write, and get one hint at a time. They need no accounts."),
  );
  try {
    return h("div", { class: "stack" }, heading, maker((await get("/v1/skills")).skills));
  } catch (error) {
    return h("div", { class: "stack" }, heading, notice("error", error.message));
  }
}

/** @param {Api["Skill"][]} skills */
function maker(skills) {
  const task = readTask(location.hash);
  const prompt = h("textarea", {
    rows: 2,
    maxlength: MOST_PROMPT,
    value: task.prompt,
    placeholder: "Write three sentences about your weekend.",
  });
  const words = wordsBox({ value: task.words.join(", ") });
  const ticks = h(
    "div",
    { class: "stack" },
    byGroup(skills, ({ name, title }) => tick(title, { value: name, checked: task.skills?.includes(name) ?? true })),
  );
  const oxford = tick("Write lists as “a, b, and c”", { checked: task.oxford });
  const boxes = [...ticks.querySelectorAll("input")];
  const result = h("div", { class: "card stack side share" });
  let timer;
  function update(wait = 300) {
    const names = boxes.filter((box) => box.checked).map((box) => box.value);
    const query = writeTask({
      prompt: prompt.value.trim(),
      skills: names.length < skills.length ? names : null,
      words: wordsIn(words),
      oxford: oxford.querySelector("input").checked,
    });
    const tooLong = wordsIn(words).find((word) => word.length > 64);
    const code = h("div", { class: "stack code" });
    if (names.length === 0) fill(result, notice("warning", "Tick at least one check."));
    else if (tooLong) fill(result, notice("warning", "A spelling to allow can have at most 64 letters."));
    else fill(result, sharing(new URL(`#practise/task?${query}`, location.href).href, code));
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (!result.isConnected) return;
      history.replaceState(null, "", `#check/link?${query}`); // So that a reload keeps it.
      if (code.isConnected) drawCode(code, result.querySelector("input").value);
    }, wait);
  }
  const tickAll = (label, checked) => {
    function onclick() {
      for (const box of boxes) box.checked = checked;
      update();
    }
    return h("button", { class: "link", onclick }, label);
  };
  update(50);
  return h(
    "div",
    { class: "board maker" },
    h(
      "div",
      { class: "card stack work", oninput: () => update() },
      h("label", { class: "field" }, "What should they write?", prompt),
      h(
        "div",
        { class: "row" },
        h("h2", null, "Today’s checks"),
        tickAll("Tick all", true),
        tickAll("Tick none", false),
      ),
      ticks,
      h("label", { class: "field" }, "Spellings to allow", words),
      oxford,
    ),
    result,
  );
}

/**
 * @param {string} link
 * @param {HTMLElement} code
 */
function sharing(link, code) {
  const box = h("input", { type: "text", readonly: true, value: link, onfocus: () => box.select() });
  const said = h("span", { class: "muted small", role: "status" });
  async function copy() {
    box.select();
    // A page served over plain HTTP has no clipboard.
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    fill(said, copied ? "Copied." : "The link is selected: copy it with Ctrl+C.");
  }
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return [
    code,
    h("label", { class: "field" }, "The link", box),
    h(
      "div",
      { class: "row" },
      h("button", { class: "button primary", onclick: copy }, "Copy the link"),
      h("a", { class: "button", href: link, target: "_blank" }, "Try it"),
      said,
    ),
    isLocal &&
      h(
        "p",
        { class: "notice warning small" },
        "This address works on this computer only. For pupils’ devices, start the judge with ",
        h("code", null, "judge serve --host 0.0.0.0"),
        ", and open this page by the computer’s address on your network.",
      ),
    h("p", { class: "muted small" }, "The link itself holds the prompt and the checks. The service keeps nothing."),
  ];
}

/**
 * @param {HTMLElement} host
 * @param {string} text
 */
async function drawCode(host, text) {
  try {
    const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify({ text }) };
    const drawing = await (await send("/v1/qr", request)).blob();
    const src = URL.createObjectURL(drawing);
    const image = h("img", { src, alt: "QR code of the link", onload: () => URL.revokeObjectURL(src) });
    const button = (label, onclick) => h("button", { class: "button quiet small", onclick }, label);
    fill(
      host,
      image,
      h(
        "div",
        { class: "row" },
        document.fullscreenEnabled && button("Fill the screen", () => image.requestFullscreen()),
        button("Save the code", () => download(drawing, "practice link.svg")),
      ),
    );
  } catch (error) {
    const tooLong = "This is too long for a QR code. Shorten the prompt or the spellings, or send the link.";
    fill(host, notice("warning", error.status === 422 ? tooLong : error.message));
  }
}
