import type {
  Chance,
  Choice,
  Correction,
  Flaw,
  Mistake,
  RatedMove,
  Reason,
  UnluckyCard,
} from '../coach/contract.ts';
import type { Move } from '../engine/board.ts';
import type { Card } from '../engine/cards.ts';
import type { History } from '../engine/history.ts';
import type { Position } from '../engine/position.ts';
import type { RulesName } from '../engine/rules.ts';

export * from '../coach/contract.ts';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/**
 * A win as a player clicks it. Start by settling the position, then play each move and settle
 * again. Every move is one of the engine's `choices`, and no position comes twice.
 */
export type Clicks = readonly Move[];

export type Verdict =
  { readonly verdict: 'won'; readonly clicks: Clicks } | { readonly verdict: 'lost' | 'unknown' };

/** Casual deals are drawn from 1 to this: short enough to read out, and too many to meet twice. */
export const SHORT_DEALS = 99_000_000n;

export interface DealOrder {
  readonly rules: RulesName;
  /** Left out, any fair deal will do. */
  readonly difficulty?: Difficulty;
  /**
   * A random number, from which deals are tried upwards. Up to `SHORT_DEALS`, a pool that keeps a
   * stock may answer with a deal that it found earlier, from a random number of its own. A longer
   * number, such as a daily's secret one, is always searched from.
   */
  readonly from: bigint;
}

/** A fair deal: one that the coach wins blind. All of it follows from the number and the rules. */
export interface WinnableDeal {
  readonly number: bigint;
  /** The coach's own line. Its length is par: the engine counts just these moves. */
  readonly clicks: Clicks;
  /** How seldom a simple player wins it too. */
  readonly difficulty: Difficulty;
}

export type RatedDeal = WinnableDeal | 'coach-loses';

/** A known win, as text to store with a game: a position, and the clicks from there. */
export interface Plan {
  readonly from: string;
  readonly clicks: string;
}

export interface HintRequest {
  readonly position: Position;
  readonly rules: RulesName;
  /** The plan from the last hint, or else the deal's own line. One that does not fit is ignored. */
  readonly plan?: Plan;
}

export interface WinningHint {
  readonly verdict: 'won';
  /** With automatic moves off, it may be one of those. */
  readonly move: Move;
  readonly reason: Reason;
  /** The coach's own move could not be shown to win with these cards, so this is another. */
  readonly peeked: boolean;
  /** Store it and send it with the next request: then following hints always wins. */
  readonly plan: Plan;
}

export type Hint = WinningHint | { readonly verdict: 'lost' | 'unknown' };

/** Where a game went wrong, as indexes into the positions that it passed through. */
export interface Diagnosis {
  /** The last position proved winnable, and a way to win it. */
  readonly lastWinnable?: { readonly index: number; readonly clicks: Clicks };
  /** The first position proved lost. Any between the two are undecided. */
  readonly firstLost?: number;
}

export interface ReviewRequest {
  /** It is reviewed up to its cursor. */
  readonly history: History;
  /** Whether the face-down cards may be used. If not, the answer gives nothing away about them. */
  readonly peek: boolean;
  /** Indexes into `history.turns` of moves that were hinted or played out. They are not judged. */
  readonly helped?: readonly number[];
}

/** A sound move that lost the game because of where the face-down cards lay. Only with `peek`. */
export interface Punished {
  readonly kind: 'punished';
  readonly index: number;
  readonly played: Move;
  /** The coach's chances before and after the move, which differ by little or nothing. */
  readonly before: Chance;
  readonly after: Chance;
  /** A move that would have won with these cards. */
  readonly better: Move;
  /** What that move achieves. */
  readonly reason: Reason;
  /** `better` and what follows in that win, until a card turns. Play each with automatic moves on. */
  readonly line: readonly Move[];
  /** Any cards that the move played turned. */
  readonly cards: readonly Card[];
}

/** A move that gave some chance away, but cannot be called a mistake. */
export interface Slip extends Choice, Correction {
  readonly kind: 'slip';
}

export type KeyMoment = Mistake | UnluckyCard | Punished;

