// A game on this device. It holds the state, sends moves one at a time, and paces the bots.

import { ApiError, post } from "../../shared/api.js";
import { imageIn } from "./decks.js";
import { Match, optionsOf } from "./match.js";
import { remember } from "./saved.js";
import { spoken } from "./sound.js";

/**
 * Deal a game.
 * @param {Pick<SavedGame, "game" | "language" | "seats"> & { deck: import("./decks.js").DeckOffer, manners: boolean }} choices
 */
export async function deal({ game, language, deck, seats, manners }) {
  const players = seats.map((seat) => seat.name);
  const choice = optionsOf({ game, deck: deck.own ?? deck.key, language });
  const rules = game === "sentences" && { manners };
  const { events, ...step } = await post(`/v1/games/${game}`, { players, ...choice, ...rules });
  /** @type {SavedGame} */
  const saved = { format: 1, game, language: choice.language ?? "en", deck: deck.key, seats, draft: null, ...step };
  remember("game", saved);
  return { saved, events };
}

/**
 * @template {View} V
 * @extends {Match<V>}
 * @implements {Controls}
 */
export class LocalMatch extends Match {
  canHurry = true;
  canAskTable = true;
  #saved;
  /** @type {Display} */
  #display;
  #queue = Promise.resolve();
  #jobs = 0;
  #bots = new Map();
  #stopped = false;
  #moving = false;
  #held = false;
  #unsent = null;

  /** @param {SavedGame} saved */
  constructor(saved) {
    super(saved);
    this.#saved = saved;
    this.seats = saved.seats;
    this.people = [...saved.seats.keys()].filter((seat) => !saved.seats[seat].level);
  }

  /**
   * @param {Display} display
   * @param {GameEvent[]} events
   */
  open(display, events) {
    this.#display = display;
    this.#enqueue(() => this.#refresh(events));
  }

  stop() {
    this.#stopped = true;
    this.#cancelBots();
  }

  get draft() {
    return this.#saved.draft;
  }

  set draft(draft) {
    this.#keep({ draft });
  }

  /** @param {SeatlessMove} move */
  move(move) {
    if (this.#moving) return;
    const { seat } = this.view;
    this.#moving = true;
    this.#enqueue(() => this.#send({ seat, ...move }).finally(() => (this.#moving = false)));
  }

  /**
   * It waits its turn, and lapses if someone else got there first.
   * @param {Api["TurnToken"]} move
   */
  race(move) {
    const { phase, turn } = this.view;
    this.#enqueue(async () => {
      const over = this.view.phase !== phase || this.view.turn !== turn;
      if (!over && "tokens" in this.view && !this.view.tokens[move.token].face_up) await this.#send(move);
    });
  }

  /** It lapses if a bot has moved on since the ruling. */
  overrule(decision) {
    const { event_count: count, seat } = this.view;
    this.#cancelBots();
    this.#enqueue(async () => {
      if (this.view.event_count === count) await this.#send({ seat, type: "overrule", ...decision });
      else await this.#refresh([]);
    });
  }

  hold(held) {
    this.#held = held;
    this.#cancelBots();
    if (this.view) this.#wakeBots((bot) => this.#display.pause(bot));
  }

  image(picture) {
    return imageIn(this.#saved.deck, picture);
  }

  hurry() {
    this.#cancelBots();
    this.#wakeBots(() => 0);
  }

  /**
   * @template {"moves" | "view" | "bot"} P
   * @param {P} path
   */
  #call(path, body) {
    return post(`/v1/games/${this.game}/${path}`, { state: this.#saved.state, ...body });
  }

  #keep(changes) {
    this.#saved = { ...this.#saved, ...changes };
    if (!this.#stopped) remember("game", this.#saved);
  }

  #enqueue(job) {
    this.#jobs += 1;
    this.#display.busy(true);
    this.#queue = this.#queue.then(async () => {
      try {
        if (!this.#stopped) await job();
      } catch (error) {
        this.#fail(error);
      }
      this.#jobs -= 1;
      this.#display.busy(this.#jobs > 0);
    });
  }

  #fail(error) {
    if (!(error instanceof ApiError)) console.error(error);
    if (this.#stopped) return;
    const refused = this.view && [409, 422].includes(error.status);
    // After any other failure the view may be behind the state, so it must be fetched again.
    if (refused) this.#unsent = null;
    const retry = () => this.#enqueue(() => (this.#unsent ? this.#send(this.#unsent) : this.#refresh([])));
    this.#display.fail(error, refused && this.isMine ? null : retry);
  }

  async #send(move) {
    this.#unsent = move;
    const { events, ...step } = await this.#call("moves", { move });
    this.#unsent = null;
    if (this.playsHere(move.seat)) this.#held = false;
    const newTurn = events.some((event) => event.type === "turn_started");
    this.#keep(newTurn ? { ...step, draft: null } : step);
    if (!this.#stopped) await this.#display.replay(events);
    await this.#refresh(events);
  }

  async #refresh(events) {
    const waiting = this.#saved.waiting_for.filter((seat) => this.playsHere(seat));
    const before = this.view;
    const seat = waiting.includes(before?.seat) ? before.seat : (waiting[0] ?? this.people[0] ?? 0);
    this.view = /** @type {V} */ (await this.#call("view", { seat }));
    if (this.#stopped) return;
    this.#display.show(events);
    // In a race each bot keeps its own clock, however fast the others are.
    const racing = this.view.phase === before?.phase && this.view.waiting_for.length > 1;
    if (!racing) this.#cancelBots();
    this.#wakeBots((bot) => this.#display.pause(bot));
  }

  #wakeBots(pause) {
    if (this.#held || this.#stopped) return;
    if (this.view.phase === "unsure" && this.people.length) return; // People decide that.
    for (const seat of this.view.waiting_for) {
      if (this.playsHere(seat) || this.#bots.has(seat)) continue;
      const wait = pause(seat);
      const timer = setTimeout(async () => {
        if (wait) await spoken();
        this.#enqueue(() => this.#bots.get(seat) === timer && this.#moveBot(seat));
      }, wait);
      this.#bots.set(seat, timer);
    }
  }

  async #moveBot(seat) {
    this.#bots.delete(seat);
    if (!this.#saved.waiting_for.includes(seat)) return;
    const { move } = await this.#call("bot", { seat, level: this.seats[seat].level });
    await this.#send(move);
  }

  #cancelBots() {
    for (const timer of this.#bots.values()) clearTimeout(timer);
    this.#bots.clear();
  }
}
