// Names for the page's JSDoc comments. Only the type checker reads this file. `npm run types`
// generates the service's types from docs/openapi.json, so a renamed field fails the check.

type Routes = import("../../build/openapi").paths;
type Api = import("../../build/openapi").components["schemas"];

type Json<T> = { content: { "application/json": T } };
/** The JSON that a route answers with. */
type Answer<P extends keyof Routes, M extends "get" | "post"> = Routes[P][M] extends {
  responses: { 200: Json<infer T> } | { 201: Json<infer T> };
}
  ? T
  : never;
/** The JSON that a route takes. The generator makes fields with defaults required, hence `Partial`. */
type Question<P extends keyof Routes> = Routes[P]["post"] extends { requestBody: Json<infer T> } ? Partial<T> : never;

/** What `h` takes. A handler for an event that the browser knows gets that event's type. */
type Attributes = {
  [Name in keyof HTMLElementEventMap as `on${Name}`]?: (event: HTMLElementEventMap[Name]) => unknown;
} & { style?: Record<string, string | number>; [name: string]: unknown };
type Child = Node | string | number | boolean | null | undefined | Child[];

type ClassWork = import("./views/check/class-work.js").ClassWork;
type KeptClass = import("./views/check/kept.js").KeptClass;
type Desk = import("./views/check/index.js").Desk;
type Parts = import("./views/check/steady.js").Parts;

/** A deck of the user's own, and its pictures' images by their ids. */
type OwnDeck = { deck: Answer<"/v1/decks/read/file", "post">; images: Map<string, Blob> };

type Game = "sentences" | "syllables";
type English = typeof import("./views/play/texts/en.js").default;
/** Every language has all that English has, except for the rules of the sentence game, which is English only. */
type Texts = Omit<English, "rules"> & { rules: Pick<English["rules"], "syllables"> };
type View = Api["SentenceView"] | Api["SyllableView"];
type GameEvent = View["events"][number];
type Move = Api["SentenceMoveRequest" | "SyllableMoveRequest"]["move"];
/** A move as a screen makes it: the match fills in the seat. */
type SeatlessMove<M = Move> = M extends Move ? Pick<M, "type"> & Partial<M> : never;
type MatchOf<V extends View> = import("./views/play/match.js").Match<V> & Controls;
type AnyMatch = MatchOf<View>;
type SentenceMatch = MatchOf<Api["SentenceView"]>;
type SyllableMatch = MatchOf<Api["SyllableView"]>;

/** What a screen may ask of a match. */
interface Controls {
  /** A player's unfinished move, which outlasts a reload but not the turn. */
  draft: Draft | null;
  readonly canHurry: boolean;
  /** Whether the players may overrule the judge at all. */
  readonly canAskTable: boolean;
  /** A second move, while the first is on its way, does nothing. */
  move(move: SeatlessMove): void;
  /** Turn a token. No error is shown if someone else was quicker. */
  race(move: Api["TurnToken"]): void;
  overrule(decision: { verdict: "valid" | "invalid"; spaces?: number }): void;
  /** Hold the bots while the table thinks, or let them go on. */
  hold(held: boolean): void;
  /** The image of a picture in the players' own deck, or null if it has none. */
  image(picture: string): Promise<Blob | null>;
  /** Skip a bot's pause. */
  hurry(): void;
}

/** A person's level is null. */
type Seat = { name: string; level: Api["BotRequest"]["level"] | null };
/** A sentence that is being laid, a word that is being clapped, or a secret number that has been seen. */
type Draft = { row?: number[]; words?: Record<number, string>; word?: string; claps?: number; looked?: boolean };
/** What the browser keeps. Every later release must be able to open it. */
type SavedGame = Omit<Api["SentenceStep"], "events"> & {
  format: 1;
  game: Game;
  language: Api["SyllableView"]["language"];
  seats: Seat[];
  draft: Draft | null;
  /** A served deck's name, or the key of one that this browser keeps. */
  deck?: string;
  /** The players have left the final scores behind. */
  closed?: boolean;
};

type Room = Api["RoomView"];
/** A seat in a room, as the browser keeps it. `away` says that a reload should not lead back there. */
type Ticket = Pick<Api["Ticket"], "code" | "token"> & {
  language: Room["language"];
  away?: boolean;
  kept?: { round: number; seen: number; draft: Draft | null };
};

/** What the lobby and the game share, for as long as a player is in a room. */
interface Visit {
  /** The room as it is shown. */
  room: Room;
  text: Texts;
  connection: import("./views/play/room/connection.js").Connection;
  element: HTMLElement;
  /** Call one of the room's routes, and say so if it fails. */
  act(path: string, body: object): Promise<void>;
  /** The same, for a call that gives up the seat. */
  depart(path: string, body: object): Promise<void>;
  onHome(): void;
}

/** The lobby, or one game. */
interface RoomScene {
  element: HTMLElement;
  take(room: Room): unknown;
  stop(): void;
}

/** The part of the page that differs between the games. */
interface GameScreen<V extends View = View> {
  draw(stage: HTMLElement, events: GameEvent[]): unknown;
  /** Act out what has happened, before the view that follows it is drawn. */
  replay(events: GameEvent[]): Promise<void>;
  /** The milliseconds that a bot waits before it moves. */
  pause(seat: number): number;
  standing(player: V["players"][number]): Child;
  prize(): Child;
}

/** What a match tells of its progress. */
interface Display extends Pick<GameScreen, "replay" | "pause"> {
  show(events: GameEvent[]): unknown;
  busy(flag: boolean): unknown;
  fail(error: import("./shared/api.js").ApiError, retry: (() => void) | null): unknown;
}
