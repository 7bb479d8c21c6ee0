import { type Board, isWon } from '../../engine/board.ts';
import type { Card } from '../../engine/cards.ts';
import { type Moment, moments } from '../../engine/history.ts';
import { visible } from '../../engine/position.ts';
import type { Chance, Choice, Diagnosis, Flaw, RatedMove, Review } from '../../solver/contract.ts';
import { type Context, solverQueue } from '../core/context.ts';
import type { Game } from '../core/stored-game.ts';
import { isComplete } from './game.ts';
import { betterLineOf, chooseMoments, type ChosenMoment } from './review-moments.ts';
import { type Snapshot, snapshotOf } from './snapshot.ts';

/** `index` is what `review` and `rewind` take as `at`. */
export type ReviewMoment = ChosenMoment & {
  /** Before the move. */
  readonly board: Board;
  /** Of the move, from 1. It leads from `chances[number - 1]` to `chances[number]`. */
  readonly number: number;
  /** The cards that the move turned, and the chance once they had. */
  readonly sequel: { readonly turned: readonly Card[]; readonly chance: Chance };
  /** For Show me: the board after each move of the better line. Empty if it may not be shown. */
  readonly betterLine: readonly Snapshot[];
  /** The face-down cards show that the game was lost by then. */
  readonly wasLost: boolean;
  /** What this move spoiled, if it is the one that lost the game. */
  readonly cause?: Flaw;
};

/** A board that the game passed through, and what could be done on it. */
export interface ReviewStep {
  readonly index: number;
  readonly board: Board;
  /** With the chance that it left before any card turned. Absent at the end. */
  readonly played?: RatedMove;
  /** The cards that the move turned. */
  readonly turned: readonly Card[];
  /** The coach played it, or a hint named it. */
  readonly wasHelped: boolean;
  /** Up to three, best first. */
  readonly best: readonly RatedMove[];
  /** The face-down cards show that the game was lost by then. */
  readonly wasLost: boolean;
  readonly canPlayOn: boolean;
}

/** How the game stood, given the face-down cards. */
export type Hindsight =
  /** `secret`: those cards may not be used yet. */
  | { readonly found: 'won' | 'secret' | 'lost-from-start' | 'still-winnable' | 'undecided' }
  /** `lost-by`: it was lost after that move, and perhaps sooner. */
  | { readonly found: 'lost-at' | 'lost-by'; readonly move: number };

/** A review in the terms of the board: moves are counted as the player sees them counted. */
export interface GameReview {
  /** At the deal, and then after each move. */
  readonly chances: readonly Chance[];
  /** From 0 to 100. Absent if the player never had a choice that mattered. */
  readonly accuracy?: number;
  /** No move gave away more than the coach's margin of error, or the last of the chance. */
  readonly isSound: boolean;
  /** The moves that cost accuracy but are not among the moments, costliest first. */
  readonly slips: readonly (Choice & { readonly number: number })[];
  readonly hindsight: Hindsight;
  /** Up to three, in the order played. */
  readonly moments: readonly ReviewMoment[];
  /** One for each of `chances`. */
  readonly steps: readonly ReviewStep[];
  /** The game has been won, so playing on changes no result. */
  readonly isPractice: boolean;
}

/** Undefined if the solver is too busy. `allowsFullHelp` is the house rule of that name. */
export async function requestReview(
  context: Context,
  game: Game,
  allowsFullHelp: boolean,
): Promise<GameReview | undefined> {
  const { history, helped } = game;
  // A won game has shown all its cards.
  const peek = allowsFullHelp && !isComplete(game);
  const found = await context.solver.review({ history, peek, helped }, solverQueue(context));
  return found && reviewOf(game, found, allowsFullHelp);
}

function reviewOf(game: Game, review: Review, allowsFullHelp: boolean): GameReview {
  const all = moments(game.history);
  const { accuracy, isSound, hindsight } = review;
  // A move that would have been automatic has no number, and was nobody's choice.
  const isCounted = (index: number): boolean => all[index + 1]?.moveCount !== all[index]?.moveCount;
  const verdict = hindsight ? hindsightOf(all, hindsight) : ({ found: 'secret' } as const);
  const wasLost = (index: number): boolean => index >= (hindsight?.firstLost ?? Infinity);
  const stepAt = ({ position }: Moment, index: number): ReviewStep => {
    const next = all[index + 1];
    const { move, turned = [] } = (next && snapshotOf(next).last) ?? {};
    return {
      index,
      board: visible(position),
      played: move && { move, chance: review.kept[index] ?? 0 },
      turned,
      wasHelped: move !== undefined && game.helped?.includes(index) === true,
      best: review.bestMoves[index] ?? [],
      wasLost: wasLost(index),
      canPlayOn: allowsFullHelp && !wasLost(index) && !isWon(position.home),
    };
  };
  const steps = all.map(stepAt).filter(({ index }) => isCounted(index));
  return {
    chances: review.chances.filter((_, index) => isCounted(index)),
    accuracy,
    isSound,
    slips: review.slips.map((slip) => ({ ...slip, number: all[slip.index + 1]?.moveCount ?? 0 })),
    hindsight: isComplete(game) ? { found: 'won' } : verdict,
    moments: chooseMoments(game.history, review).flatMap((moment) => {
      const { index } = moment;
      const at = steps.findIndex((step) => step.index === index);
      const step = steps[at];
      if (!step) return [];
      return {
        ...moment,
        board: step.board,
        number: at + 1,
        sequel: { turned: step.turned, chance: review.chances[index + 1] ?? 0 },
        // The line ends by turning a card, which the player may never have seen.
        betterLine: allowsFullHelp ? betterLineOf(game.history, review, moment) : [],
        wasLost: step.wasLost,
        cause: index === hindsight?.lastWinnable?.index ? review.cause : undefined,
      };
    }),
    steps,
    isPractice: isComplete(game) || game.practice !== undefined,
  };
}

/** The one asked for, or else the one at which the game was lost, or else the first. Slips come last. */
export function momentOnShow(review: GameReview, at?: number): ReviewMoment | undefined {
  const { moments: all, hindsight } = review;
  return (
    all.find(({ index }) => index === at) ??
    all.find(({ number }) => hindsight.found === 'lost-at' && number === hindsight.move) ??
    all.find(({ kind }) => kind !== 'slip') ??
    all[0]
  );
}

function hindsightOf(all: readonly Moment[], { lastWinnable, firstLost }: Diagnosis): Hindsight {
  if (lastWinnable?.index === all.length - 1) return { found: 'still-winnable' };
  if (firstLost === undefined) return { found: 'undecided' };
  const move = all[firstLost]?.moveCount ?? 0;
  if (move === 0) return { found: 'lost-from-start' };
  return { found: lastWinnable?.index === firstLost - 1 ? 'lost-at' : 'lost-by', move };
}
