import type { Transaction } from '../../store/transaction.ts';
import type { Game } from '../records/game.ts';
import type { Caller } from '../services.ts';
import type { GameEvent, Objection } from './codes.ts';
import type { BasicOutcome } from './outcome.ts';
import type { HouseRules, Ruling } from './referee.ts';

export type Decision = Ruling & {
  /** The turn needs its other call to the store for something else. */
  readonly isBrief?: boolean;
};

export type Decide = (game: Game, house: HouseRules) => Decision;

export interface Turn<Outcome> {
  /** With its face-down cards, for the solver alone. */
  readonly game: Game;
  readonly ruling: Decision;
  readonly outcome: Outcome;
}

/** Knows where one game is stored, and its house rules. Each kind of game has one. */
export interface Keeper<Outcome> {
  /** The records that an ordinary turn reads. Any other costs a further call. */
  readonly keys: readonly string[];
  /**
   * Saves what `decide` rules, and whatever changes along with the game. An objection if there is
   * no such game. Pure, like `decide`, since a transaction may run several times.
   */
  play(records: Transaction, decide: Decide): Turn<Outcome> | Objection;
}

/** For showing a game, which stays as it is. */
export const UNCHANGED: Ruling = { kind: 'done', events: [] };

/** The same in a single call, so a challenge's rival goes unnamed. */
export const GLANCE: Decision = { ...UNCHANGED, isBrief: true };

export function eventsOf(ruling: Ruling): readonly GameEvent[] {
  return ruling.kind === 'done' ? ruling.events : [];
}

export function changedGame(ruling: Ruling): Game | undefined {
  return ruling.kind === 'done' ? ruling.game : undefined;
}

/** Whether the turn may read more than its keeper's keys. A late click may need a new message. */
export function mayReadMore(ruling: Decision): boolean {
  if (ruling.kind !== 'done' || ruling.isBrief) return false;
  return ruling.events.every(({ code }) => code !== 'out-of-date');
}

/** Whether this click moves its game to a DM. Recording the board there takes its second call. */
export function movesToDm(
  caller: Caller,
  { audience, message }: Pick<BasicOutcome, 'audience' | 'message'>,
): boolean {
  const isThere = message?.audience === 'private' && message.channel === caller.place.channel;
  return caller.wouldMoveToDm === true && audience === 'private' && !isThere;
}
