import type { Move } from '../../engine/board.ts';
import { type Moment, moments, present, seek } from '../../engine/history.ts';
import { visible } from '../../engine/position.ts';
import { RULES } from '../../engine/rules.ts';
import type { Solver } from '../../solver/contract.ts';
import type { Line } from '../contract/view.ts';
import { count, moveLabel } from '../old-words.ts';
import type { Ruling } from './actions.ts';
import { boardOf, type Game } from './game.ts';
import { hintReason } from './hint-reason.ts';
import { guideOf, type Plan, planOf } from './plan.ts';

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

const LOST_FROM_START = "This deal couldn't be won from the start. No move of yours lost it.";
const UNDECIDED = "I couldn't tell in time where this game can still be won.";

export async function hint(solver: Solver, game: Game): Promise<Ruling> {
  const rules = RULES[game.history.rules];
  const { position } = present(game.history);
  let { plan } = game;
  // Keeping to one plan is what stops hints from going round in circles.
  if (!guideOf(plan, rules)(position)) {
    const answer = await solver.solve(position, rules.name);
    if (answer.verdict !== 'won') return noHint(game, answer.verdict);
    plan = planOf(position, answer.clicks);
  }
  const [move, next] = guideOf(plan, rules)(position) ?? [];
  if (!move) return noHint(game, 'unknown');
  const board = boardOf(game);
  const reason = hintReason(board, move, rules, next);
  const note: Line = [{ bold: `Hint: ${moveLabel(board, move)}` }, ` ${reason}.`];
  return { changes: { plan, assisted: true }, overlay: { note, hint: move } };
}

function noHint(game: Game, verdict: 'lost' | 'unknown'): Ruling {
  const offersRewind = game.history.cursor > 0;
  const finding =
    verdict === 'lost'
      ? "This game can't be won from here."
      : "I couldn't tell in time whether this can be won.";
  const advice = offersRewind ? ' Rewind goes back to the last position known to be winnable.' : '';
  return {
    // An answer that says nothing costs nothing.
    changes: verdict === 'lost' ? { assisted: true } : undefined,
    overlay: { note: [{ bold: finding }, advice], offersRewind },
  };
}

export async function rewind(solver: Solver, game: Game): Promise<Ruling> {
  const { all, foothold, firstLost } = await investigate(solver, game);
  if (!foothold) {
    const changes = firstLost === undefined ? undefined : { assisted: true };
    return { changes, overlay: { note: [firstLost === 0 ? LOST_FROM_START : UNDECIDED] } };
  }
  const undone = (all.at(-1)?.moveCount ?? 0) - foothold.moment.moveCount;
  const start = undone > 0 ? `Went back ${count(undone, 'move')}. ` : '';
  return {
    changes: {
      history: seek(game.history, foothold.index),
      plan: foothold.plan,
      assisted: true,
      gaveUp: false,
    },
    overlay: { note: [`${start}The game can be won from here.`] },
  };
}

export async function review(solver: Solver, game: Game): Promise<Ruling> {
  const findings = await investigate(solver, game);
  const { foothold, firstLost } = findings;
  const learned = foothold !== undefined || firstLost !== undefined;
  return {
    changes: learned ? { assisted: true, plan: foothold?.plan ?? game.plan } : undefined,
    overlay: {
      note: reviewLine(findings),
      hint: foothold?.next,
      dialog: { kind: 'review', moment: foothold?.moment },
    },
  };
}

/** Says what was proved, and no more. */
function reviewLine({ all, foothold, firstLost }: Findings): Line {
  const lostAt = firstLost === undefined ? undefined : all[firstLost]?.moveCount;
  if (!foothold?.next) {
    if (firstLost === 0) return [LOST_FROM_START];
    return [
      lostAt === undefined ? UNDECIDED : `It was lost by move ${lostAt}, but I couldn't tell when.`,
    ];
  }
  const board = visible(foothold.moment.position);
  const better = moveLabel(board, foothold.next);
  const after = all[foothold.index + 1];
  const played = after?.last?.moves[0];
  if (!after || !played)
    return [{ bold: 'This game could still be won.' }, ` ${better} keeps it alive.`];

  const mistake = `Move ${after.moveCount}, ${moveLabel(board, played)},`;
  if (firstLost === foothold.index + 1) {
    return [
      { bold: `${mistake} lost the game.` },
      ` Here is the board just before: ${better} kept it alive.`,
    ];
  }
  const doubt =
    lostAt === undefined
      ? "I couldn't tell whether it was lost after that."
      : `It was lost by move ${lostAt}, but I couldn't tell which move did it.`;
  return [{ bold: `Before move ${after.moveCount}, ${better} led to a win.` }, ` ${doubt}`];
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
