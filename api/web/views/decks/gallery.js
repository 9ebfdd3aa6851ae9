// A picture deck's cards, each with its image or a place to put one.

import { h, plural } from "../../shared/dom.js";
import { dataAddress } from "../../shared/images.js";

const MOST_SHOWN = 200;

/** @param {import("./work.js").Work} work */
export function gallery(work) {
  const { deck } = work.checked;
  if (deck?.game !== "syllables") return null;
  const { images } = work;
  const bare = deck.pictures.filter((picture) => !images.has(picture.id));

  function tile({ id }) {
    const image = images.has(id) && h("img", { alt: "" });
    if (image) dataAddress(images.get(id)).then((address) => (image.src = address));
    const input = h("input", {
      type: "file",
      accept: "image/*",
      class: "visually-hidden",
      "aria-label": `Image for ${id}`,
      "data-key": id,
      onchange: () => input.files[0] && work.giveImage(id, input.files[0]),
    });
    const empty = h("span", { class: "empty" }, "+ Add an image");
    return h("li", null, h("label", null, input, image || empty, h("span", null, id)));
  }

  const shown = deck.pictures.length > MOST_SHOWN && bare.length ? bare : deck.pictures;
  return h(
    "section",
    { class: "card stack gallery" },
    h("h3", null, `Images: ${deck.pictures.length - bare.length} of ${deck.pictures.length}`),
    h(
      "p",
      { class: "muted" },
      bare.length
        ? "Choose an image for each card, or drop them all above, named like the cards: barn.jpg for “barn”. A card without one shows its name, and is printed with room to draw."
        : "Choose a card to change its image.",
    ),
    h("ul", null, shown.slice(0, MOST_SHOWN).map(tile)),
    shown.length > MOST_SHOWN && h("p", { class: "muted" }, `And ${plural(shown.length - MOST_SHOWN, "other")}.`),
  );
}
