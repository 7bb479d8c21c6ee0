import { MARGIN_OF_ERROR } from '../coach/contract.ts';
import { moments } from '../engine/history.ts';
import type { KeyMoment, Punished, Review, ReviewRequest } from './contract.ts';
import { diagnose } from './diagnose.ts';
import { planOf } from './plan.ts';
import type { Run } from './runner.ts';

const MAX_MOMENTS = 3;

/** Joins what the coach makes of the visible boards to what the solver knows of the hidden cards. */
export async function review(
  { history, peek }: ReviewRequest,
  run: Run,
  asker?: string,
): Promise<Review | undefined> {
  const appraisal = await run('appraise', history, asker);
  if (!appraisal) return undefined;
  const { chances, accuracy, isSound, moments: noticed, kept } = appraisal;
  const seen = { chances, accuracy, isSound, moments: noticed };
  if (!peek) return { ...seen, moments: mostTelling(seen.moments) };

  const { rules } = history;
  const all = moments(history);
  const hindsight = await diagnose(
    all.map(({ position }) => position),
    (position, nodes) => run('probe', { position, rules, nodes }, asker),
  );
  const { lastWinnable, firstLost } = hindsight;
  const turn = firstLost === undefined ? undefined : all[firstLost]?.last;
  const played = turn?.moves[0];
  if (!turn || !played || !lastWinnable || firstLost !== lastWinnable.index + 1) {
    return { ...seen, moments: mostTelling(seen.moments), hindsight };
  }

  const { index } = lastWinnable;
  const [before = 0, after = 0] = [seen.chances[index], kept[index]];
  let found: readonly KeyMoment[] = seen.moments;
  // It was not luck if the visible cards alone showed that the move would lose.
  const wasLuck = after > 0 && turn.from.columns.some(({ down }) => down.length > 0);
  if (wasLuck && before - after <= MARGIN_OF_ERROR) {
    const plan = planOf(turn.from, lastWinnable.clicks);
    const hint = await run('hint', { position: turn.from, rules, plan }, asker);
    if (hint?.verdict === 'won') {
      const punished: Punished = {
        kind: 'punished',
        index,
        played,
        before,
        after,
        better: hint.move,
        reason: { merit: hint.reason.merit },
      };
      found = [...found.filter((moment) => moment.index !== index), punished];
    }
  }
  const loss = { position: turn.from, rules, played, clicks: lastWinnable.clicks };
  const cause = await run('causeOf', loss, asker);
  return { ...seen, moments: mostTelling(found, index), hindsight, cause };
}

/** The move that lost comes first, then mistakes, which teach more than bad luck does. */
function mostTelling(all: readonly KeyMoment[], losingMove?: number): KeyMoment[] {
  const weight = ({ kind, index, before, after }: KeyMoment): number =>
    index === losingMove ? Infinity : (before - after) * (kind === 'mistake' ? 2 : 1);
  return all
    .toSorted((a, b) => weight(b) - weight(a))
    .slice(0, MAX_MOMENTS)
    .sort((a, b) => a.index - b.index);
}
