// One class's file, the teacher's choices about it, and the judge's latest answer.

import { sendFile, upload } from "../../shared/api.js";

const ROUTE = "/v1/checks/file";
const FOR_ANY_FILE = { ignore: [], require: [], words: [], oxford_comma: true };
const FOR_ONE_FILE = { name_column: "", text_columns: [], overrule: [] };

export class ClassWork {
  typed = "";
  file = null;
  title = "";
  options = { ...FOR_ANY_FILE, ...FOR_ONE_FILE };
  /** @type {Api["FileChecks"] | null} */
  checks = null;
  error = null;
  /** @type {{ tab?: "sentences" | "pupils", filter?: string, shown?: number, settings?: boolean, touched?: number }} */
  view = {};
  onChange = () => {};
  #answered = this.options;
  #request = null;
  #reports = 0;

  get busy() {
    return this.#request !== null || this.#reports > 0;
  }

  async open(file, title) {
    this.title = title;
    this.view = { tab: "sentences", filter: "all", shown: 200, settings: false };
    try {
      // A browser refuses to send a file again once it has changed on disk, so keep a copy.
      this.file = file.size > 2 ** 24 ? file : new File([await file.arrayBuffer()], file.name);
    } catch {
      return this.fail(new Error("That could not be opened. Choose a file, not a folder."));
    }
    return this.choose(FOR_ONE_FILE);
  }

  close() {
    this.#request?.abort();
    this.#request = this.file = this.checks = this.error = null;
    this.onChange();
  }

  fail(error) {
    this.error = error;
    this.onChange();
  }

  /**
   * Change what is shown, which needs no new answer.
   * @param {ClassWork["view"]} changes
   */
  look(changes) {
    Object.assign(this.view, changes);
    this.error = null;
    this.onChange();
  }

  /**
   * Change some options and ask again. If that fails, they go back to match the last answer.
   * @param {Partial<ClassWork["options"]>} changes
   */
  async choose(changes) {
    const options = { ...this.options, ...changes };
    this.options = options;
    this.#request?.abort();
    this.#request = new AbortController();
    const { signal } = this.#request;
    this.fail(null);
    let error = null;
    try {
      const checks = await upload(ROUTE, this.file, { fields: asFields(options), signal });
      if (signal.aborted) return;
      [this.checks, this.#answered] = [checks, options];
    } catch (failure) {
      if (signal.aborted) return;
      [error, this.options] = [failure, this.#answered];
    }
    this.#request = null;
    this.fail(error);
  }

  /** What the teacher has said of a sentence: "valid", "invalid", or codes to drop. */
  rulings(id) {
    return this.options.overrule.filter((each) => each.startsWith(`${id}:`)).map((each) => each.split(":")[1]);
  }

  overrule(id, rulings) {
    const others = this.options.overrule.filter((each) => !each.startsWith(`${id}:`));
    return this.choose({ overrule: [...others, ...rulings.map((ruling) => `${id}:${ruling}`)] });
  }

  /** The report as a Blob, or null if it could not be made. */
  async report(format) {
    const fields = { ...asFields(this.options), format, title: this.title };
    this.#reports += 1;
    this.fail(null);
    try {
      return await (await sendFile(ROUTE, this.file, { fields })).blob();
    } catch (error) {
      this.error = error;
      return null;
    } finally {
      this.#reports -= 1;
      this.onChange();
    }
  }
}

/** A form holds few fields, so the lists that can grow are joined. */
function asFields(options) {
  return { ...options, overrule: options.overrule.join(), words: options.words.join() };
}
