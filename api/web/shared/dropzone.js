import { fill, h, notice } from "./dom.js";

/**
 * A place to drop a file, which also opens the file chooser by click or keyboard.
 * @param {{ label: string, hint?: string, accept: string, onFile: (file: File) => unknown }} options
 */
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
  const refusal = h("span");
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
        const { files } = event.dataTransfer;
        fill(refusal, files.length > 1 && notice("error", "Drop one file at a time."));
        if (files.length === 1) onFile(files[0]);
      },
    },
    input,
    h("span", { class: "dropzone-icon", "aria-hidden": true }, "↑"),
    h("strong", null, label),
    hint && h("span", { class: "muted" }, hint),
    refusal,
  );
  return zone;
}
