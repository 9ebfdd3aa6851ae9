// The decks that a game can be played with: the service's, and those that this browser keeps.

import { get, send } from "../../shared/api.js";
import { isOwn, keptDecks, keptImages, keyOf, languagesOf, packed } from "../../shared/own-decks.js";

const ROOM_IMAGE_BYTES = 4 * 2 ** 20;

/** @typedef {{ key: string, title: string, game: string, languages: string[], own?: OwnDeck["deck"] }} DeckOffer */

/** @returns {Promise<DeckOffer[]>} */
export async function allDecks() {
  const [{ decks }, kept] = await Promise.all([get("/v1/decks"), keptDecks()]);
  return [
    ...decks.map((deck) => ({ ...deck, key: deck.name })),
    ...kept.map((own) => ({ key: keyOf(own), title: own.title, game: own.game, languages: languagesOf(own), own })),
  ];
}

/**
 * The decks that suit the game and the language, and the one that is chosen, or else the usual one.
 * @param {DeckOffer[]} decks
 * @param {{ game: Game, language: string, deck: string }} choices
 * @param {Texts} text
 */
export function decksFor(decks, { game, language, deck }, text) {
  const usual = { key: game === "sentences" ? "starter" : "pictures", title: text.usualPictures, game, languages: [] };
  const offers = decks.filter(
    (each) => each.game === game && (game === "sentences" || each.languages.includes(language)),
  );
  if (!offers.some((each) => each.key === usual.key)) offers.unshift(usual);
  const find = (key) => offers.find((each) => each.key === key);
  return { offers, chosen: find(deck) ?? find(usual.key) };
}

/**
 * A room's deck, and the form with its images, if it has any.
 * @param {DeckOffer} offer
 */
export async function forRoom({ key, own }) {
  if (!own) return { deck: key, images: null };
  const { deck, files } = await packed({ deck: own, images: await keptImages(key) }, ROOM_IMAGE_BYTES);
  const images = new FormData();
  for (const file of files) images.append("file", file);
  return { deck, images: files.length ? images : null };
}

/**
 * The image of a picture in the deck with this key, or null if it has none.
 * @returns {Promise<Blob | null>}
 */
export async function imageIn(key, picture) {
  if (isOwn(key)) return (await keptImages(key)).get(picture) ?? null;
  return imageFrom(send(`/v1/decks/${encodeURIComponent(key)}/image?${new URLSearchParams({ picture })}`));
}

/** @param {Promise<Response>} asked */
export async function imageFrom(asked) {
  try {
    return await (await asked).blob();
  } catch (error) {
    if (error.status === 404) return null;
    throw error;
  }
}
