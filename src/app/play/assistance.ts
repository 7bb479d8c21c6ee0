import type { Move } from '../../engine/board.ts';
import { MAX_TURNS, moments, play, present, seek } from '../../engine/history.ts';
import { formatLine } from '../../engine/notation.ts';
import { RULES } from '../../engine/rules.ts';
import type { Plan } from '../../solver/contract.ts';
import { type Guide, guideOf, planOf } from '../../solver/plan.ts';
import { canPlayOut } from '../../solver/play-out.ts';
import { type Context, solverQueue } from '../core/context.ts';
import type { Game } from '../core/stored-game.ts';
import { boardOf, isComplete, isOver } from './game.ts';
import type { Effect } from './moves.ts';
import type { HouseRules } from './referee.ts';
import { requestReview } from './review.ts';

/** An action that is too slow for the referee. */
export type Inquiry =
  | { readonly verb: 'hint' | 'rewind' | 'play-out' }
  | {
      readonly verb: 'review';
      readonly at?: number;
      readonly showsLine?: boolean;
      readonly allowsFullHelp: boolean;
    };

/** Gives `changes` only if the game must be written. It changes nothing by itself. */
export async function consultSolver(
  context: Context,
  inquiry: Inquiry,
  game: Game,
): Promise<Effect> {
  if (inquiry.verb !== 'review')
    return { hint, rewind, 'play-out': playOut }[inquiry.verb](context, game);
  const { at, showsLine, allowsFullHelp } = inquiry;
  const review = await requestReview(context, game, allowsFullHelp);
  // Without a review, the game is not marked as assisted.
  if (!review) return { events: [{ code: 'no-review' }] };
  const changes = game.assisted || isComplete(game) ? undefined : { assisted: true };
  return { changes, events: [{ code: 'reviewed', review, at, showsLine }] };
}

/** Play on from here: back to a moment that a review has shown. After a win, it is practice. */
export function playOnFrom(game: Game, at: number): Effect {
  if (isComplete(game)) {
    const practice = seek(game.history, Math.min(at, game.history.cursor - 1));
    return { changes: { practice }, events: [{ code: 'practice-began' }] };
  }
  const { changes, moves } = backTo(game, Math.min(at, game.history.cursor));
  return { changes, events: moves > 0 ? [{ code: 'went-back', moves }] : [] };
}

/** It rests on the visible board alone, so the offer tells nothing of the face-down cards. */
export function offersPlayOut(game: Game, { allowsFullHelp }: HouseRules): boolean {
  if (!allowsFullHelp || isOver(game) || game.history.cursor >= MAX_TURNS) return false;
  return canPlayOut(boardOf(game), RULES[game.history.rules]);
}

async function playOut(context: Context, game: Game): Promise<Effect> {
  const { rules, cursor } = game.history;
  const before = present(game.history);
  const found = await context.solver.playOut(before.position, rules, solverQueue(context));
  const moves = found?.moves.slice(0, MAX_TURNS - cursor) ?? [];
  if (moves.length === 0) return { events: [{ code: 'no-play-out' }] };
  const history = moves.reduce((sofar, move) => play(sofar, move, true), game.history);
  const count = present(history).moveCount - before.moveCount;
  return {
    changes: { history },
    events: [
      { code: 'played', moves },
      { code: 'played-out', moves: count, isWon: isComplete({ ...game, history }) },
    ],
  };
}

async function hint(context: Context, game: Game): Promise<Effect> {
  const { history, assisted } = game;
  const known = winningMoves(game, game.plan);
  const request = { position: present(history).position, rules: history.rules };
  const answer = await context.solver.hint(
    known ? { ...request, plan: game.plan } : request,
    solverQueue(context),
  );
  if (answer.verdict !== 'won') {
    const { verdict } = answer;
    const changes = verdict === 'lost' && !assisted ? { assisted: true } : undefined;
    return verdict === 'lost' && (await wasLostFromStart(context, game))
      ? { changes, events: [{ code: 'no-rewind', lostFromStart: true }] }
      : { changes, events: [{ code: 'no-hint', verdict, canRewind: history.cursor > 0 }] };
  }
  const { move, reason, peeked, plan } = answer;
  // Keeping to a stored plan is what makes one hint follow on from the last.
  const isSamePlan = known && formatLine(known) === formatLine(winningMoves(game, plan) ?? []);
  // Practice has no accuracy, so its hints need no record.
  const hinted = game.practice
    ? game.hinted
    : formatLine([move, ...(reason.followUp?.moves ?? [])]);
  const hasNothingToSave = isSamePlan && assisted && hinted === game.hinted;
  return {
    changes: hasNothingToSave ? undefined : { plan, hinted, assisted: true },
    events: [{ code: 'hint', move, reason, peeked }],
  };
}

/** For a game that is lost where it stands. One with a plan could once be won. */
async function wasLostFromStart(context: Context, { history, plan }: Game): Promise<boolean> {
  if (history.cursor === 0) return true;
  if (plan) return false;
  const { position } = present(seek(history, 0));
  const { firstLost } = await context.solver.diagnose(
    [position],
    history.rules,
    solverQueue(context),
  );
  return firstLost === 0;
}

async function rewind(context: Context, game: Game): Promise<Effect> {
  const positions = moments(game.history).map(({ position }) => position);
  // What the stored plan proves needs no search, and still holds if the solver is busy.
  const proven = positions.findLastIndex(guideFor(game, game.plan));
  const open = positions.slice(proven + 1);
  const { lastWinnable, firstLost } =
    open.length > 0
      ? await context.solver.diagnose(open, game.history.rules, solverQueue(context))
      : {};

  const index = lastWinnable ? proven + 1 + lastWinnable.index : proven;
  const position = positions[index];
  if (!position) {
    const changes = firstLost === undefined || game.assisted ? undefined : { assisted: true };
    return { changes, events: [{ code: 'no-rewind', lostFromStart: firstLost === 0 }] };
  }
  const plan = lastWinnable ? planOf(position, lastWinnable.clicks) : game.plan;
  const { changes, moves } = backTo(game, index);
  return { changes: { ...changes, plan }, events: [{ code: 'rewound', moves }] };
}

function backTo(game: Game, index: number): Pick<Effect, 'changes'> & { moves: number } {
  const history = seek(game.history, index);
  const moves = present(game.history).moveCount - present(history).moveCount;
  return { changes: { history, assisted: true, gaveUp: false }, moves };
}

/** The moves that win from where the game stands, if that is on the plan. */
function winningMoves(game: Game, plan: Plan | undefined): readonly Move[] | undefined {
  return guideFor(game, plan)(present(game.history).position);
}

function guideFor({ history }: Game, plan: Plan | undefined): Guide {
  try {
    return guideOf(plan, RULES[history.rules]);
  } catch {
    // A damaged plan is no plan: the solver can make another.
    return () => undefined;
  }
}
