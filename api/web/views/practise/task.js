// What a teacher's link holds. It is all in the fragment, which a browser never sends, so it reaches
// no log. Links get printed and pinned up: every later release must be able to open them.

export const MOST_PROMPT = 500;

/** @typedef {{ prompt: string, skills: string[] | null, words: string[], oxford: boolean }} Task Null is every skill. */

/**
 * @param {string} hash
 * @returns {Task}
 */
export function readTask(hash) {
  const query = new URLSearchParams(hash.replace(/^[^?]*/, ""));
  const list = (name) => query.get(name)?.split(",").filter(Boolean);
  return {
    prompt: (query.get("prompt") ?? "").slice(0, MOST_PROMPT),
    skills: list("checks") ?? null,
    words: list("words") ?? [],
    oxford: query.get("oxford") !== "no",
  };
}

/**
 * The part of the link after "?".
 * @param {Task} task
 */
export function writeTask({ prompt, skills, words, oxford }) {
  const fields = { prompt, checks: skills?.join(), words: words.join(), oxford: oxford ? "" : "no" };
  const query = new URLSearchParams(Object.entries(fields).filter(([, value]) => value));
  // Bare commas make a simpler QR code. Mail and chat programs cut a full stop from the end of a link.
  return String(query)
    .replace(/%2C(?!$)/g, ",")
    .replace(/\.$/, "%2E");
}
