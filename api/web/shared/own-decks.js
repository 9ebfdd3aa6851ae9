// The decks that this browser keeps for Play. Where it may not store anything, they last until the page closes.

import { redrawn } from "./images.js";

const STORES = ["decks", "images"];
/** @type {Map<string, OwnDeck>} */
const unstored = new Map();
/** @type {Promise<IDBDatabase>} */
let opening;

/** A served deck's name has no slash, so the two kinds can share a list. */
export const keyOf = (deck) => `${deck.game}/${deck.name}`;
export const isOwn = (key) => Boolean(key?.includes("/"));

/**
 * Make some requests in one transaction, and give the result of the last.
 * @param {IDBTransactionMode} mode
 * @param {(decks: IDBObjectStore, images: IDBObjectStore) => IDBRequest} ask
 */
async function transact(mode, ask) {
  opening ??= new Promise((done, fail) => {
    const request = indexedDB.open("sentence-judge.decks", 1);
    request.onupgradeneeded = () => STORES.map((store) => request.result.createObjectStore(store));
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });
  const transaction = (await opening).transaction(STORES, mode);
  const request = ask(transaction.objectStore("decks"), transaction.objectStore("images"));
  return new Promise((done, fail) => {
    transaction.oncomplete = () => done(request.result);
    transaction.onabort = () => fail(transaction.error);
  });
}

/** @param {OwnDeck} own */
export async function keepDeck(own) {
  const key = keyOf(own.deck);
  unstored.delete(key);
  await transact("readwrite", (decks, images) => {
    decks.put(own.deck, key);
    return images.put(own.images, key);
  }).catch(() => unstored.set(key, own));
}

export async function forgetDeck(key) {
  unstored.delete(key);
  await transact("readwrite", (decks, images) => {
    decks.delete(key);
    return images.delete(key);
  }).catch(() => {}); // Then nothing was stored.
}

/** @returns {Promise<OwnDeck["deck"][]>} */
export async function keptDecks() {
  const stored = await transact("readonly", (decks) => decks.getAll()).catch(() => []);
  return [...stored.filter((deck) => !unstored.has(keyOf(deck))), ...[...unstored.values()].map((own) => own.deck)];
}

/** @returns {Promise<OwnDeck["images"]>} */
export async function keptImages(key) {
  const stored = await transact("readonly", (_, images) => images.get(key)).catch(() => null);
  return unstored.get(key)?.images ?? stored ?? new Map();
}

/**
 * A deck as the service takes it, and the files that it names, which come to at most `mostBytes`.
 * @param {OwnDeck} own
 */
export async function packed({ deck, images }, mostBytes) {
  if (deck.game === "sentences") return { deck, files: [] };
  const total = [...images.values()].reduce((sum, image) => sum + image.size, 0);
  const share = total > mostBytes ? mostBytes / images.size : Infinity;
  const [pictures, files] = [[], []];
  for (const [at, picture] of deck.pictures.entries()) {
    const image = images.get(picture.id);
    pictures.push({ ...picture, image: image ? `${at}.jpg` : null });
    if (image) files.push(new File([image.size > share ? await redrawn(image, share) : image], `${at}.jpg`));
  }
  return { deck: { ...deck, pictures }, files };
}

/** @param {OwnDeck["deck"]} deck */
export function languagesOf(deck) {
  const words = deck.game === "sentences" ? [{ language: "en" }] : deck.pictures.flatMap((picture) => picture.words);
  return [...new Set(words.map((word) => word.language))];
}
