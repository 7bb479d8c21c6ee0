import { z } from 'zod';
import { REMEDIES } from '../contract/remedies.ts';
import { JobQueue } from '../core/jobs.ts';
import { defineRecord } from '../core/lifecycle.ts';
import { MINUTE } from '../time.ts';

/** A check that is left unfinished is tidied away after this long. */
export const CHECK_LIFETIME_MS = 15 * MINUTE;

/** In the order of the report. */
export const STEPS = [
  'publicBoard',
  'publicClick',
  'publicPicture',
  'publicSwap',
  'edit',
  'privateBoard',
  'privateClick',
  'privatePicture',
  'privateSwap',
  'dm',
] as const;
export type Step = (typeof STEPS)[number];

/** The steps that each of the two test boards goes through. */
export const BOARD_STEPS = {
  public: { click: 'publicClick', picture: 'publicPicture', swap: 'publicSwap' },
  private: { click: 'privateClick', picture: 'privatePicture', swap: 'privateSwap' },
} as const satisfies Record<string, Record<string, Step>>;

/** The first two come from the platform, and the rest from what the admin saw. */
const PROBLEMS = ['failed', 'refused', 'noBoard', 'noPicture', 'oldPicture', 'wrongCard'] as const;
export type Problem = (typeof PROBLEMS)[number];

/** A step without a problem has passed. */
const resultSchema = z.object({
  problem: z.enum(PROBLEMS).optional(),
  /** As `Platform.takeReason` gave it. */
  reason: z.string().optional(),
  remedy: z.enum(REMEDIES).optional(),
});
export type Result = z.infer<typeof resultSchema>;

const checkSchema = z.object({
  v: z.literal(1),
  id: z.string(),
  startedAt: z.number(),
  /** The question that awaits an answer, as an index into `QUESTIONS`. */
  question: z.number(),
  /** When that question was sent. */
  askedAt: z.number(),
  /** Which of `CARDS` the first picture shows. */
  firstCard: z.number(),
  /** The test board that is showing, if the bot can edit it. */
  board: z.object({ channel: z.string(), id: z.string() }).optional(),
  /** Why the latest picture may be missing. It is reported only if the admin does not see it. */
  pictureReason: z.string().optional(),
  results: z.partialRecord(z.enum(STEPS), resultSchema),
});
export type Check = z.infer<typeof checkSchema>;

/** An admin's check in one channel, while it is under way. */
export const checks = defineRecord({
  name: 'check',
  key: ['platform', 'space', 'channel', 'user'],
  schema: checkSchema,
  age: (check, now) => (isAbandoned(check, now) ? undefined : check),
  forget: 'delete',
  move: 'follow',
});

export const checkTimeouts = new JobQueue('check-timeout');

export function isAbandoned({ startedAt }: Check, now: number): boolean {
  return now - startedAt >= CHECK_LIFETIME_MS;
}
