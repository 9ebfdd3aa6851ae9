// The classes that this browser keeps, until the teacher forgets them. None of it is on the service.

/**
 * All that the teacher has said of a class. Every later release must be able to open it.
 * Passages and sentences are named by their places (see places.js).
 * @typedef {object} KeptClass
 * @property {1} format
 * @property {string} id
 * @property {string} title
 * @property {number} changed When, in milliseconds.
 * @property {string} about Who is in it, to tell it from other classes.
 * @property {boolean} accepted Whether the teacher has gone on from the preview.
 * @property {{ name_column: string, text_columns: string[] }} columns
 * @property {{ rename: Map<string, string>, assign: Map<string, string>, checked: Map<string, boolean> }} corrections
 * @property {{ ignore: string[], require: string[], words: string[], oxford_comma: boolean }} options
 * @property {Map<string, string[]>} rulings
 */
/** @typedef {{ name: string, bytes: ArrayBuffer }} KeptFile */

const NAME = "sentence-judge.check";
// Files have a store of their own, so that a click does not write megabytes.
const STORES = ["classes", "files"];
const tabs = new BroadcastChannel(NAME);
/** @type {Promise<IDBDatabase>} */
let opening;

/**
 * Make some requests in one transaction, and give their results once it is done.
 * @param {IDBTransactionMode} mode
 * @param {(classes: IDBObjectStore, files: IDBObjectStore) => IDBRequest[]} ask
 * @returns {Promise<any[]>}
 */
async function transact(mode, ask) {
  opening ??= new Promise((done, fail) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => STORES.map((store) => request.result.createObjectStore(store));
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });
  const transaction = (await opening).transaction(STORES, mode);
  const requests = ask(transaction.objectStore("classes"), transaction.objectStore("files"));
  transaction.commit(); // At once, or a reload could come first.
  return new Promise((done, fail) => {
    transaction.oncomplete = () => done(requests.map((request) => request.result));
    transaction.onabort = () => fail(transaction.error);
  });
}

/** @returns {Promise<KeptClass[]>} The latest first. A browser that may keep nothing has none. */
export async function keptClasses() {
  const [classes] = await transact("readonly", (store) => [store.getAll()]).catch(() => [[]]);
  return classes.sort((a, b) => b.changed - a.changed);
}

/** @returns {Promise<[KeptClass?, KeptFile[]?]>} */
export async function recall(id) {
  const [kept, found] = await transact("readonly", (classes, files) => [classes.get(id), files.get(id)]).catch(
    () => [],
  );
  return [kept, found];
}

/**
 * @param {KeptClass} kept
 * @param {KeptFile[] | null} newFiles
 */
export async function keep(kept, newFiles) {
  await transact("readwrite", (classes, files) => [
    classes.put(kept, kept.id),
    ...(newFiles ? [files.put(newFiles, kept.id)] : []),
  ]);
  tabs.postMessage(kept.id);
}

export async function forget(id) {
  await transact("readwrite", (classes, files) => [classes.delete(id), files.delete(id)]);
  tabs.postMessage(id);
}

/** @param {(id: string) => unknown} listener Told when another tab changes or forgets a class. */
export function onChangeElsewhere(listener) {
  tabs.addEventListener("message", (event) => listener(event.data));
}
