// A sentence as the teacher sees it: with its faults marked in place, and with its fixes.

import { h } from "../../shared/dom.js";

const SEVERITIES = ["error", "warning", "note"];
const RUN_ONS = ["run_on", "comma_splice"];

/**
 * The text cut at each problem's ends. Problems may overlap, and one of no width is a gap.
 * @param {Api["PupilSentence"]} sentence
 */
export function marked({ text, problems }) {
  const letters = [...text]; // Offsets count code points.
  const cuts = [...new Set([letters.length, ...problems.flatMap(({ start, end }) => [start, end])])].sort(
    (a, b) => a - b,
  );
  const mark = (over, content) =>
    h(
      "mark",
      {
        class: SEVERITIES.find((severity) => over.some((each) => each.severity === severity)),
        title: over.map((each) => each.message).join("\n"),
      },
      over.some((each) => RUN_ONS.includes(each.code)) ? withCut(content) : content,
    );
  const numbers = (some) =>
    some.length > 0 && h("sup", { "aria-hidden": true }, some.map((each) => problems.indexOf(each) + 1).join());
  return cuts.map((end, index) => {
    const start = cuts[index - 1] ?? 0;
    const piece = letters.slice(start, end).join("");
    const over = problems.filter((each) => each.start <= start && end <= each.end);
    const gaps = problems.filter((each) => each.start === end && each.end === end);
    return [
      piece && (over.length ? [mark(over, piece), numbers(over.filter((each) => each.end === end))] : piece),
      gaps.length > 0 && [mark(gaps, ""), numbers(gaps)],
    ];
  });
}

/** A run-on's mark covers the comma, or the two words round the space, where it should be cut. */
function withCut(text) {
  const cut = () => h("span", { class: "cut" });
  return text === "," ? [text, cut()] : text.split(" ").map((word, index) => [index > 0 && [cut(), " "], word]);
}

/**
 * `corrected` has only the safe fixes, and only one of two that overlap. With a fault left in it, it
 * must not look right.
 * @param {Api["PupilSentence"]} sentence
 */
export function withFixes({ text, corrected, problems }) {
  if (corrected === text) return null;
  const clash = (a, b) => a.start < b.end && b.start < a.end && (a.start !== b.start || a.end !== b.end);
  const left = problems.flatMap((problem, index) => {
    const beaten = problems.slice(0, index).some((other) => other.fix !== null && clash(problem, other));
    return problem.fix === null || beaten ? [String(index + 1)] : [];
  });
  const hints = `${left.length === 1 ? "hint" : "hints"} ${new Intl.ListFormat("en-GB").format(left)}`;
  const [kind, label] = left.length > 0 ? ["partly", `Only partly mended (see ${hints}): `] : ["", "With fixes: "];
  return h("p", { class: `corrected ${kind}` }, h("span", { class: "muted" }, label), corrected);
}
