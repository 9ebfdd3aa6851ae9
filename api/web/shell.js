// Shows the view that the address names. A view is views/<name>/index.js, whose mount(root) may be
// async and may return a function to call when the view is left. "#play/anything" is still "play".

import { h, notice } from "./shared/dom.js";

const main = document.querySelector("main");
const links = [...document.querySelector(".masthead nav").querySelectorAll("a")];
let shown = null;

async function show() {
  const named = location.hash.split("/")[0];
  const link = links.find((each) => each.hash === named) ?? links[0];
  if (shown?.link === link) return;
  const first = shown === null;
  shown?.leave?.();
  const view = { link, leave: null };
  shown = view;
  for (const each of links) each.ariaCurrent = each === link ? "page" : null;
  document.title = `${link.textContent} · Sentence Judge`;

  const name = link.hash.slice(1);
  const root = h("div", { class: `view view-${name}` });
  main.replaceChildren(root);
  if (!first) main.focus({ preventScroll: true });
  try {
    const { mount } = await import(`./views/${name}/index.js`);
    if (shown !== view) return;
    const leave = await mount(root);
    if (typeof leave !== "function") return;
    if (shown === view) view.leave = leave;
    else leave();
  } catch (error) {
    console.error(error);
    root.replaceChildren(notice("error", "This part of the page did not load. Try reloading it."));
  }
}

document.querySelector(".skip").addEventListener("click", (event) => {
  event.preventDefault(); // Its address would be taken for a view.
  main.focus();
});
// A file dropped beside a drop zone would replace the page, and the work on it.
for (const type of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(type, (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}
addEventListener("hashchange", show);
show();
