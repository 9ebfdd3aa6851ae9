// The picture card. It is kept between moves, so that it does not flicker.

import { address, get } from "../../../shared/api.js";
import { fill, h } from "../../../shared/dom.js";
import { dataAddress } from "../../../shared/images.js";
import { button, icon } from "../parts.js";

/** @param {SyllableMatch} match */
export function pictureCard(match) {
  const { text, language } = match;
  let shown = null;

  function make(id) {
    const own = match.view.own_picture;
    const source = own && match.image(id).then((image) => image && dataAddress(image));
    function art() {
      const src = own ? null : address(`/v1/pictures/${id}.svg`);
      const image = h("img", { src, alt: text.picture, width: 400, height: 300, draggable: "false" });
      // With no image, the name says which of the players' own cards to look at.
      source?.then(
        (found) => (found ? image.setAttribute("src", found) : image.replaceWith(h("span", { class: "placard" }, id))),
        () => image.dispatchEvent(new Event("error")),
      );
      return image;
    }
    const large = h(
      "dialog",
      { class: "closer", "aria-label": text.picture, onclick: () => large.close() },
      art(),
      button("↩", text.back),
    );
    // A description gives the answers away, so its button is out of sight until the keyboard finds it.
    const description = h("p", { class: "description", role: "status" });
    const describe = async () => {
      if (own) return fill(description, own.words.join(", "));
      const asked = get("/v1/pictures/{id}/description", { parts: { id }, query: { language } });
      const answer = await asked.catch(() => {});
      fill(description, answer ? answer.description : text.unreachable);
    };
    const small = art();
    const reload = () => {
      const fresh = make(id);
      shown.replaceWith(fresh);
      shown = fresh;
    };
    small.addEventListener("error", () => fill(description, button("🔄", text.tryAgain, reload, { kind: "sun" })));
    return h(
      "figure",
      { class: "picture", "data-picture": id },
      h(
        "button",
        { type: "button", class: "art", "aria-label": text.enlarge, onclick: () => large.showModal() },
        small,
        icon("🔍"),
      ),
      button(null, text.describe, describe, { kind: "small describe" }),
      description,
      h("figcaption", null, own ? "\u00a0" : text.credit),
      large,
    );
  }

  return () => {
    const { picture } = match.view;
    if (shown?.dataset.picture !== picture) shown = make(picture);
    return shown;
  };
}
