// The choices that a teacher makes less often.

import { h } from "../../shared/dom.js";

/** @param {ClassWork} work */
export function settings(work) {
  const { totals, columns } = work.checks;
  const { require, words, oxford_comma: oxford } = work.options;
  const required = (skill) => {
    const on = require.includes(skill.codes[0]);
    const codes = on ? require.filter((code) => !skill.codes.includes(code)) : [...require, ...skill.codes];
    return tick(skill.title, {
      "data-key": `require ${skill.skill}`,
      checked: on,
      onchange: () => work.choose({ require: codes }),
    });
  };
  const details = h(
    "details",
    { class: "card settings", open: work.view.settings, ontoggle: () => (work.view.settings = details.open) },
    h("summary", null, "More choices"),
    h(
      "div",
      { class: "stack" },
      h(
        "fieldset",
        null,
        h("legend", null, "Today’s lesson: count these as errors"),
        totals.skills.filter((skill) => skill.group === "mechanics" && skill.checked).map(required),
      ),
      h(
        "label",
        { class: "field" },
        "Spellings to allow",
        h("input", {
          type: "text",
          "data-key": "words",
          value: words.join(", "),
          placeholder: "gruffalo, zorb",
          spellcheck: "false",
          autocomplete: "off",
          onchange({ target }) {
            const typed = /** @type {HTMLInputElement} */ (target).value.split(/[,\s]+/).filter(Boolean);
            setTimeout(() => work.choose({ words: typed })); // Once the focus has moved on.
          },
        }),
      ),
      tick("Write lists as “a, b, and c”", {
        "data-key": "oxford",
        checked: oxford,
        onchange: () => work.choose({ oxford_comma: !oxford }),
      }),
      columns.length > 1 && columnChooser(work, columns),
    ),
  );
  return details;
}

/**
 * Columns go by their letters, unless several sheets may have them in different places.
 * @param {ClassWork} work
 * @param {Api["Column"][]} found
 */
export function columnChooser(work, found) {
  const oneSheet = found.every((column) => column.sheet === found[0].sheet);
  const named = (column) => (oneSheet ? column.letter : (column.heading ?? column.letter));
  const columns = [...new Map(found.slice(0, 200).map((column) => [named(column), column])).values()];
  const title = ({ letter, heading }) => (heading ? `${letter}: ${heading}` : `Column ${letter}`);
  function submit(event) {
    event.preventDefault();
    const form = new FormData(event.target);
    // Sentences are numbered afresh, so what was said of the old ones no longer holds.
    work.choose({ name_column: String(form.get("names")), text_columns: form.getAll("texts"), overrule: [] });
  }
  const names = work.options.name_column;
  const option = (value, label) => h("option", { value, selected: value === names }, label);
  return h(
    "form",
    { class: "stack chooser", onsubmit: submit },
    h(
      "label",
      { class: "field" },
      "The names are in",
      h(
        "select",
        { name: "names" },
        option("", "Find them for me"),
        option("none", "No column"),
        columns.map((column) => option(named(column), title(column))),
      ),
    ),
    h(
      "fieldset",
      null,
      h("legend", null, "The writing is in"),
      columns.map((column) =>
        tick(title(column), { name: "texts", value: named(column), checked: column.role === "text" }),
      ),
    ),
    h("button", { class: "button", "data-key": "columns" }, "Use these columns"),
  );
}

function tick(label, attributes) {
  return h("label", { class: "tick" }, h("input", { type: "checkbox", ...attributes }), label);
}
