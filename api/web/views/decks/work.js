// The deck in hand. It outlasts a visit to another view, and typed rows outlast a reload too.

import { post, sendFile, upload } from "../../shared/api.js";
import { redrawn } from "../../shared/images.js";
import { keptImages, keyOf } from "../../shared/own-decks.js";

const ROWS = "sentence-judge.decks.rows";
const IMAGE = /\.(png|jpe?g|gif|webp|svg|heic|avif)$/i;

const bareName = (path) => path.split(/[\\/]/).at(-1).normalize().toLowerCase();

function storedRows() {
  try {
    return localStorage.getItem(ROWS) ?? "";
  } catch {
    return "";
  }
}

/**
 * A deck that has been checked. It is a `file`, which may be the `typed` rows, or is `served` by name.
 * @typedef {object} Checked
 * @property {Api["DeckReport"]} [report] The built-in pictures need none.
 * @property {File} [file]
 * @property {boolean} [typed]
 * @property {string} [served]
 * @property {OwnDeck["deck"]} [deck] The file's deck, if it has no error.
 * @property {{ file: File, count: number } | { refusal: string }} [mending] What can be mended.
 * @property {number} [mended] How many problems have just been mended.
 */

export class Work {
  /** @type {Checked | null} */
  checked = null;
  /** @type {string | null} */
  trouble = null;
  /** @type {string | null} */
  doing = null;
  /** The names of the last images that could not be read, and of those that no picture took. */
  strays = { unreadable: [], unmatched: [] };
  onChange = () => {};
  #rows = storedRows();
  /** @type {AbortController} */
  #running;
  /** @type {Map<string, Blob>} Images that wait for their deck, by their files' names. */
  #files = new Map();
  /** @type {Map<string, Map<string, Blob>>} For each deck's key, the images that were given to its pictures. */
  #given = new Map();

  get rows() {
    return this.#rows;
  }

  set rows(rows) {
    this.#rows = rows;
    try {
      localStorage.setItem(ROWS, rows);
    } catch {} // They are still kept until the page closes.
  }

  get rowsFile() {
    return new File([this.rows], this.rows.includes("\t") ? "my-deck.tsv" : "my-deck.csv");
  }

  get waitingImages() {
    return [...this.#files.keys()];
  }

  /** @returns {OwnDeck["images"]} */
  get images() {
    const { deck } = this.checked;
    const ids = new Set(deck.game === "syllables" ? deck.pictures.map((picture) => picture.id) : []);
    return new Map([...this.#imagesOf(deck)].filter(([id]) => ids.has(id)));
  }

  checkRows() {
    return this.#check((signal) => examine(this.rowsFile, { typed: true }, signal));
  }

  checkServed(served) {
    const report = (signal) => post("/v1/decks/check", { deck: served }, { signal });
    return this.#check(async (signal) => ({ served, report: served === "pictures" ? null : await report(signal) }));
  }

  /** @param {OwnDeck["deck"]} deck */
  checkKept(deck) {
    const file = new File([JSON.stringify(deck, null, 1)], `${deck.name}.json`);
    return this.#check((signal) => examine(file, {}, signal));
  }

  /**
   * A deck, images for it, or both.
   * @param {File[]} files
   */
  async take(files) {
    const decks = files.filter((file) => !IMAGE.test(file.name));
    if (decks.length > 1) return this.fail("Choose one deck at a time, with any of its images.");
    if (decks.length) this.checked = null;
    const [images, unreadable] = [files.filter((file) => IMAGE.test(file.name)), []];
    for (const [at, file] of images.entries()) {
      this.#show(`Reading image ${at + 1} of ${images.length}…`);
      await redrawn(file).then(
        (image) => this.#files.set(bareName(file.name), image),
        () => unreadable.push(file.name),
      );
    }
    if (decks.length) return this.#check(async (signal) => examine(await copied(decks[0]), {}, signal), unreadable);
    this.strays = { unreadable, unmatched: this.#matchFiles() };
    this.#show(null);
  }

  /** @param {File} file */
  async giveImage(picture, file) {
    const given = this.#imagesOf(this.checked.deck);
    const image = await redrawn(file).catch(() => null);
    if (image) given.set(picture, image);
    this.strays = { unreadable: image ? [] : [file.name], unmatched: [] };
    this.onChange();
  }

  async mend() {
    const { mending, typed } = this.checked;
    if (!("file" in mending)) return;
    if (typed) this.rows = await mending.file.text();
    await this.#check((signal) => examine(mending.file, { typed, mended: mending.count }, signal));
  }

  fail(trouble) {
    this.trouble = trouble;
    this.onChange();
  }

  #imagesOf(deck) {
    return this.#given.get(keyOf(deck));
  }

  /** A picture takes the file that its row names, or else one that is called by its id. Gives the rest. */
  #matchFiles() {
    const deck = this.checked?.deck;
    if (deck?.game !== "syllables") return [];
    const stems = new Map([...this.#files].map(([name, image]) => [name.replace(IMAGE, ""), image]));
    const names = [...new Set(deck.pictures.map((each) => each.image ?? ""))].map(bareName);
    const isClear = (name) => names.indexOf(name) === names.lastIndexOf(name);
    for (const { id, image } of deck.pictures) {
      // The browser does not say which folder a file is from, so "a/1.png" cannot be told from "b/1.png".
      const named = image && isClear(bareName(image)) && this.#files.get(bareName(image));
      const found = named || stems.get(id.toLowerCase());
      if (found) this.#imagesOf(deck).set(id, found);
    }
    const taken = new Set(this.#imagesOf(deck).values());
    const rest = [...this.#files.keys()].filter((name) => !taken.has(this.#files.get(name)));
    this.#files.clear();
    return rest;
  }

  /** @param {(signal: AbortSignal) => Promise<Checked>} ask */
  async #check(ask, unreadable = []) {
    this.#running?.abort();
    this.#running = new AbortController();
    const { signal } = this.#running;
    this.checked = null;
    this.strays = { unreadable, unmatched: [] };
    this.#show("Reading the cards and dealing hands…");
    try {
      const checked = await ask(signal);
      const key = checked.deck && keyOf(checked.deck);
      if (key && !this.#given.has(key)) this.#given.set(key, await keptImages(key));
      signal.throwIfAborted();
      this.checked = checked;
      this.strays.unmatched = this.#matchFiles();
      this.#show(null);
    } catch (error) {
      if (signal.aborted) return;
      this.doing = null;
      this.fail(error.message);
    }
  }

  #show(doing) {
    Object.assign(this, { doing, trouble: null });
    this.onChange();
  }
}

/** A browser refuses to send a file again once it has changed on disk. */
async function copied(file) {
  try {
    return file.size > 2 ** 24 ? file : new File([await file.arrayBuffer()], file.name);
  } catch {
    throw new Error("That could not be opened. Choose files, not a folder.");
  }
}

/** @returns {Promise<Checked>} */
async function examine(file, about, signal) {
  const report = await upload("/v1/decks/check/file", file, { signal });
  const [deck, mending] = await Promise.all([
    report.verdict === "valid" ? upload("/v1/decks/read/file", file, { signal }) : undefined,
    report.problems.some((problem) => problem.fix) ? mendingOf(file, signal) : undefined,
  ]);
  return { ...about, file, report, deck, mending };
}

async function mendingOf(file, signal) {
  try {
    const answer = await sendFile("/v1/decks/fix/file", file, { signal });
    const count = Number(answer.headers.get("Fixes"));
    return count ? { file: new File([await answer.blob()], file.name), count } : undefined;
  } catch (error) {
    if (error.status === 422) return { refusal: error.message };
    throw error;
  }
}
