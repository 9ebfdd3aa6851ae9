// The teacher's checker. It counts nothing itself: each choice goes to the judge with the file, and
// the totals and reports come back.

import { fill, focusOn, h, loadStyles } from "../../shared/dom.js";
import { ClassWork } from "./class-work.js";
import { resultsScreen } from "./results.js";
import { startScreen } from "./start.js";

// Kept while another view is visited, in this tab's memory alone.
const work = new ClassWork();

export async function mount(root) {
  await loadStyles(new URL("./style.css", import.meta.url));
  const screen = h("div");
  const status = h("p", { class: "working", role: "status" });
  fill(root, screen, status);

  let hadResults = Boolean(work.checks);
  work.onChange = () => {
    const focused = document.activeElement?.getAttribute("data-key");
    fill(screen, work.checks ? resultsScreen(work) : startScreen(work));
    screen.ariaBusy = String(work.busy);
    showStatus(status, work);
    if (hadResults !== Boolean(work.checks)) {
      hadResults = !hadResults;
      scrollTo(0, 0);
      focusOn(screen, "h1");
    } else if (focused) {
      focusOn(screen, `[data-key="${CSS.escape(focused)}"]`);
    }
    if (work.error) screen.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" });
  };
  work.onChange();
  return () => (work.onChange = () => {});
}

/**
 * @param {HTMLElement} status
 * @param {ClassWork} work
 */
function showStatus(status, { busy, checks }) {
  status.classList.toggle("visually-hidden", !busy);
  if (busy) fill(status, h("span", { class: "spinner" }), " Checking…");
  else if (!checks) fill(status);
  else fill(status, `Checked. Sentences with a grammar fault: ${checks.totals.grammar}.`);
}
