import type { Game } from '../records/game.ts';
import type { GameEvent, Objection } from './codes.ts';
import type { HouseRules, Ruling } from './referee.ts';

/** Pure, since a store may call it several times. */
export type Decide = (game: Game, house: HouseRules) => Ruling;

export interface Saved<Outcome> {
  /** With its face-down cards, for the solver alone. */
  readonly game: Game;
  readonly ruling: Ruling;
  readonly outcome: Outcome;
}

/** Knows where one game is stored, and its house rules. Each kind of game has one. */
export interface Keeper<Outcome> {
  /**
   * Saves what `decide` rules, atomically with whatever changes along with the game, and makes it
   * the game that the caller last touched. An objection if there is no such game.
   */
  play(decide: Decide): Promise<Saved<Outcome> | Objection>;
  /** Writes nothing. */
  read(): Promise<Outcome | Objection>;
}

/** For showing a game: it counts as touched, and stays as it is. */
export const UNCHANGED: Ruling = { kind: 'done', events: [] };

export function eventsOf(ruling: Ruling): readonly GameEvent[] {
  return ruling.kind === 'done' ? ruling.events : [];
}

export function changedGame(ruling: Ruling): Game | undefined {
  return 'game' in ruling ? ruling.game : undefined;
}
