// A deck's report: its problems, and charts of how it plays.

import { h, notice, plural } from "../../shared/dom.js";

const THROWS = ["1", "2", "3", "4+"];
export const LANGUAGES = { en: "English", de: "German", fr: "French", nl: "Dutch" };
const MOST_SHOWN = 500;

const percent = (share, digits = 0) => `${(share * 100).toFixed(digits)}%`;

/**
 * @param {Api["DeckReport"]} answer
 * @param {{ mending: Child, uses: Child }} offers What can be done with the deck.
 */
export function report({ name, game, problems, stats }, { mending, uses }) {
  const count = (severity) => problems.filter((problem) => problem.severity === severity).length;
  const [errors, warnings] = [count("error"), count("warning")];
  let verdict = notice("good", h("strong", null, "No problems found."), " This deck is ready to play or print.");
  if (errors)
    verdict = notice(
      "error",
      h("strong", null, `${plural(errors, "error")} to mend`),
      " before this deck can be played",
      warnings ? `, and ${plural(warnings, "warning")}.` : ".",
    );
  else if (warnings)
    verdict = notice(
      "warning",
      h("strong", null, `${plural(warnings, "warning")}.`),
      " The deck can be played as it is.",
    );
  return [
    h("h2", null, `${name}: ${plural(stats.cards, game === "sentences" ? "card" : "picture")}`),
    verdict,
    mending,
    uses,
    problems.length > 0 && problemList(problems),
    stats.play ? play(stats) : pictures(stats),
  ];
}

/** @param {Api["DeckProblem"][]} problems */
function problemList(problems) {
  /** @param {Api["DeckProblem"]} problem */
  const place = ({ sheet, line }) => (line === null ? "Deck" : sheet ? `${sheet}, row\u00a0${line}` : `Line ${line}`);
  /** @param {Api["DeckProblem"]} problem */
  const item = (problem) =>
    h(
      "li",
      { class: problem.severity },
      h("strong", { class: "place" }, place(problem)),
      h("div", null, h("p", null, problem.message), h("p", { class: "muted" }, problem.advice)),
      h("span", { class: "badge" }, `${problem.severity}: ${problem.code.replaceAll("_", " ")}`),
    );
  const hidden = problems.length - MOST_SHOWN;
  return h(
    "section",
    { class: "card", "aria-label": "Problems" },
    h("ol", { class: "problems" }, problems.slice(0, MOST_SHOWN).map(item)),
    hidden > 0 && h("p", { class: "muted" }, `And ${hidden.toLocaleString("en")} more. Mend these, then check again.`),
  );
}

/** @param {Api["DeckStats"]} stats */
function play({ mix, play }) {
  const { playable, longest_play: longest, clashes, lengths } = play;
  const widest = Math.max(...mix.flatMap((kind) => [kind.share, kind.printed_share]));
  const lengthBar = (share, size) =>
    size !== 1 &&
    bar(size ? `${size} cards` : "No sentence", share / Math.max(...lengths), percent(share), size ? "" : "stuck");
  return [
    h(
      "div",
      { class: "figures" },
      figure(
        percent(playable.value),
        `of ${play.hand_size}-card hands hold a sentence`,
        `± ${percent(playable.margin, 1)}, from ${plural(play.hands, "hand")}`,
      ),
      figure(longest.value.toFixed(1), "cards in a hand's longest play", `± ${longest.margin.toFixed(2)}, on average`),
      figure(
        percent(clashes.count / (clashes.pairs || 1)),
        "of noun and verb pairs clash",
        clashes.examples.length ? `as in “${clashes.examples[0]}”` : `out of ${plural(clashes.pairs, "pair")}`,
      ),
    ),
    play.advice.map((advice) => notice("note", h("strong", null, "Try this: "), advice.message)),
    h(
      "div",
      { class: "charts" },
      chart(
        "Mix of cards",
        "The dark mark is the printed game's share.",
        mix.map((kind) =>
          bar(kind.type, kind.share / widest, `${kind.count} (${percent(kind.share)})`, kind.type, {
            at: kind.printed_share / widest,
            label: `printed game ${percent(kind.printed_share)}`,
          }),
        ),
      ),
      chart("Longest play in a hand", "The share of hands.", lengths.map(lengthBar)),
    ),
  ];
}

/** @param {Api["DeckStats"]} stats */
function pictures({ cards, areas, languages }) {
  const most = Math.max(...areas.map((area) => area.pictures));
  const throws = (each) =>
    each.pictures_by_throw.map((count, at) =>
      bar(`Throw of ${THROWS[at]}`, count / cards, `${count} of ${cards}`, count < cards ? "stuck" : ""),
    );
  return h(
    "div",
    { class: "charts" },
    areas.length > 0 &&
      chart(
        "Areas",
        "Pictures in each stack.",
        areas.map((area) => bar(area.area, area.pictures / most, area.pictures)),
      ),
    languages.map((each) =>
      chart(
        LANGUAGES[each.language] ?? each.language,
        `Pictures that can answer each throw, from ${plural(each.words, "word")}.`,
        throws(each),
      ),
    ),
  );
}

function figure(value, meaning, detail) {
  return h(
    "p",
    { class: "card figure" },
    h("strong", null, value),
    h("span", null, meaning),
    h("span", { class: "muted" }, detail),
  );
}

function chart(title, about, bars) {
  return h(
    "section",
    { class: "card chart" },
    h("h3", null, title),
    h("p", { class: "muted" }, about),
    h("ul", null, bars),
  );
}

function bar(label, width, value, style = "", mark = null) {
  return h(
    "li",
    null,
    h("span", { class: "label" }, label),
    h(
      "span",
      { class: "track" },
      h("span", { class: `bar bar-${style}`, style: { "--width": width } }),
      mark &&
        h("span", {
          class: "mark",
          role: "img",
          "aria-label": mark.label,
          title: mark.label,
          style: { "--at": mark.at },
        }),
    ),
    h("span", { class: "value" }, String(value)),
  );
}
