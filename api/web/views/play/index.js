// Both games, on this device or in a room. A match talks to the service, and a game's screen draws what it is shown.

import { fill, loadStyles } from "../../shared/dom.js";
import { frame } from "./frame.js";
import { LocalMatch } from "./local-match.js";
import { joinForm } from "./room/entry.js";
import { visitRoom } from "./room/visit.js";
import { familyLanguage, loadGame, loadTicket, onChangeElsewhere, remember } from "./saved.js";
import { setUp } from "./setup.js";
import { guardTaps, shield } from "./shield.js";
import { hush } from "./sound.js";

const STYLES = ["style.css", "setup.css", "sentences/style.css", "syllables/style.css", "room/style.css"];

export async function mount(root) {
  /** @type {{ stop(): void } | null} */
  let playing = null;

  function leave() {
    playing?.stop();
    playing = null;
    hush();
  }

  function show(element, next = null) {
    leave();
    playing = next;
    fill(root, element);
    scrollTo(0, 0);
    shield();
  }

  /** @param {Pick<Parameters<typeof setUp>[0], "damage" | "reason" | "wanted">} [why] */
  function home(why) {
    const [saved, ticket] = [loadGame(), loadTicket()];
    if (saved && saved.winner !== null && !saved.closed) remember("game", { ...saved, closed: true });
    if (ticket) remember("room", { ...ticket, away: true });
    show(setUp({ saved, ...why, onPlay: play, onEnter: enter, onJoin: join }));
  }

  /** @param {SavedGame} saved */
  function play(saved, events = []) {
    const match = new LocalMatch(saved);
    const { element, display } = frame(match, { onHome: (damage) => home({ damage }) });
    show(element, match);
    match.open(display, events);
  }

  function join(language, code = "") {
    show(joinForm({ code, language, onEnter: enter, onBack: () => home() }));
  }

  /** @param {Ticket} ticket */
  function enter(ticket) {
    remember("room", { ...ticket, away: false });
    const visit = visitRoom(ticket, (reason) => home({ reason }));
    show(visit.element, visit);
  }

  /** A room's QR code holds the link "#play/join/482719". */
  function followInvitation() {
    const code = location.hash.match(/^#play\/join\/(\d+)$/)?.[1];
    if (!code) return false;
    history.replaceState(null, "", "#play");
    if (code === loadTicket()?.code) enter(loadTicket());
    else join(familyLanguage(), code);
    return true;
  }

  /** The Decks view leads here by the link "#play/deck/KEY". */
  function followDeck() {
    const key = location.hash.match(/^#play\/deck\/(.+)$/)?.[1];
    if (!key) return false;
    history.replaceState(null, "", "#play");
    home({ wanted: key });
    return true;
  }

  function carryOn() {
    const [saved, ticket] = [loadGame(), loadTicket()];
    if (ticket && !ticket.away) enter(ticket);
    else if (saved && !saved.closed) play(saved);
    else home();
  }

  await Promise.all(STYLES.map((name) => loadStyles(new URL(name, import.meta.url))));
  guardTaps(root);
  if (!followInvitation() && !followDeck()) carryOn();
  const mounted = new AbortController();
  addEventListener("hashchange", followInvitation, { signal: mounted.signal });
  // Two tabs must not both move the bots, so the one that falls behind steps back.
  onChangeElsewhere(() => playing instanceof LocalMatch && home(), mounted.signal);
  return () => {
    mounted.abort();
    leave();
  };
}
