import type { Move } from '../../engine/board.ts';
import { moments, present, seek } from '../../engine/history.ts';
import { formatLine } from '../../engine/notation.ts';
import { RULES } from '../../engine/rules.ts';
import type { Plan } from '../../solver/contract.ts';
import { type Guide, guideOf, planOf } from '../../solver/plan.ts';
import { type Context, solverQueue } from '../core/context.ts';
import type { Game } from '../core/stored-game.ts';
import { isComplete } from './game.ts';
import type { Effect } from './moves.ts';
import { reviewOf } from './review.ts';

/** An action that is too slow for the referee. */
export type Inquiry =
  | { readonly verb: 'hint' | 'rewind' }
  | {
      readonly verb: 'review';
      readonly at?: number;
      /** Whether the face-down cards may be used, and play may go on from what it shows. */
      readonly peek: boolean;
    };

/** Gives `changes` only if the game must be written. It changes nothing by itself. */
export async function consultSolver(
  context: Context,
  inquiry: Inquiry,
  game: Game,
): Promise<Effect> {
  if (inquiry.verb !== 'review') return { hint, rewind }[inquiry.verb](context, game);
  const { at, peek } = inquiry;
  const found = await context.solver.review({ history: game.history, peek }, solverQueue(context));
  // An answer that says nothing costs nothing.
  if (!found) return { events: [{ code: 'no-review' }] };
  const changes = game.assisted || isComplete(game) ? undefined : { assisted: true };
  return { changes, events: [{ code: 'reviewed', review: reviewOf(game, found), at }] };
}

/** Play on from here: back to a moment that a review has shown. */
export function playOnFrom(game: Game, at: number): Effect {
  const { changes, moves } = backTo(game, Math.min(at, game.history.cursor));
  return { changes, events: moves > 0 ? [{ code: 'went-back', moves }] : [] };
}

async function hint(context: Context, game: Game): Promise<Effect> {
  const { history, assisted } = game;
  const known = wayOn(game, game.plan);
  const request = { position: present(history).position, rules: history.rules };
  const answer = await context.solver.hint(
    known ? { ...request, plan: game.plan } : request,
    solverQueue(context),
  );
  if (answer.verdict !== 'won') {
    const { verdict } = answer;
    return {
      changes: verdict === 'lost' && !assisted ? { assisted: true } : undefined,
      events: [{ code: 'no-hint', verdict, canRewind: history.cursor > 0 }],
    };
  }
  const { move, reason, peeked, plan } = answer;
  // Keeping to a stored plan is what makes one hint follow on from the last.
  const isStored = known && formatLine(known) === formatLine(wayOn(game, plan) ?? []);
  return {
    changes: isStored && assisted ? undefined : { plan, assisted: true },
    events: [{ code: 'hint', move, reason, peeked }],
  };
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
    const changes = firstLost === undefined ? undefined : { assisted: true };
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
function wayOn(game: Game, plan: Plan | undefined): readonly Move[] | undefined {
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
