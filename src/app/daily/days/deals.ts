import { z } from 'zod';
import { deal } from '../../../engine/deal.ts';
import { formatLine, readLine } from '../../../engine/notation.ts';
import type { RulesName } from '../../../engine/rules.ts';
import type { Clicks, DealOrder, Difficulty } from '../../../solver/contract.ts';
import type { Place } from '../../contract/app.ts';
import { type Context, solverQueue } from '../../core/context.ts';
import { defineRecord } from '../../core/lifecycle.ts';
import { secretNumber, type Services, unlessUnreadable } from '../../core/services.ts';
import { puzzleSchema } from '../../puzzles/index.ts';
import { KEEP } from '../../time.ts';
import { weekdayOf } from './calendar.ts';
import { rulesOf } from './channel.ts';
import { channels, type Schedule, type SecretDeal } from './record.ts';

/** From Monday. */
const CLIMB: readonly Difficulty[] = ['easy', 'easy', 'medium', 'medium', 'medium', 'hard', 'hard'];

/** The number of moves in each of a day's puzzles. */
const LENGTHS: Readonly<Record<Difficulty, readonly number[]>> = {
  easy: [2, 3, 4],
  medium: [2, 4, 5],
  hard: [3, 5, 6],
};

interface Wanted extends Omit<DealOrder, 'from'> {
  readonly isPuzzles?: boolean;
}

export function wantedOn(schedule: Schedule, date: string): Wanted {
  const { difficulty = 'climbing' } = schedule;
  const isPuzzles = schedule.format === 'puzzles';
  return {
    isPuzzles,
    rules: isPuzzles ? 'yukon' : rulesOf(schedule),
    difficulty: difficulty === 'climbing' ? CLIMB[weekdayOf(date) - 1] : difficulty,
  };
}

export function isAsWanted(found: SecretDeal | undefined, wanted: Wanted): boolean {
  return isSameGame(found, wanted) && found?.rating === wanted.difficulty;
}

/** It has the format and the rules that are wanted, whatever its difficulty. */
export function isSameGame(
  found: SecretDeal | undefined,
  { rules, isPuzzles = false }: Wanted,
): boolean {
  return !!found && rulesOf(found) === rules && !!found.puzzles === isPuzzles;
}

export async function findSecretDeal(
  services: Services,
  { isPuzzles, ...wanted }: Wanted,
): Promise<SecretDeal | undefined> {
  const from = secretNumber(services);
  if (isPuzzles) {
    const { difficulty: rating = 'easy' } = wanted;
    const puzzles = await services.solver.findPuzzles({ lengths: LENGTHS[rating], from });
    return puzzles && { deal: String(from), clicks: '', rating, puzzles };
  }
  const found = await services.solver.findDeal({ ...wanted, from });
  if (!found) return undefined;
  const { number, clicks, difficulty: rating } = found;
  return { deal: String(number), clicks: formatLine(clicks), rules: wanted.rules, rating };
}

/** A deal of another difficulty is better than a day without one. */
export async function chooseDeal(
  services: Services,
  wanted: Wanted,
  upcoming: SecretDeal | undefined,
): Promise<SecretDeal | undefined> {
  if (isAsWanted(upcoming, wanted)) return upcoming;
  const spare = isSameGame(upcoming, wanted) ? upcoming : undefined;
  const anyDifficulty = { ...wanted, difficulty: undefined };
  return (
    (await findSecretDeal(services, wanted)) ?? spare ?? findSecretDeal(services, anyDifficulty)
  );
}

/** The line that was shown as a daily's solution, or its puzzles with theirs. */
export const solutions = defineRecord({
  name: 'solution',
  key: ['platform', 'space', 'rules', 'deal'],
  schema: z.object({
    v: z.literal(1),
    clicks: z.string(),
    puzzles: z.array(puzzleSchema).optional(),
    at: z.number(),
  }),
  age: (kept, now) => (now - kept.at > KEEP.dailyResults ? undefined : kept),
  forget: 'keep',
  move: 'stay',
});

/** Keeps a day's own line, which set its par, as the deal's solution. */
export async function keepSolution(
  services: Services,
  place: Place,
  day: Pick<SecretDeal, 'deal' | 'rules' | 'clicks' | 'puzzles'>,
): Promise<string> {
  const ref = solutions.at({ ...place, rules: rulesOf(day), deal: day.deal });
  const fresh = { v: 1, clicks: day.clicks, puzzles: day.puzzles, at: services.now() } as const;
  const created = services.records.update(ref, (kept) => kept ?? fresh);
  return (await unlessUnreadable(services, created, day)).clicks;
}

/** Whichever line is shown first is kept, so that everyone sees the same one for good. */
export async function solutionOf(
  context: Context,
  number: string,
  rules: RulesName,
): Promise<Clicks | undefined> {
  const { place, solver } = context;
  const known = await context.records.getOr(
    solutions.at({ ...place, rules, deal: number }),
    undefined,
  );
  if (known) return readLine(known.clicks);

  const channel = await context.records.getOr(channels.at(place), undefined);
  let clicks = channel?.days.find((day) => day.deal === number && rulesOf(day) === rules)?.clicks;
  if (clicks === undefined) {
    const asker = solverQueue(context);
    const rated = await solver.rateDeal(BigInt(number), rules, asker);
    const won =
      rated === 'coach-loses' ? await solver.solve(deal(BigInt(number)), rules, asker) : rated;
    if (!won || !('clicks' in won)) return undefined;
    clicks = formatLine(won.clicks);
  }
  return readLine(await keepSolution(context, place, { deal: number, rules, clicks }));
}
