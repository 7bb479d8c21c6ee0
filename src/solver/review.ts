import { followUpOf, untilPayoff } from '../coach/follow-up.ts';
import { meritOf, turnedCards } from '../coach/merits.ts';
import { settle } from '../engine/automatic.ts';
import type { Move } from '../engine/board.ts';
import { moments } from '../engine/history.ts';
import { type Position, visible } from '../engine/position.ts';
import { RULES, type Rules } from '../engine/rules.ts';
import {
  type Appraisal,
  type Chance,
  type Choice,
  type Clicks,
  type KeyMoment,
  MARGIN_OF_ERROR,
  NOTICEABLE,
  type Punished,
  type Review,
  type ReviewRequest,
} from './contract.ts';
import { diagnose } from './diagnose.ts';
import { planOf, stopsOf } from './plan.ts';
import type { Run } from './runner.ts';

const MAX_MOMENTS = 3;
/** Accuracy halves each time that the mean chance lost on a choice grows by this much. */
const HALVING_LOSS = 0.06;
/** The least loss that shows as a whole point. */
const SLIP = 0.005;

export async function review(
  request: ReviewRequest,
  run: Run,
  asker?: string,
): Promise<Review | undefined> {
  const found = await findMoments(request, run, asker);
  if (!found || found.moments.some(({ kind }) => kind === 'mistake')) return found;
  const slips = found.slips.filter((slip) => lossOf(slip) >= NOTICEABLE).slice(0, MAX_MOMENTS);
  if (slips.length === 0) return found;
  const explainedSlips = await run('explainSlips', { history: request.history, slips }, asker);
  return { ...found, explainedSlips };
}

/** Joins what the coach makes of the visible boards to what the solver knows of the hidden cards. */
async function findMoments(
  { history, peek, helped = [] }: ReviewRequest,
  run: Run,
  asker?: string,
): Promise<Review | undefined> {
  const appraisal = await run('appraise', history, asker);
  if (!appraisal) return undefined;
  if (!peek) return summarise(appraisal, helped);

  const { rules } = history;
  const all = moments(history);
  const hindsight = await diagnose(
    all.map(({ position }) => position),
    (position, nodes) => run('probe', { position, rules, nodes }, asker),
  );
  const { lastWinnable, firstLost } = hindsight;
  const position = lastWinnable && all[lastWinnable.index]?.position;
  if (!position) return { ...summarise(appraisal, helped), hindsight };

  const { index, clicks } = lastWinnable;
  const winningLine = startOfWin(position, clicks, RULES[rules]);
  const next = all[index + 1];
  const played = next?.last?.moves[0];
  if (!played || firstLost !== index + 1) {
    return { ...summarise(appraisal, helped), hindsight, winningLine };
  }

  const [before = 0, after = 0] = [appraisal.chances[index], appraisal.kept[index]];
  // It was not luck if the visible cards alone showed that the move would lose.
  const wasLuck = after > 0 && position.columns.some(({ down }) => down.length > 0);
  let punished: Punished | undefined;
  if (wasLuck && before - after <= MARGIN_OF_ERROR) {
    // A hint's win starts with the most natural move that wins.
    const hint = await run('hint', { position, rules, plan: planOf(position, clicks) }, asker);
    if (hint?.verdict === 'won') {
      const board = visible(position);
      const line = startOfWin(position, stopsOf(hint.plan, RULES[rules]).clicks, RULES[rules]);
      const reason = {
        merit: meritOf(board, hint.move, RULES[rules]),
        followUp: followUpOf(board, line, RULES[rules]),
      };
      const cards = turnedCards(board, visible(next.position));
      const better = hint.move;
      punished = { kind: 'punished', index, played, before, after, better, reason, line, cards };
    }
  }
  const found = punished
    ? [...appraisal.moments.filter((moment) => moment.index !== index), punished]
    : appraisal.moments;
  const cause = await run('causeOf', { position, rules, played, clicks }, asker);
  return { ...summarise(appraisal, helped, found, index), hindsight, winningLine, cause };
}

/** A whole number from 0 to 100, or undefined if there was no choice. */
export function accuracyOf(choices: readonly Choice[]): number | undefined {
  if (choices.length === 0) return undefined;
  const meanLoss = choices.reduce((sum, choice) => sum + lossOf(choice), 0) / choices.length;
  return Math.round(100 * 0.5 ** (meanLoss / HALVING_LOSS));
}

function summarise(
  { chances, kept, bestMoves, ...appraisal }: Appraisal,
  helped: readonly number[],
  found: readonly KeyMoment[] = appraisal.moments,
  losingMove?: number,
): Review {
  const choices = appraisal.choices.filter(({ index }) => !helped.includes(index));
  const fair = found.filter(({ kind, index }) => kind !== 'mistake' || !helped.includes(index));
  const telling = mostTelling(fair, losingMove);
  // Bad luck is said to follow a sound move, so that move is not called a slip as well.
  const isNamed = ({ index }: Choice): boolean => telling.some((moment) => moment.index === index);
  return {
    chances,
    kept,
    bestMoves,
    accuracy: accuracyOf(choices),
    isSound: kept.every(
      (after, index) => helped.includes(index) || isSoundMove(chances[index] as Chance, after),
    ),
    slips: choices
      .filter((choice) => lossOf(choice) >= SLIP && !isNamed(choice))
      .sort((a, b) => lossOf(b) - lossOf(a)),
    moments: telling,
  };
}

function lossOf({ before, after }: Choice | KeyMoment): number {
  return before - after;
}

function isSoundMove(before: Chance, after: Chance): boolean {
  return before - after <= MARGIN_OF_ERROR && (after > 0 || before === 0);
}

/** The move that lost comes first, then mistakes, which teach more than bad luck does. */
function mostTelling(all: readonly KeyMoment[], losingMove?: number): KeyMoment[] {
  const weight = (moment: KeyMoment): number =>
    moment.index === losingMove ? Infinity : lossOf(moment) * (moment.kind === 'mistake' ? 2 : 1);
  return all
    .toSorted((a, b) => weight(b) - weight(a))
    .slice(0, MAX_MOMENTS)
    .sort((a, b) => a.index - b.index);
}

/** With automatic moves off, the line starts with the first of those, which sets off the rest. */
function startOfWin(position: Position, clicks: Clicks, rules: Rules): Move[] {
  const moves = [...settle(position, rules).moves.slice(0, 1), ...clicks];
  return untilPayoff(visible(position), rules, (_, index) => moves[index]);
}
