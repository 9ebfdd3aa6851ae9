// One class's files, what the teacher has said of them, and the judge's latest answers.

import { get, sendFile, upload } from "../../shared/api.js";
import { plural } from "../../shared/dom.js";
import { keep } from "./kept.js";
import { correctionFields, passagePlaces, sentencePlaces } from "./places.js";

const CHECK = "/v1/checks/file";
const PREVIEW = "/v1/checks/file/preview";

export const noCorrections = () => ({ rename: new Map(), assign: new Map(), checked: new Map() });

export class ClassWork {
  /** @type {Api["Preview"] | null} The files as the judge reads them by itself. */
  found = null;
  /** @type {Api["Preview"] | null} The same, with the teacher's corrections. */
  preview = null;
  /** @type {Api["FileChecks"] | null} */
  checks = null;
  /** @type {{ message: string, columns: Api["Column"][] } | null} The judge's question, if it cannot tell the columns. */
  unclear = null;
  /** @type {Api["Skill"][]} */
  skills = [];
  /** @type {"preview" | "results"} */
  stage = "preview";
  /** @type {{ tab: string, filter: string, shown: number, touched: number | null }} */
  view = { tab: "sentences", filter: "all", shown: 200, touched: null };
  error = null;
  /** Whether the browser refused to keep the latest change. */
  unkept = false;
  onChange = () => {};
  #files;
  #unsavedFiles;
  #answered;
  #answers = new Map();
  /** @type {string[]} */
  #places = [];
  #request = null;
  #reports = 0;

  /**
   * @param {KeptClass} kept
   * @param {import("./kept.js").KeptFile[]} files
   */
  constructor(kept, files, isNew = false) {
    this.kept = kept;
    this.#answered = kept;
    this.#files = files.map(({ name, bytes }) => new File([bytes], name));
    this.#unsavedFiles = isNew ? files : null;
  }

  /**
   * A new class, which takes nothing from the last one.
   * @param {import("./kept.js").KeptFile[]} files
   */
  static begin(files, title) {
    /** @type {KeptClass} */
    const kept = {
      format: 1,
      id: crypto.getRandomValues(new BigUint64Array(1))[0].toString(36),
      title,
      changed: Date.now(),
      about: "",
      accepted: false,
      columns: { name_column: "", text_columns: [] },
      corrections: noCorrections(),
      options: { ignore: [], require: [], words: [], oxford_comma: true },
      rulings: new Map(),
    };
    return new ClassWork(kept, files, true);
  }

  get busy() {
    return this.#request !== null || this.#reports > 0;
  }

  /** The questions and warnings about the files, less those that the teacher has answered. */
  get concerns() {
    const asked = new Set(this.found?.problems.flatMap(({ question, message }) => (question ? message : [])));
    return (this.preview?.problems ?? [])
      .filter(({ question, severity, message }) => question || (severity !== "note" && !asked.has(message)))
      .sort((a, b) => Number(b.question) - Number(a.question));
  }

  fail(error) {
    this.error = error;
    this.onChange();
  }

  /**
   * Change what is shown, which needs no new answer.
   * @param {Partial<ClassWork["view"]>} changes
   */
  look(changes) {
    this.view = { ...this.view, ...changes };
    this.onChange();
  }

