import type { Refused } from '../call.ts';
import type { Audience } from '../contract/app.ts';
import type { Control, Line } from '../contract/view.ts';
import type { Action } from '../controls.ts';
import type { Settings } from '../players/player.ts';
import type { Game } from './game.ts';

/** A question to answer before an action goes ahead. */
export interface Caution {
  readonly question: string;
  readonly yes: string;
}

/** A game with its house rules. */
export interface Seated {
  readonly game: Game;
  readonly settings: Settings;
  /** Typed moves may use only the cards that show now, so that guessing is no way to peek. */
  readonly ranked?: boolean;
  objection?(action: Action): Refused | Caution | undefined;
}

/** The words and buttons that casual, daily and table games each put around a board. */
export interface Frame {
  readonly audience: Audience;
  /** The picture's caption. */
  readonly title: string;
  readonly moveCount: number;
  /** The lines above the board, which give the result once there is one. */
  readonly lines: readonly Line[];
  readonly banner: string;
  /** Makes a button that acts on this revision of the game. */
  readonly control: (label: string, action: string) => Control;
  readonly buttons: {
    /** Ends the last row. */
    readonly trailing: readonly Control[];
    /** Behind More. */
    readonly menu: readonly Control[];
    /** Offered beside the moves. */
    readonly beside: readonly Control[];
    readonly stuck: readonly Control[];
    readonly over: readonly Control[];
  };
  /** What a superseded board shrinks to. */
  readonly collapsed: Line;
  /** Told privately to someone whose click came too late. By default the board says it. */
  readonly tooLate?: Line;
}

export interface Sitting {
  readonly game: Game;
  readonly settings: Settings;
  readonly frame: Frame;
}

export interface Step<Result> {
  /** Left out, the game stays as it is. */
  readonly game?: Game;
  /** The caller did not really play, so the game that they last touched stays as it was. */
  readonly passive?: boolean;
  readonly result: Result;
}

/** Where one game is kept. Play is the same everywhere, and goes through this. */
export interface Seat {
  /**
   * Changes the game atomically, along with whatever must change with it, and makes it the game
   * that the caller last touched. `decide` must be pure. Undefined if there is no game.
   */
  update<Result>(
    decide: (seated: Seated) => Step<Result>,
  ): Promise<{ sitting: Sitting; result: Result } | undefined>;
  /** Reads the game and changes nothing. */
  peek(): Promise<Seated | undefined>;
  /** The answer when there is no game. */
  readonly empty: Refused;
  /** Called when a private board was delivered in another channel. */
  movedTo?(channel: string): Promise<void>;
}
