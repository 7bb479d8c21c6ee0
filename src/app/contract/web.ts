import type { Board, Move } from '../../engine/board.ts';
import type { Card, Suit } from '../../engine/cards.ts';
import type { DeckStyle } from './picture.ts';

// What the live board and the app say to each other. The page knows no rules and no wording, so
// every legal move and every sentence arrives as data.

/** Where the page is served, under `PUBLIC_URL`. */
export const BOARD_PATH = '/play';

/** A line of plain text. A time is in milliseconds since 1970, for the page to show in its zone. */
export type Phrase = readonly (string | { readonly bold: string } | { readonly time: number })[];

/** The game and the revision that the player was looking at. */
export interface Seen {
  readonly game: string;
  readonly revision: number;
}

export interface LegalMove extends Move {
  readonly spoken: string;
  /** Legal but pointless, such as a King's second empty column. A drag plays it; a tap does not. */
  readonly spare?: boolean;
}

/** A button on the page. Its id comes back as the player's choice. */
export interface Offer {
  readonly id: string;
  readonly label: string;
  readonly disabled?: boolean;
  readonly style?: 'primary' | 'danger';
  /** Choosing it twice would do it twice, so it is not sent again after a lost connection. */
  readonly once?: boolean;
}

/** A board, with what a screen reader calls each pile. */
export interface Layout {
  readonly board: Board;
  readonly columnNames: readonly string[];
}

/** Says that a game is won, over or stuck, and offers the ways on. */
export interface Ending {
  readonly kind: 'won' | 'over' | 'stuck';
  readonly headline: string;
  readonly lines: readonly Phrase[];
  readonly offers: readonly Offer[];
}

export interface BoardState extends Layout {
  readonly seen: Seen;
  readonly deck: DeckStyle;
  readonly title: string;
  /** Such as the count of moves. */
  readonly facts: readonly string[];
  /** Which card goes on which, for the help. */
  readonly rule: string;
  /** Shown while there is nothing more pressing to say. */
  readonly status: readonly Phrase[];
  readonly moves: readonly LegalMove[];
  /** A move to point out, such as the next one of a solution. */
  readonly arrow?: Move;
  /** The turn that led here: the cards that moved, in order, and the column that each one left. */
  readonly turn: readonly { readonly card: Card; readonly from: number }[];
  /** The same turn in words. */
  readonly spokenTurn: string;
  readonly tools: Readonly<Record<'undo' | 'redo' | 'hint', Offer>>;
  /** Buttons to show beside the status. */
  readonly prompts: readonly Offer[];
  readonly menu: readonly Offer[];
  readonly ending?: Ending;
}

/** The same words with signs for the eye, and in full for the ear. */
export interface Said {
  readonly text: Phrase;
  readonly spokenText: Phrase;
}

/** What Show me plays: each move, with the board after it. */
export interface BetterLine extends Said {
  readonly turns: readonly (Layout & { readonly move: Move; readonly turn: BoardState['turn'] })[];
}

/** A board that a reviewed game passed through. */
export interface ReviewStep extends Layout, Said {
  readonly title: string;
  /** For a turning point, the name of its pin on the chart. */
  readonly pin?: string;
  readonly played?: Move;
  /** The move that the board points out at first. */
  readonly marked?: Move;
  /** Up to three, best first. */
  readonly best: readonly {
    readonly move: Move;
    readonly label: string;
    readonly spoken: string;
    readonly chance: number;
  }[];
  readonly line?: BetterLine;
  readonly offers: readonly Offer[];
}

export interface Review {
  readonly headline: string;
  readonly summary: Phrase;
  readonly labels: Readonly<Record<'previous' | 'next' | 'best' | 'chart' | 'showMe', string>>;
  /** The chance of winning at the start and after each move, from 0 to 1. */
  readonly chances: readonly number[];
  readonly spokenChart: string;
  /** One for each of `chances`. */
  readonly steps: readonly ReviewStep[];
  /** The index of the step to show first. */
  readonly opensAt: number;
}

/** What the page draws. All but the state belongs to one answer, and is not stored. */
export interface Update {
  readonly state?: BoardState;
  readonly notice?: Phrase;
  /** What a screen reader hears in place of the notice, or of the turn. */
  readonly spokenNotice?: Phrase;
  /** Nothing was done, and the notice says why. */
  readonly refused?: boolean;
  readonly hint?: Move;
  /** Buttons that go with the notice, or that answer the question. */
  readonly offers?: readonly Offer[];
  readonly question?: string;
  readonly review?: Review;
}

/** The page's own fixed words. */
export interface Labels {
  readonly language: string;
  /** Each card in words, by its number. */
  readonly cards: readonly string[];
  /** The same in signs, for a bot that cannot draw the cards. */
  readonly signs: readonly string[];
  readonly noMove: string;
  readonly foundations: Readonly<Record<Suit, string>>;
  readonly offline: string;
  readonly chooseTarget: string;
  readonly waitForConnection: string;
  /** An offer marked `once` had no answer when the connection was lost. */
  readonly interrupted: string;
  readonly more: string;
  readonly close: string;
  readonly cancel: string;
  readonly howToPlay: string;
  readonly help: readonly string[];
  readonly keys: readonly (readonly [keys: string, does: string])[];
}

export type Choice = { readonly move: Move } | { readonly offer: string };

/** The secret from a link's fragment, and the one that an earlier visit was given for it. */
export interface Credentials {
  readonly link?: string;
  readonly session?: string;
}

export interface SessionListener {
  /** The game changed by other hands, or the session may have been ended. Time to `look`. */
  changed(): void;
}

/** The session is over, and this sentence says how to start another. */
export interface Ended {
  readonly ended: string;
}

/** One player's hold on one game. `look` and `act` take turns, and reject if the store fails. */
export interface BoardSession {
  /** Resumes the session after the link has expired. */
  readonly secret: string;
  /** The same for all of one player's sessions in a space. */
  readonly player: string;
  readonly labels: Labels;
  /** Others may be following the game in the chat. */
  readonly isShared: boolean;
  look(): Promise<Update | Ended>;
  act(seen: Seen, choice: Choice): Promise<Update | Ended>;
  /** Brings the chat's board up to date, if this session has left it behind. Never rejects. */
  updateChat(): Promise<void>;
  /** Stops listening, and updates the chat. Never rejects. */
  close(): Promise<void>;
}

export interface LiveBoards {
  /** `locale` is the browser's, for when the player's own is unknown. Rejects if the store fails. */
  open(
    credentials: Credentials,
    locale: string,
    listener: SessionListener,
  ): Promise<BoardSession | Ended>;
  /** Tells other replicas of the last changes. Call it before closing the store. */
  close(): Promise<void>;
}
