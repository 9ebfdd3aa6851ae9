// Choosing the columns that hold the names and the writing.

import { h } from "../../shared/dom.js";
import { tick } from "./controls.js";

/**
 * Columns go by their letters, unless several sheets may have them in different places.
 * @param {ClassWork} work
 * @param {Api["Column"][]} found
 */
export function columnChooser(work, found) {
  const oneSheet = found.every((column) => column.sheet === found[0].sheet && column.file === found[0].file);
  const named = (column) => (oneSheet ? column.letter : (column.heading ?? column.letter));
  const columns = [...new Map(found.slice(0, 200).map((column) => [named(column), column])).values()];
  const title = ({ letter, heading }) => (heading ? `${letter}: ${heading}` : `Column ${letter}`);
  function submit(event) {
    event.preventDefault();
    const form = new FormData(event.target);
    work.change({
      columns: { name_column: String(form.get("names")), text_columns: form.getAll("texts").map(String) },
    });
  }
  const names = work.kept.columns.name_column;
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
