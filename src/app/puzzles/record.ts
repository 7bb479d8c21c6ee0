import { z } from 'zod';
import { FIRST_RATING, ratingAfter } from '../../solver/puzzles/rating.ts';
import type { Ref } from '../../store/record-type.ts';
import type { Context } from '../core/context.ts';
import { defineRecord } from '../core/lifecycle.ts';
import { platformOf } from '../core/services.ts';
import { amount, storedGameSchema } from '../core/stored-game.ts';
import type { GameRef } from '../reading/actions.ts';
import { KEEP } from '../time.ts';
import { type Attempt, attemptSchema } from './attempt.ts';

const RATINGS_KEPT = 100;

/** Stands for the space, where a user is the same person in every space. */
const EVERY_SPACE = 'all';

/** The puzzle and the rating are one record, so that no try can be rated twice or not at all. */
const puzzlerSchema = storedGameSchema.extend({
  v: z.literal(1),
  /** How many puzzles they have been set, this one included. */
  number: amount,
  attempt: attemptSchema,
  /** The game holds the solution, and no longer the player's moves. */
  showsSolution: z.boolean().optional(),
  rating: z.object({ rating: z.number(), deviation: z.number(), volatility: z.number() }),
  /** Rounded, oldest first. The last is the present one. */
  ratings: z.array(amount),
  best: amount,
  /** Puzzles that have been rated, and those of them that were solved on the first try. */
  played: amount,
  solved: amount,
  touchedAt: z.number(),
});
export type Puzzler = Readonly<z.infer<typeof puzzlerSchema>>;

export const UNRATED = {
  v: 1 as const,
  rating: FIRST_RATING,
  ratings: [FIRST_RATING.rating],
  best: FIRST_RATING.rating,
  played: 0,
  solved: 0,
};

/** A player's rating, and the puzzle that they were last set. */
export const puzzlers = defineRecord({
  name: 'puzzler',
  key: ['platform', 'user', 'space'],
  schema: z.compile(puzzlerSchema),
  age: (puzzler, now) => (now - puzzler.touchedAt > KEEP.player ? undefined : puzzler),
  forget: 'delete',
  move: 'follow',
});

export const PUZZLE: GameRef = { kind: 'puzzle' };

export function puzzlerRef(context: Context): Ref<Puzzler, undefined> {
  const { place, user } = context;
  const space = platformOf(context, place).sharesUsers ? EVERY_SPACE : place.space;
  return puzzlers.at({ platform: place.platform, user, space });
}

/** Whether the first try is behind it, and so has moved the rating. */
export function isRated(attempt: Attempt): boolean {
  return attempt.try > 1 || attempt.ending !== undefined;
}

/** Saves how the attempt now stands. The end of its first try moves the rating. */
export function withAttempt(puzzler: Puzzler, attempt: Attempt): Puzzler {
  if (isRated(puzzler.attempt) || !isRated(attempt)) return { ...puzzler, attempt };
  const isSolved = attempt.ending === 'solved';
  const rating = ratingAfter(puzzler.rating, attempt.puzzle.rating, isSolved);
  const shown = Math.round(rating.rating);
  return {
    ...puzzler,
    attempt,
    rating,
    ratings: [...puzzler.ratings, shown].slice(-RATINGS_KEPT),
    best: Math.max(puzzler.best, shown),
    played: puzzler.played + 1,
    solved: puzzler.solved + Number(isSolved),
  };
}
