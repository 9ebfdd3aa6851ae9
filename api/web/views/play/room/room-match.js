// A game in a room. The service holds it and moves the bots, and this shows each change in its turn.

import { Match } from "../match.js";
import { loadTicket, remember } from "../saved.js";

/**
 * @template {View} V
 * @extends {Match<V>}
 * @implements {Controls}
 */
export class RoomMatch extends Match {
  /** @type {Room} */
  room;
  #connection;
  /** @type {Display} */
  #display;
  #queue = Promise.resolve();
  #jobs = 0;
  #newest = 0;
  #moving = false;
  #stopped = false;
  /** @type {Draft | null} */
  #draft = null;

  /**
   * @param {Room} room
   * @param {import("./connection.js").Connection} connection
   */
  constructor(room, connection) {
    super(room);
    this.room = room;
    this.#connection = connection;
    const kept = loadTicket()?.kept;
    if (kept?.round === room.round && !turnEnded(room.view, kept.seen)) this.#draft = kept.draft;
  }

  /** @param {Display} display */
  open(display) {
    this.#display = display;
  }

  stop() {
    this.#stopped = true;
  }

  /**
   * Show the room, once all that came before it has been acted out.
   * @param {Room} room
   */
  take(room) {
    this.#newest = room.version;
    this.#queue = this.#busyWith(this.#queue.then(() => this.#show(room)).catch(console.error));
    return this.#queue;
  }

  get canHurry() {
    const { seat, vote, players } = this.room;
    return seat === 0 && vote?.result !== null && this.view.waiting_for.every((each) => players[each].bot);
  }

  get canAskTable() {
    return this.room.overruling !== "off";
  }

  get draft() {
    return this.#draft;
  }

  set draft(draft) {
    this.#draft = draft;
    const ticket = loadTicket();
    const kept = { round: this.room.round, seen: this.view.event_count, draft };
    if (ticket?.code === this.room.code) remember("room", { ...ticket, kept });
  }

  /** @param {SeatlessMove | { type: "vote", agree: boolean }} move */
  move(move) {
    if (this.#moving) return;
    this.#moving = true;
    this.#busyWith(this.#send(move).finally(() => (this.#moving = false)));
  }

  race(move) {
    const body = { id: `${Math.random()}`, move, seen: this.view.event_count };
    // It is not sent again: by then, the race would be over.
    this.#busyWith(this.#connection.call("/moves", body).catch(() => {}));
  }

  overrule(decision) {
    this.move({ type: "overrule", ...decision });
  }

  /** The other players would not want to wait, so only a vote holds a room's bots. */
  hold() {}

  image(picture) {
    return this.#connection.image(picture);
  }

  hurry() {
    this.#connection.call("/hurry", {}).catch(() => {}); // The bot will move by itself.
  }

  async #busyWith(job) {
    this.#jobs += 1;
    this.#display.busy(true);
    await job;
    this.#jobs -= 1;
    this.#display.busy(this.#jobs > 0);
  }

  async #send(move) {
    const { version } = this.room;
    try {
      await this.#connection.deliver(move, this.view.event_count);
    } catch (error) {
      // A tap that came too late needs no message: the screen is about to say what happened instead.
      await this.#connection.call("").catch(() => {});
      if (!this.#stopped && this.#newest === version) this.#display.fail(error, null);
    }
    await this.#queue;
  }

  /** @param {Room} room */
  async #show(room) {
    const before = this.view;
    const view = /** @type {V} */ (room.view);
    const events = before ? view.events.filter((event) => event.number > before.event_count) : [];
    if (events.length && !this.#stopped) await this.#display.replay(events);
    if (this.#stopped) return;
    const seats = room.players.map(({ name, bot }) => ({ name, level: bot }));
    const same = JSON.stringify([view, seats]) === JSON.stringify([before, this.seats]);
    Object.assign(this, { room, view, seats, people: seats[room.seat].level ? [] : [room.seat] });
    if (before && this.#draft && turnEnded(view, before.event_count)) this.draft = null;
    if (!same) this.#display.show(events);
  }
}

/**
 * Whether a new turn has begun, or may have, since the event with the number `seen`.
 * @param {View} view
 */
function turnEnded(view, seen) {
  const since = view.events.filter((event) => event.number > seen);
  return since.length < view.event_count - seen || since.some((event) => event.type === "turn_started");
}
