import { settle } from '../../engine/automatic.ts';
import { isWon, type Move, sameMove } from '../../engine/board.ts';
import { type History, type Moment, moments, play, present, seek } from '../../engine/history.ts';
import { type Rules, RULES } from '../../engine/rules.ts';
import type { Chance, Diagnosis, KeyMoment, Mistake, Review, Slip } from '../../solver/contract.ts';
import { type Snapshot, snapshotOf } from './snapshot.ts';

// Which boards a review stops at, and what Show me plays from each.

const MAX_MOMENTS = 3;

/** The last board known to be winnable, where no mistake or bad luck explains what came next. */
export interface LastChance {
  readonly kind: 'last-chance';
  readonly index: number;
  /** Absent if the game stopped there. */
  readonly played?: Move;
  /** It wins with these cards. */
  readonly better: Move;
}

/** For a game with no other moment, so that its review still has a board to play on from. */
export interface LowPoint {
  readonly kind: 'low-point';
  readonly index: number;
  readonly played: Move;
  readonly before: Chance;
}

export type ChosenMoment = KeyMoment | Slip | LastChance | LowPoint;

/** Its better move was better on what the player could see, and not just with these cards. */
export function isCorrection<Chosen extends ChosenMoment>(
  moment: Chosen,
): moment is Chosen & (Mistake | Slip) {
  return moment.kind === 'mistake' || moment.kind === 'slip';
}

/** Up to three, in the order played. */
export function chooseMoments(history: History, review: Review): ChosenMoment[] {
  const all = moments(history);
  const { hindsight } = review;
  const lastChance = hindsight && lastChanceOf(all, hindsight, RULES[history.rules]);
  const found = withSlips(withLastChance(review.moments, lastChance), review);
  return found.length > 0 || hindsight?.firstLost === 0 ? found : lowPointOf(all, review);
}

/** The board after each move of the better line. Empty if the moment has none. */
export function betterLineOf(
  history: History,
  review: Review,
  moment: ChosenMoment,
): readonly Snapshot[] {
  let sofar = seek(history, moment.index);
  const line = lineOf(moment, review).map((move) => {
    sofar = play(sofar, move, true);
    return snapshotOf(present(sofar));
  });
  return untilPayoff(line, moment);
}

function lineOf(moment: ChosenMoment, { winningLine = [] }: Review): readonly Move[] {
  if (moment.kind === 'last-chance') return winningLine;
  return 'line' in moment ? moment.line : [];
}

/** A line that neither turns a card nor wins stops where the review's sentence about it does. */
function untilPayoff(line: readonly Snapshot[], moment: ChosenMoment): readonly Snapshot[] {
  const end = line.at(-1);
  if (!end || !('reason' in moment) || end.last?.turned.length || isWon(end.board.home))
    return line;
  const named = moment.reason.followUp?.moves.at(-1) ?? moment.better;
  const payoff = line.findIndex(
    ({ last }) => last && (sameMove(last.move, named) || last.wentHome.includes(named.card)),
  );
  return payoff < 0 ? line : line.slice(0, payoff + 1);
}

function lastChanceOf(
  all: readonly Moment[],
  { lastWinnable }: Diagnosis,
  rules: Rules,
): LastChance | undefined {
  const from = lastWinnable && all[lastWinnable.index];
  const better = from && (settle(from.position, rules).moves[0] ?? lastWinnable.clicks[0]);
  if (!better) return undefined;
  const { index } = lastWinnable;
  return { kind: 'last-chance', index, played: all[index + 1]?.last?.moves[0], better };
}

/** Adds the last winnable board. To make room, it drops the moment where the chance fell least. */
function withLastChance(
  found: readonly KeyMoment[],
  lastChance: LastChance | undefined,
): readonly (KeyMoment | LastChance)[] {
  if (!lastChance || found.some(({ index }) => index === lastChance.index)) return found;
  const fall = ({ before, after }: KeyMoment): number => before - after;
  const kept = found.toSorted((a, b) => fall(b) - fall(a)).slice(0, MAX_MOMENTS - 1);
  return [...kept, lastChance].sort((a, b) => a.index - b.index);
}

/** Slips take whatever places are left, costliest first. */
function withSlips(
  found: readonly ChosenMoment[],
  { explainedSlips = [] }: Review,
): ChosenMoment[] {
  const others = explainedSlips.filter((slip) => found.every(({ index }) => index !== slip.index));
  return [...found, ...others].slice(0, MAX_MOMENTS).sort((a, b) => a.index - b.index);
}

function lowPointOf(all: readonly Moment[], { chances }: Review): LowPoint[] {
  const points = all.flatMap(({ moveCount }, index): LowPoint[] => {
    const next = all[index + 1];
    const played = next?.moveCount === moveCount ? undefined : next?.last?.moves[0];
    return played ? [{ kind: 'low-point', index, played, before: chances[index] ?? 0 }] : [];
  });
  return points.sort((a, b) => a.before - b.before).slice(0, 1);
}
