// The teacher's checker. It counts nothing itself: each choice goes to the judge with the files, and
// the totals and reports come back. Each screen has an address, so reload and Back lose nothing:
// #check, #check/ID/preview, #check/ID, and #check/link for making a pupils' link.

import { focusOn, h, loadStyles } from "../../shared/dom.js";
import { ClassWork } from "./class-work.js";
import { copies, dropped, titleOf } from "./files.js";
import { forget, keptClasses, onChangeElsewhere, recall } from "./kept.js";
import { linkScreen } from "./link.js";
import { previewScreen } from "./preview.js";
import { resultsScreen } from "./results.js";
import { startScreen } from "./start.js";
import { betweenClicks, ignoreDoubleClicks, Parts } from "./steady.js";

/** @type {Map<string, ClassWork>} The classes that this tab has opened. */
const opened = new Map();
/** @type {Desk | null} */
let desk = null;

addEventListener("beforeunload", (event) => {
  if ([...opened.values()].some((work) => work.unkept)) event.preventDefault();
});
onChangeElsewhere(async (id) => {
  const [kept] = await recall(id);
  const work = opened.get(id);
  if (!kept) opened.delete(id);
  else if (work) work.kept = kept;
  if (kept && work && work === desk?.work) work.refresh();
  else if (work === desk?.work) desk?.route();
});

export async function mount(root) {
  await loadStyles(new URL("./style.css", import.meta.url));
  if (!root.isConnected) return;
  const leaving = new AbortController();
  desk = new Desk(root, leaving.signal);
  await desk.route();
  return () => {
    leaving.abort();
    if (desk?.root === root) desk = null;
  };
}

/** Shows the screen that the address names, and what is going on. */
export class Desk {
  /** @type {ClassWork | undefined} The class on the screen. */
  work;
  #screen = h("div");
  #parts = new Parts();
  #news = new Parts();
  #reading = false;
  #error = null;
  #visit = 0;

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   */
  constructor(root, signal) {
    this.root = root;
    this.draw = betweenClicks(() => this.#draw(), signal);
    const busy = () => this.#reading || Boolean(this.work?.busy);
    const error = () => this.work?.error ?? this.#error;
    root.append(
      this.#screen,
      h(
        "div",
        { class: "news" },
        this.#news.add(
          h("div", { role: "status" }),
          () => [busy(), this.work?.checks],
          () => this.#status(busy()),
        ),
        this.#news.add(
          h("div"),
          () => [error()],
          () => error() && this.#trouble(error()),
        ),
      ),
    );
    ignoreDoubleClicks(root);
    addEventListener("hashchange", () => /^(#check\b|$)/.test(location.hash) && this.route(), { signal });
    /** @param {DragEvent} event */
    const onDrop = (event) => event.dataTransfer.types.includes("Files") && this.begin(dropped(event.dataTransfer));
    addEventListener("drop", onDrop, { signal });
  }

  async route() {
    const visit = ++this.#visit;
    const [, id, stage] = location.hash.split("?")[0].split("/");
    const isClass = Boolean(id) && id !== "link";
    const work = isClass ? await open(id) : undefined;
    const parts = new Parts();
    let screen;
    if (work) screen = stage ? previewScreen(work, parts) : resultsScreen(work, parts, this);
    else if (id === "link") screen = await linkScreen();
    else screen = startScreen(await everyClass(), this);
    if (visit !== this.#visit) return;
    [this.work, this.#parts] = [work, parts];
    this.#error = isClass && !work ? new Error("That class is not kept in this browser.") : null;
    if (work) {
      work.onChange = this.draw;
      work.stage = stage ? "preview" : "results";
      if (!stage && !work.kept.accepted) work.save({ accepted: true });
      work.refresh();
    }
    this.#screen.replaceChildren(screen);
    this.#draw();
    if (visit === 1) return;
    scrollTo(0, 0);
    focusOn(screen, "h1");
  }

  /**
   * Read a new class, and go to its preview. Gives whether it could be read.
   * @param {import("./files.js").Found[] | Promise<import("./files.js").Found[]>} finding
   * @param {string} [title]
   */
  async begin(finding, title) {
    if (this.#reading) return false;
    this.#reading = true;
    this.fail(null);
    try {
      const found = await finding;
      const work = ClassWork.begin(await copies(found), title ?? titleOf(found));
      await work.refresh();
      if (work.error) throw work.error;
      await work.save();
      opened.set(work.kept.id, work);
      if (this.root.isConnected) location.hash = `#check/${work.kept.id}/preview`;
      return true;
    } catch (error) {
      this.#error = error;
      return false;
    } finally {
      this.#reading = false;
      this.draw();
    }
  }

  /** @param {KeptClass[]} classes */
  async forget(classes) {
    const what = classes.length === 1 ? `“${classes[0].title}”` : `all ${classes.length} classes`;
    if (!confirm(`Forget ${what}? The writing and your marking will be deleted from this browser.`)) return;
    for (const { id } of classes) {
      try {
        await forget(id);
      } catch {
        if (!opened.get(id)?.unkept) return this.fail(new Error("The browser could not delete it. Try again."));
      }
      opened.delete(id);
    }
    history.replaceState(null, "", "#check");
    await this.route();
  }

  fail(error) {
    this.#error = error;
    if (this.work) this.work.error = null;
    this.draw();
  }

  #draw() {
    this.#parts.update();
    this.#news.update();
  }

  #status(busy) {
    this.#screen.ariaBusy = String(busy);
    if (busy) return h("p", { class: "working" }, h("span", { class: "spinner" }), " Checking…");
    const totals = this.work?.checks?.totals;
    return (
      totals && h("p", { class: "visually-hidden" }, `Checked. Sentences with a grammar fault: ${totals.grammar}.`)
    );
  }

  /** It floats, so that the page stays where the teacher was. */
  #trouble(error) {
    const passing = this.work?.error && error.status !== 422;
    const button = (label, onclick) => h("button", { class: "button small", onclick }, label);
    return h(
      "div",
      { class: "notice error trouble" },
      h("p", { role: "alert" }, error.message, passing && !this.work.unkept && " Your marking is kept."),
      passing && button("Try again", () => this.work.refresh()),
      button("Close", () => this.fail(null)),
    );
  }
}

async function open(id) {
  const [kept, files] = opened.has(id) ? [] : await recall(id);
  if (kept && !opened.has(id)) opened.set(id, new ClassWork(kept, files));
  return opened.get(id);
}

/** Those that the browser keeps, and those that it would not. */
async function everyClass() {
  const unkept = [...opened.values()].filter((work) => work.unkept).map((work) => work.kept);
  return [...unkept, ...(await keptClasses()).filter(({ id }) => !unkept.some((each) => each.id === id))];
}