  /** @param {Partial<KeptClass>} [changes] */
  async save(changes) {
    this.kept = { ...this.kept, ...changes, changed: Date.now() };
    try {
      await keep(this.kept, this.#unsavedFiles);
      [this.#unsavedFiles, this.unkept] = [null, false];
    } catch {
      this.unkept = true;
    }
    this.onChange();
  }

  /** @param {Partial<KeptClass>} changes */
  change(changes) {
    this.save(changes);
    return this.refresh();
  }

  /** @param {Partial<KeptClass["options"]>} changes */
  choose(changes) {
    return this.change({ options: { ...this.kept.options, ...changes } });
  }

  /** What the teacher has said of a sentence, in the words of the `overrule` option. */
  rulings(id) {
    return this.kept.rulings.get(this.#places[id - 1]) ?? [];
  }

  overrule(id, said) {
    const rulings = new Map(this.kept.rulings).set(this.#places[id - 1], said);
    if (said.length === 0) rulings.delete(this.#places[id - 1]);
    this.view = { ...this.view, touched: id };
    return this.change({ rulings });
  }

  /**
   * Give some passages to a pupil, or say whether they are checked.
   * @param {"assign" | "checked"} kind
   * @param {number[]} ids
   */
  correct(kind, ids, value) {
    const places = passagePlaces(this.found);
    const said = new Map([
      ...this.kept.corrections[kind],
      ...ids.map((id) => /** @type {any} */ ([places.get(id), value])),
    ]);
    return this.change({ corrections: { ...this.kept.corrections, [kind]: said } });
  }

  /** Everything that now goes by one name goes by the other. No name is "". */
  rename(from, to) {
    const { rename, assign, checked } = this.kept.corrections;
    const renamed = new Map(rename);
    const isFrom = (name) => name.toLowerCase() === from.toLowerCase();
    for (const name of this.found.pupils.map((pupil) => pupil.name ?? "")) {
      if (isFrom(rename.get(name) ?? name)) renamed.set(name, to);
    }
    const assigned = new Map([...assign].map(([place, name]) => [place, isFrom(name) ? to : name]));
    return this.change({ corrections: { rename: renamed, assign: assigned, checked } });
  }

  /** Ask the judge whatever has changed. A choice that it refuses is taken back, but never a ruling. */
  async refresh() {
    this.#request?.abort();
    this.#request = new AbortController();
    const { signal } = this.#request;
    this.fail(null);
    let error = null;
    try {
      await this.#askAll(signal);
    } catch (failure) {
      if (signal.aborted) return;
      const { columns, corrections, options } = this.#answered;
      if (failure.status === 422 && this.found) this.save({ columns, corrections, options });
      if (failure.problem?.columns && !this.found) this.unclear = { message: failure.message, ...failure.problem };
      else error = failure;
    }
    this.#request = null;
    this.fail(error);
  }

  async #askAll(signal) {
    const { kept, stage } = this;
    /** @returns {Promise<any>} */
    const ask = async (slot, route, fields) => {
      const question = JSON.stringify(fields);
      if (this.#answers.get(slot)?.question !== question) {
        this.#answers.set(slot, { question, answer: await upload(route, this.#files, { fields, signal }) });
      }
      signal.throwIfAborted();
      return this.#answers.get(slot).answer;
    };
    if (this.skills.length === 0) this.skills = (await get("/v1/skills", { signal })).skills;
    const found = await ask("found", PREVIEW, kept.columns);
    const fixes = correctionFields(found, kept.corrections);
    const preview = Object.keys(fixes).length ? await ask("preview", PREVIEW, { ...kept.columns, ...fixes }) : found;
    const places = preview === this.preview ? this.#places : sentencePlaces(preview);
    const checks = stage === "results" ? await ask("checks", CHECK, checkFields(kept, found, places)) : null;
    Object.assign(this, { found, preview, checks, unclear: null });
    [this.#places, this.#answered] = [places, kept];
    this.kept = { ...this.kept, about: about(preview) };
  }

  /** The report as a Blob, or null if it could not be made. */
  async report(format) {
    const fields = { ...checkFields(this.kept, this.found, this.#places), format, title: this.kept.title };
    this.#reports += 1;
    this.fail(null);
    try {
      return await (await sendFile(CHECK, this.#files, { fields })).blob();
    } catch (error) {
      this.error = error;
      return null;
    } finally {
      this.#reports -= 1;
      this.onChange();
    }
  }
}

/**
 * A form holds few fields, so the lists that can grow are joined.
 * @param {KeptClass} kept
 * @param {Api["Preview"]} found
 * @param {string[]} places
 */
function checkFields({ columns, corrections, options, rulings }, found, places) {
  const overrule = places.flatMap((place, index) => rulings.get(place)?.map((said) => `${index + 1}:${said}`) ?? []);
  const lists = { words: options.words.join(), overrule: overrule.join() };
  return { ...columns, ...correctionFields(found, corrections), ...options, ...lists };
}

/** @param {Api["Preview"]} preview */
function about({ pupils }) {
  const names = pupils.map((pupil) => pupil.name).filter(Boolean);
  if (names.length === 0) return plural(pupils[0]?.sentences ?? 0, "sentence");
  return names.length > 3 ? `${names.slice(0, 3).join(", ")} and ${names.length - 3} more` : names.join(", ");
}
