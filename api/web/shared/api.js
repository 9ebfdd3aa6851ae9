// Calls to the judge. Every failure is an ApiError whose message can be shown as it is.

const ROOT = new URL("../../", import.meta.url);

export class ApiError extends Error {
  constructor(message, status = 0, problem = {}) {
    super(message);
    this.status = status;
    this.field = problem.field ?? null;
    this.problem = problem;
  }
}

/** Where a route is, even when the service sits under a proxy's folder. */
export const address = (path) => new URL(path.replace(/^\//, ""), ROOT);

/**
 * Like fetch, but it throws unless the answer is a success.
 * @param {string} path
 * @param {RequestInit} [options]
 */
export async function send(path, options = {}) {
  let answer;
  try {
    answer = await fetch(address(path), options);
  } catch (error) {
    if (error.name === "AbortError") throw error;
    throw new ApiError("The judge cannot be reached. Check that it is running, then try again.");
  }
  if (answer.ok) return answer;
  const problem = await answer.json().catch(() => ({}));
  const message = problem.detail ?? `The judge could not answer (${answer.status}). Try again.`;
  throw new ApiError(inPlainWords(message), answer.status, problem);
}

/** "file: Should be smaller." reads better as "The file should be smaller." */
function inPlainWords(detail) {
  return detail
    .replace(/^file: (Should|Is)\b/, (_, verb) => `The file ${verb.toLowerCase()}`)
    .replace(/^body: (Should|Is)\b/, (_, verb) => `What was sent ${verb.toLowerCase()}`)
    .replace(/^(file|body): /, "");
}

/** `parts` fill the braces in a route's path. */
const filledIn = (path, parts) => path.replace(/\{(\w+)\}/g, (_, name) => parts[name]);

/**
 * @template {keyof Routes} P
 * @param {P} path
 * @param {{ parts?: Record<string, string>, query?: Record<string, string>, signal?: AbortSignal }} [options]
 * @returns {Promise<Answer<P, "get">>}
 */
export async function get(path, { parts = {}, query = {}, signal } = {}) {
  const filled = filledIn(path, parts);
  const search = String(new URLSearchParams(query));
  return (await send(search ? `${filled}?${search}` : filled, { signal })).json();
}

/**
 * @template {keyof Routes} P
 * @param {P} path
 * @param {Question<P>} body
 * @param {{ parts?: Record<string, string>, signal?: AbortSignal }} [options]
 * @returns {Promise<Answer<P, "post">>}
 */
export async function post(path, body, { parts = {}, signal } = {}) {
  const headers = { "Content-Type": "application/json" };
  return (await send(filledIn(path, parts), { method: "POST", headers, body: JSON.stringify(body), signal })).json();
}

/**
 * Refuse, without sending them, files that the judge would refuse for their size.
 * @param {File[]} files
 */
export function checkFiles(files) {
  const size = files.reduce((sum, file) => sum + file.size, 0);
  const [one, what] = files.length === 1 ? [true, `“${files[0].name}” is`] : [false, "Those files are"];
  if (size === 0) throw new ApiError(`${what} empty. Check that the work was saved, then try again.`, 422);
  if (size > 10 * 2 ** 20) throw new ApiError(`The ${one ? "file" : "files together"} should be at most 10 MB.`, 413);
}

/**
 * Send a File, or several, as the form field `file`. A field whose value is a list is repeated.
 * @param {keyof Routes} path
 * @param {File | File[]} file
 * @param {{ fields?: Record<string, unknown>, signal?: AbortSignal }} [options]
 */
export async function sendFile(path, file, { fields = {}, signal } = {}) {
  checkFiles([file].flat());
  const body = new FormData();
  for (const each of [file].flat()) body.append("file", each);
  for (const [name, values] of Object.entries(fields)) {
    for (const value of [values].flat()) body.append(name, String(value));
  }
  return send(path, { method: "POST", body, signal });
}

/**
 * @template {keyof Routes} P
 * @param {P} path
 * @param {File | File[]} file
 * @param {Parameters<typeof sendFile>[2]} [options]
 * @returns {Promise<Answer<P, "post">>}
 */
export async function upload(path, file, options) {
  return (await sendFile(path, file, options)).json();
}
