// Asking the teacher for a pupil's name.

import { h } from "../../shared/dom.js";
import { tick } from "./controls.js";

/**
 * `also` is the label of a box to tick. Gives null if the teacher thinks better of it.
 * @param {ClassWork} work
 * @param {{ title: string, name: string, hint: string, also?: string | false }} question
 * @returns {Promise<{ name: string, also: boolean } | null>}
 */
export function askName(work, { title, name, hint, also }) {
  const names = work.preview.pupils.filter((pupil) => pupil.name).slice(0, 1000);
  const box = h("input", {
    type: "text",
    value: name,
    list: "pupil-names",
    maxlength: 100,
    placeholder: "No name",
    autocomplete: "off",
    spellcheck: "false",
  });
  return new Promise((done) => {
    function submit(event) {
      event.preventDefault();
      done({ name: box.value.trim().replace(/\s+/g, " "), also: new FormData(event.target).has("also") });
      dialog.close();
    }
    const dialog = h(
      "dialog",
      {
        class: "card",
        "aria-label": title,
        onclose() {
          dialog.remove();
          done(null);
        },
      },
      h(
        "form",
        { class: "stack", onsubmit: submit },
        h("h2", null, title),
        h("p", { class: "muted" }, hint),
        h("label", { class: "field" }, "Pupil’s name", box),
        h(
          "datalist",
          { id: "pupil-names" },
          names.map((pupil) => h("option", { value: pupil.name })),
        ),
        also && tick(also, { name: "also" }),
        h(
          "div",
          { class: "row" },
          h("button", { class: "button primary" }, "Save"),
          h("button", { class: "button", type: "button", onclick: () => dialog.close() }, "Cancel"),
        ),
      ),
    );
    document.querySelector(".preview").append(dialog);
    dialog.showModal();
    box.select();
  });
}
