// Chooses the one hint that a child gets next, and counts the tries at each fault.

/** How many times a fault is shown with only its clue. After that the answer comes too. */
export const CLUES = 3;

/**
 * A problem, and what tells it from the others once the text around it has changed.
 * @typedef {object} Fault
 * @property {Api["TextProblem"]} problem
 * @property {string} text Its sentence.
 * @property {number} sentence Which sentence.
 * @property {number} word Which word of it.
 * @property {string} span Its words, or the word before its gap.
 * @property {string} next The word after it.
 * @property {number} shown
 * @property {boolean} skipped
 */

/** @param {Api["CheckedSentence"][]} results @returns {Fault[]} */
function problemsIn(results) {
  return results.flatMap(({ text, problems }, sentence) =>
    problems.map((problem) => {
      const before = text.slice(0, problem.start).split(/\s+/);
      const span = text.slice(problem.start, problem.end) || before.at(-1);
      const [next] = text.slice(problem.end).match(/\S+|$/);
      return { problem, text, sentence, word: before.length, span, next, shown: 0, skipped: false };
    }),
  );
}

/**
 * Ways to know a fault again, the surest first: a child may respell it, or change the words before it.
 * @type {((a: Fault, b: Fault) => boolean)[]}
 */
const LIKENESSES = [
  (a, b) => a.text === b.text && a.word === b.word,
  (a, b) => a.span === b.span && a.sentence === b.sentence,
  (a, b) => a.word === b.word && a.sentence === b.sentence,
  (a, b) => a.next === b.next && a.sentence === b.sentence,
  (a, b) => a.span === b.span && Math.abs(a.sentence - b.sentence) === 1,
];

export class Coach {
  /** @type {Fault | undefined} The fault in hand. */
  fault;
  /** @type {Fault[]} */
  faults = [];
  /** @type {Fault[]} What the judge is unsure of. A child is never told that these are wrong. */
  doubts = [];
  /** How many hints the child has made go away. */
  mended = 0;

  /**
   * Take in a new check of the writing. Gives what became of the fault in hand.
   * @param {Api["CheckedSentence"][]} results
   * @returns {"first" | "mended" | "still"}
   */
  hear(results) {
    const all = problemsIn(results);
    const faults = all.filter(({ problem }) => problem.severity !== "note");
    const unmatched = new Set(this.faults);
    const earlier = new Map();
    for (const isLike of LIKENESSES) {
      for (const fault of faults.filter((each) => !earlier.has(each))) {
        const old = [...unmatched].find((each) => each.problem.code === fault.problem.code && isLike(each, fault));
        if (!old) continue;
        unmatched.delete(old);
        earlier.set(fault, old);
        Object.assign(fault, { shown: old.shown, skipped: old.skipped });
      }
    }
    const last = this.fault;
    // One fault may have been swapped for another in the same word, which is no mending.
    const inItsPlace = (fault) => !earlier.has(fault) && fault.sentence === last.sentence && fault.word === last.word;
    const swapped = last && unmatched.has(last) ? faults.find(inItsPlace) : undefined;
    if (swapped) swapped.shown = last.shown;
    const still = swapped ?? (last && faults.find((fault) => earlier.get(fault) === last));
    this.faults = faults;
    this.doubts = all.filter(({ problem }) => problem.severity === "note");
    this.#take(still);
    if (!last) return "first";
    if (!still) this.mended += 1;
    return still ? "still" : "mended";
  }

  /** The judge can be wrong, and a child can be stuck: go on to the next hint. */
  skip() {
    this.fault.skipped = true;
    this.#take();
  }

  /** @param {Fault} [fault] */
  #take(fault) {
    this.fault = fault ?? this.faults.find((each) => !each.skipped);
    if (this.fault) this.fault.shown += 1;
  }
}
