// A game in play, as the screens know it. They are the same whether it is on this device or in a room.

import { TEXTS } from "./texts/index.js";

/** @template {View} V */
export class Match {
  /**
   * What the seat in front of the device sees.
   * @type {V}
   */
  view = null;
  /** @type {Seat[]} */
  seats = [];
  /**
   * The seats that play at this device.
   * @type {number[]}
   */
  people = [];

  /** @param {Pick<SavedGame, "game" | "language">} choices */
  constructor({ game, language }) {
    this.game = game;
    this.language = language;
    /** @type {Texts} */
    this.text = TEXTS[language];
  }

  playsHere(seat) {
    return this.people.includes(seat);
  }

  /** Whether several people look at this screen, so that a secret needs a cover. */
  get isShared() {
    return this.people.length > 1;
  }

  /** Whether the game waits for the person whose view is shown. */
  get isMine() {
    return this.playsHere(this.view.seat) && this.view.waiting_for.includes(this.view.seat);
  }

  /**
   * @template {V["moves"][number]["type"]} T
   * @param {T} type
   */
  offer(type) {
    const offered = this.people.length ? this.view.moves.find((move) => move.type === type) : undefined;
    return /** @type {Extract<V["moves"][number], { type: T }> | undefined} */ (offered);
  }
}

/** What a new game is told beside its players. The sentence game has only one language. */
export const optionsOf = ({ game, deck, language }) => (game === "sentences" ? { deck } : { deck, language });
