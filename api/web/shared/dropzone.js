import { fill, h, notice } from "./dom.js";

/**
 * A place to drop a file, which also opens the file chooser by click or keyboard.
 * With `onFiles`, several can be chosen, and a drop is left to the view, which takes it anywhere.
 * @param {{ label: string, hint?: string, accept: string, onFile?: (file: File) => unknown, onFiles?: (files: File[]) => unknown }} options
 */
export function dropZone({ label, hint, accept, onFile, onFiles }) {
  const input = h("input", {
    type: "file",
    class: "visually-hidden",
    accept,
    multiple: Boolean(onFiles),
    onchange() {
      const files = [...input.files];
      input.value = ""; // So that the same file, once mended, can be chosen again.
      if (files.length === 0) return;
      if (onFiles) onFiles(files);
      else onFile(files[0]);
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
        if (onFiles) return;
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
