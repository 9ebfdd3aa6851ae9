import { h } from "./dom.js";

/** A place to drop a file, which also opens the file chooser by click or keyboard. */
export function dropZone({ label, hint, accept, onFile }) {
  const input = h("input", {
    type: "file",
    class: "visually-hidden",
    accept,
    onchange() {
      const [file] = input.files;
      input.value = ""; // So that the same file, once mended, can be chosen again.
      if (file) onFile(file);
    },
  });
  const hover = (over) => (event) => {
    event.preventDefault();
    zone.classList.toggle("over", over);
  };
  const zone = h(
    "label",
    {
      class: "dropzone",
      ondragover: hover(true),
      ondragleave: hover(false),
      ondrop(event) {
        hover(false)(event);
        const [file] = event.dataTransfer.files;
        if (file) onFile(file);
      },
    },
    input,
    h("span", { class: "dropzone-icon", "aria-hidden": true }, "↑"),
    h("strong", null, label),
    hint && h("span", { class: "muted" }, hint),
  );
  return zone;
}
