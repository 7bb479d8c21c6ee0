import type { Move } from '../../engine/board.ts';
import { type Moment, moments, present, seek } from '../../engine/history.ts';
import { RULES } from '../../engine/rules.ts';
import type { Solver } from '../../solver/contract.ts';
import type { Game } from '../records/game.ts';
import type { ReviewFinding } from './codes.ts';
import { boardOf } from './game.ts';
import { hintReason } from './hint-reason.ts';
import type { Effect } from './moves.ts';
import { guideOf, type Plan, planOf } from './plan.ts';
import { snapshotOf } from './snapshot.ts';

/** The last moment known to be winnable. */
interface Foothold {
  readonly index: number;
  readonly moment: Moment;
  readonly plan?: Plan;
  readonly next?: Move;
}

interface Findings {
  readonly all: readonly Moment[];
  readonly foothold?: Foothold;
  readonly firstLost?: number;
}

export type SolverVerb = 'hint' | 'rewind' | 'review';

/** Works out an action that is too slow for the referee. It changes nothing by itself. */
export function consultSolver(solver: Solver, verb: SolverVerb, game: Game): Promise<Effect> {
  return { hint, rewind, review }[verb](solver, game);
}

/** Keeping to one plan is what stops hints from going round in circles. */
export function hintFromPlan(game: Game, plan = game.plan): Effect | undefined {
  const rules = RULES[game.history.rules];
  const [move, next] = guideOf(plan, rules)(present(game.history).position) ?? [];
  if (!move) return undefined;
  const reason = hintReason(boardOf(game), move, rules, next);
  return { changes: { plan, assisted: true }, events: [{ code: 'hint', move, reason }] };
}

async function hint(solver: Solver, game: Game): Promise<Effect> {
  const { position } = present(game.history);
  const answer = await solver.solve(position, game.history.rules);
  const found = answer.verdict === 'won' && hintFromPlan(game, planOf(position, answer.clicks));
  if (found) return found;
  const verdict = answer.verdict === 'lost' ? 'lost' : 'unknown';
  return {
    // An answer that says nothing costs nothing.
    changes: verdict === 'lost' ? { assisted: true } : undefined,
    events: [{ code: 'no-hint', verdict, canRewind: game.history.cursor > 0 }],
  };
}

async function rewind(solver: Solver, game: Game): Promise<Effect> {
  const { all, foothold, firstLost } = await investigate(solver, game);
  if (!foothold) {
    const changes = firstLost === undefined ? undefined : { assisted: true };
    return { changes, events: [{ code: 'no-rewind', lostFromStart: firstLost === 0 }] };
  }
  const history = seek(game.history, foothold.index);
  const moves = (all.at(-1)?.moveCount ?? 0) - foothold.moment.moveCount;
  return {
    changes: { history, plan: foothold.plan, assisted: true, gaveUp: false },
    events: [{ code: 'rewound', moves }],
  };
}

async function review(solver: Solver, game: Game): Promise<Effect> {
  const findings = await investigate(solver, game);
  const { foothold, firstLost } = findings;
  const learned = foothold !== undefined || firstLost !== undefined;
  return {
    changes: learned ? { assisted: true, plan: foothold?.plan ?? game.plan } : undefined,
    events: [{ code: 'reviewed', finding: conclusionOf(findings) }],
  };
}

function conclusionOf({ all, foothold, firstLost }: Findings): ReviewFinding {
  const lostBy = firstLost === undefined ? undefined : all[firstLost]?.moveCount;
  if (!foothold?.next) {
    if (firstLost === 0) return { found: 'lost-from-start' };
    return lostBy === undefined ? { found: 'nothing' } : { found: 'lost-by', lostBy };
  }
  const [at, better] = [snapshotOf(foothold.moment), foothold.next];
  const after = all[foothold.index + 1];
  const played = after?.last?.moves[0];
  if (!after || !played) return { found: 'still-winnable', at, better };
  const found = firstLost === foothold.index + 1 ? 'losing-move' : 'last-chance';
  return { found, at, better, played, number: after.moveCount, lostBy };
}

async function investigate(solver: Solver, game: Game): Promise<Findings> {
  const rules = RULES[game.history.rules];
  const all = moments(game.history);
  // What the stored plan proves needs no search, and still holds if the solver is busy.
  const known = guideOf(game.plan, rules);
  const proven = all.findLastIndex(({ position }) => known(position));
  const offset = proven + 1;
  const open = all.slice(offset).map(({ position }) => position);
  const found = open.length > 0 ? await solver.diagnose(open, rules.name) : {};

  const firstLost = found.firstLost === undefined ? undefined : offset + found.firstLost;
  const index = found.lastWinnable ? offset + found.lastWinnable.index : proven;
  const moment = all[index];
  if (!moment) return { all, firstLost };
  const plan = found.lastWinnable ? planOf(moment.position, found.lastWinnable.clicks) : game.plan;
  const next = guideOf(plan, rules)(moment.position)?.[0];
  return { all, firstLost, foothold: { index, moment, plan, next } };
}
