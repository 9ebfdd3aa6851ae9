// Both games. A match talks to the referee, and a game's screen draws what it is shown.

import { fill, loadStyles } from "../../shared/dom.js";
import { frame } from "./frame.js";
import { LocalMatch } from "./local-match.js";
import { loadGame, onChangeElsewhere, remember } from "./saved.js";
import { sentenceScreen } from "./sentences/screen.js";
import { setUp } from "./setup.js";
import { guardTaps, shield } from "./shield.js";
import { hush } from "./sound.js";
import { syllableScreen } from "./syllables/screen.js";

/** @type {Record<Game, (match: any) => GameScreen>} Each takes a match of its own game. */
const SCREENS = { sentences: sentenceScreen, syllables: syllableScreen };
const STYLES = ["style.css", "setup.css", "sentences/style.css", "syllables/style.css"];

export async function mount(root) {
  let match = null;

  function leave() {
    match?.stop();
    match = null;
    hush();
  }

  function home(damage = null) {
    leave();
    const saved = loadGame();
    if (saved && saved.winner !== null && !saved.closed) remember("game", { ...saved, closed: true });
    fill(root, setUp({ saved, damage, onPlay: play }));
    shield();
  }

  /** @param {SavedGame} saved */
  function play(saved, events = []) {
    leave();
    match = new LocalMatch(saved);
    const { element, display } = frame(match, SCREENS[saved.game](match), { onHome: home });
    fill(root, element);
    scrollTo(0, 0);
    match.open(display, events);
  }

  await Promise.all(STYLES.map((name) => loadStyles(new URL(name, import.meta.url))));
  guardTaps(root);
  const saved = loadGame();
  if (saved && !saved.closed) play(saved);
  else home();
  // Two tabs must not both move the bots, so the one that falls behind steps back.
  const mounted = new AbortController();
  onChangeElsewhere(() => match && home(), mounted.signal);
  return () => {
    mounted.abort();
    leave();
  };
}
