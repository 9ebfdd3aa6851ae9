// The files that a teacher drops or chooses: one, several, or whole folders.

import { checkFiles } from "../../shared/api.js";

const MOST_FILES = 1000;

/** @typedef {[path: string, file: File]} Found A folder's name may be a pupil's, so the path is kept. */

/**
 * @param {DataTransfer} transfer
 * @returns {Promise<Found[]>}
 */
export async function dropped(transfer) {
  // What was dropped can be asked for only until the first wait.
  const items = [...transfer.items].filter((item) => item.kind === "file");
  const tops = items.map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  /** @type {Found[]} */
  const found = [];
  for (const { entry, file } of tops) {
    if (entry?.isDirectory) await walk(entry, found);
    else found.push([file.name, file]);
  }
  return found;
}

async function walk(entry, found) {
  if (entry.isFile) {
    found.push([entry.fullPath.slice(1), await new Promise((done, fail) => entry.file(done, fail))]);
    return;
  }
  const reader = entry.createReader();
  while (found.length <= MOST_FILES) {
    const batch = await new Promise((done, fail) => reader.readEntries(done, fail));
    if (batch.length === 0) return;
    for (const each of batch) await walk(each, found);
  }
}

/**
 * @param {File[]} files
 * @returns {Found[]}
 */
export const chosen = (files) => files.map((file) => [file.webkitRelativePath || file.name, file]);

/**
 * Copies, since a browser refuses to send a file again once it has changed on disk.
 * @param {Found[]} found
 * @returns {Promise<import("./kept.js").KeptFile[]>}
 */
export async function copies(found) {
  if (found.length === 0) throw new Error("There are no files in that folder.");
  if (found.length > MOST_FILES) throw new Error("That is more than 1,000 files. Choose one class at a time.");
  checkFiles(found.map(([, file]) => file));
  const sorted = found.toSorted(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
  return Promise.all(sorted.map(async ([name, file]) => ({ name, bytes: await file.arrayBuffer() }))).catch(() => {
    throw new Error("That could not be opened. If it is open in another program, close it and try again.");
  });
}

/** @param {Found[]} found */
export function titleOf(found) {
  const tops = new Set(found.map(([path]) => (path.includes("/") ? path.split("/")[0] : path.replace(/\.\w+$/, ""))));
  return tops.size === 1 ? [...tops][0] : "Our class";
}