/** Indexes are into `moments(history)`. */
export interface Review {
  /** One for each moment, from the opening to the cursor. */
  readonly chances: readonly Chance[];
  /** For each move, the chance that it left before any card was turned. */
  readonly kept: readonly Chance[];
  /** For each moment, up to three moves, best first. They rest on the visible board alone. */
  readonly bestMoves: readonly (readonly RatedMove[])[];
  /** A whole number from 0 to 100. Absent if the player never had a choice that mattered. */
  readonly accuracy?: number;
  /** No move gave away more than the coach's margin of error, or the last of the chance. */
  readonly isSound: boolean;
  /** The choices that cost accuracy but are not among the moments below, costliest first. */
  readonly slips: readonly Choice[];
  /** Where no moment is a mistake: the costliest three of those, if they cost enough to notice. */
  readonly explainedSlips?: readonly Slip[];
  /** Up to three, in the order played. If one of a game's moments lost it, that one is kept. */
  readonly moments: readonly KeyMoment[];
  /**
   * Only with `peek`. `firstLost` is 0 if the deal could never be won. If it is one more than
   * `lastWinnable.index`, the move played from there lost the game.
   */
  readonly hindsight?: Diagnosis;
  /** Only with `peek`: what that losing move spoiled, if one thing stands out. */
  readonly cause?: Flaw;
  /** Only with `peek`: the win from `hindsight.lastWinnable`, as far as a mistake's `line` goes. */
  readonly winningLine?: readonly Move[];
}

/** What the coach played for a player. Play each move with automatic moves on. */
export interface PlayedOut {
  readonly moves: readonly Move[];
  /** If not, the coach's chance dropped, and it hands the game back. */
  readonly isWon: boolean;
}

/** The lengths of puzzle that can be found in reasonable time. */
export const PUZZLE_MOVES = { min: 2, max: 8 } as const;

/**
 * "Turn a card in N moves", under Yukon's rules, as plain JSON. Automatic moves are on and are not
 * counted. Any line that turns a card in that many moves solves it, and none can in fewer.
 */
export interface Puzzle {
  /** In the engine's notation, with no automatic move left to make. */
  readonly position: string;
  readonly moves: number;
  /** The coach's own solution, such as `['JS>5', '3D>F', '5C>1']`. */
  readonly line: readonly string[];
  /** Where that solution turns a card, from 0. */
  readonly column: number;
  /** An estimate of how hard it is, on the scale of players' ratings. */
  readonly rating: number;
}

export interface PuzzleOrder {
  readonly rating: number;
  /** A long random number, from which deals are tried upwards. A pool's stock has its own. */
  readonly from: bigint;
}

export interface PuzzleSetOrder extends Pick<PuzzleOrder, 'from'> {
  /** The number of moves in each puzzle. */
  readonly lengths: readonly number[];
}

/**
 * The solver and the coach, off the main thread. No method rejects: a crashed or overloaded worker
 * gives undefined, or the same answer as a search that ran out of nodes.
 *
 * `asker` is any text that names the player who is waiting, such as the key of their record.
 * Askers take turns, one job each, so nobody can crowd out the rest. Scheduled work gives none.
 */
export interface Solver {
  /** Sees every card, and finds a short win. */
  solve(position: Position, rules: RulesName, asker?: string): Promise<Verdict>;
  findDeal(order: DealOrder, asker?: string): Promise<WinnableDeal | undefined>;
  /** What `findDeal` would say of this number. A deal that the coach loses has no par. */
  rateDeal(number: bigint, rules: RulesName, asker?: string): Promise<RatedDeal | undefined>;
  /** A position that is on the request's plan gets a hint even if no worker is free. */
  hint(request: HintRequest, asker?: string): Promise<Hint>;
  review(request: ReviewRequest, asker?: string): Promise<Review | undefined>;
  /** A review's accuracy alone, unless it rests on too few choices. It never peeks, and is cheap. */
  accuracy(
    history: History,
    asker?: string,
    helped?: readonly number[],
  ): Promise<number | undefined>;
  /** For a board that `canPlayOut` allows. The coach is shown only the visible cards. */
  playOut(position: Position, rules: RulesName, asker?: string): Promise<PlayedOut | undefined>;
  /** `positions` are a game's, in order, each reached from the one before. */
  diagnose(positions: readonly Position[], rules: RulesName, asker?: string): Promise<Diagnosis>;
  /** As near the rating as can be had quickly. A pool gives no asker the same puzzle twice. */
  findPuzzle(order: PuzzleOrder, asker?: string): Promise<Puzzle | undefined>;
  /** One for each length, in that order. Each is from a deal of its own, and given to nobody else. */
  findPuzzles(order: PuzzleSetOrder, asker?: string): Promise<Puzzle[] | undefined>;
  close(): Promise<void>;
}
