// One seat's line to its room: the calls, and the stream of changes, which mends itself after a break.

import { send } from "../../../shared/api.js";
import { imageFrom } from "../decks.js";
import { wait } from "../parts.js";

const RETRY_PAUSE = 1000;
const LONGEST_CALL = 15_000;
// The service sends something at least every 15 seconds.
const LONGEST_SILENCE = 40_000;

/** Whether the seat is lost for good: the player was removed, or the room is closed. */
export const isFinal = (error) => [401, 404].includes(error.status);

export class Connection {
  #ticket;
  #listener;
  #version = 0;
  #life = new AbortController();

  /**
   * @param {Ticket} ticket
   * @param {{ onRoom(room: Room): void, onLine(up: boolean): void, onEnd(status: number): void }} listener
   */
  constructor(ticket, listener) {
    this.#ticket = ticket;
    this.#listener = listener;
    this.#listen();
  }

  get closed() {
    return this.#life.signal.aborted;
  }

  close() {
    this.#life.abort();
  }

  /** Call one of the room's routes. Without a body, it asks how the room stands. */
  async call(path, body) {
    try {
      const options = { body: JSON.stringify(body), signal: AbortSignal.timeout(LONGEST_CALL) };
      const answer = await this.#send(path, { method: body ? "POST" : "GET", ...options });
      if (answer.status === 200) this.#take(await answer.json());
    } catch (error) {
      if (isFinal(error)) this.#end(error.status);
      throw error;
    }
  }

  /** Send a move until the service answers. Its id makes it count once. */
  async deliver(move, seen) {
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    while (!this.closed) {
      try {
        return await this.call("/moves", { id, move, seen });
      } catch (error) {
        if (error.status && error.status !== 429 && error.status < 502) throw error;
        await wait(RETRY_PAUSE);
      }
    }
  }

  image(picture) {
    return imageFrom(this.#send(`/image?${new URLSearchParams({ picture })}`));
  }

  #send(path, options) {
    const headers = { Authorization: `Bearer ${this.#ticket.token}`, "Content-Type": "application/json" };
    return send(`/v1/rooms/${this.#ticket.code}${path}`, { headers, ...options });
  }

  /** Answers and the stream both bring the room, in any order. */
  #take(room) {
    if (this.closed || room.version <= this.#version) return;
    this.#version = room.version;
    this.#listener.onRoom(room);
  }

  #end(status) {
    if (this.closed) return;
    this.close();
    this.#listener.onEnd(status);
  }

  async #listen() {
    while (!this.closed) {
      await this.#stream().catch((error) => isFinal(error) && this.#end(error.status));
      if (this.closed) return;
      this.#listener.onLine(false);
      await wait(RETRY_PAUSE * (1 + Math.random()));
    }
  }

  /** EventSource cannot send the token in a header, so the events are read by hand. */
  async #stream() {
    const attempt = new AbortController();
    const { signal } = attempt;
    const drop = () => attempt.abort();
    this.#life.signal.addEventListener("abort", drop, { signal });
    addEventListener("offline", drop, { signal });
    let silence = setTimeout(drop, LONGEST_CALL);
    try {
      const answer = await this.#send("/events", { signal });
      const reader = answer.body.pipeThrough(new TextDecoderStream()).getReader();
      let unread = "";
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        clearTimeout(silence);
        silence = setTimeout(drop, LONGEST_SILENCE);
        const blocks = (unread + part.value).split("\n\n");
        unread = blocks.pop();
        for (const block of blocks) this.#read(block);
      }
    } finally {
      clearTimeout(silence);
      drop();
    }
  }

  #read(block) {
    const lines = block.split("\n");
    const data = lines.find((line) => line.startsWith("data: "))?.slice("data: ".length);
    if (!data) return;
    if (lines.includes("event: closed")) return this.#end(JSON.parse(data).status);
    this.#listener.onLine(true);
    this.#take(JSON.parse(data));
  }
}
