import type { Move } from '../engine/board.ts';
import type { Position } from '../engine/position.ts';
import type { RulesName } from '../engine/rules.ts';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/**
 * A win as a player clicks it. Start by settling the position, then play each move and settle
 * again. Every move is one of the engine's `choices`, and no position comes twice.
 */
export type Clicks = readonly Move[];

export type Verdict =
  { readonly verdict: 'won'; readonly clicks: Clicks } | { readonly verdict: 'lost' | 'unknown' };

export interface DealOrder {
  readonly rules: RulesName;
  /** Left out, any winnable deal will do. */
  readonly difficulty?: Difficulty;
  /** Deal numbers are tried upwards from here. */
  readonly from: bigint;
}

export interface WinnableDeal {
  readonly number: bigint;
  readonly clicks: Clicks;
  readonly difficulty: Difficulty;
}

/** Where a game went wrong, as indexes into the positions that it passed through. */
export interface Diagnosis {
  /** The last position proved winnable, and the way to win it. */
  readonly lastWinnable?: { readonly index: number; readonly clicks: Clicks };
  /** The first position proved lost. Any between the two are undecided. */
  readonly firstLost?: number;
}

/**
 * Solving, off the main thread. No method rejects: a crashed or overloaded worker gives the same
 * answer as a search that ran out of nodes.
 */
export interface Solver {
  solve(position: Position, rules: RulesName): Promise<Verdict>;
  findDeal(order: DealOrder): Promise<WinnableDeal | undefined>;
  /** `positions` are a game's, in order, each reached from the one before. */
  diagnose(positions: readonly Position[], rules: RulesName): Promise<Diagnosis>;
  close(): Promise<void>;
}
