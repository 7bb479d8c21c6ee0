import { z } from 'zod';
import { RULES_NAMES } from '../../../engine/rules.ts';
import { DIFFICULTIES } from '../../../solver/contract.ts';
import { DAILY_FORMATS } from '../../contract/commands.ts';
import { REMEDIES } from '../../contract/remedies.ts';
import { defineRecord } from '../../core/lifecycle.ts';
import { amount, messageSchema } from '../../core/stored-game.ts';
import { puzzleSchema } from '../../puzzles/index.ts';
import { DAY, KEEP } from '../../time.ts';
import { channelFromVersion1 } from '../from-version-1.ts';
import { markOf, refreshSoon, withPostStopped } from './channel.ts';

const secretDealSchema = z.object({
  deal: z.string().regex(/^\d+$/),
  /** A win. Its length is par. */
  clicks: z.string(),
  /** By default, Yukon. */
  rules: z.enum(RULES_NAMES).optional(),
  /** Absent from a deal of format 1, whose win is the solver's and not the coach's. */
  rating: z.enum(DIFFICULTIES).optional(),
  /** Makes it a day of puzzles. Then `deal` is only a secret name for the day, and `clicks` is empty. */
  puzzles: z.array(puzzleSchema).min(1).optional(),
});
export type SecretDeal = Readonly<z.infer<typeof secretDealSchema>>;

const daySchema = secretDealSchema.extend({
  date: z.iso.date(),
  closesAt: z.number(),
  /** Whether ranked play may use hints, as by default it may. */
  hints: z.boolean().optional(),
  /** One more than the day before, plus up to two for days between that players could have had. */
  serial: z.int(),
  /** How many days in a row someone had won, up to the day before this one. */
  streak: amount,
  /** What `streak` was before an admin changed an earlier result. */
  dealtStreak: amount.optional(),
  /** The post, for as long as it needs keeping up to date. */
  post: messageSchema.optional(),
  /** Hashes of the players who entered and then asked to be forgotten. */
  forgotten: z.array(z.string()),
});
export type Day = Readonly<z.infer<typeof daySchema>>;

const scheduleSchema = z.object({
  minute: amount,
  zone: z.string(),
  /** ISO weekday numbers. By default, every day. */
  days: z.array(z.int().min(1).max(7)).min(1).readonly().optional(),
  /** By default, `deal`. */
  format: z.enum(DAILY_FORMATS).optional(),
  /** By default, `climbing`. */
  difficulty: z.enum([...DIFFICULTIES, 'climbing']).optional(),
  rules: z.enum(RULES_NAMES).optional(),
  /** Whether ranked play may use hints, as by default it may. */
  hints: z.boolean().optional(),
  /** Whom each new post pings. */
  role: z.string().optional(),
  /** The tag of the space's language when it was first set up. By default, English. */
  language: z.string().optional(),
  /** Why the last post was refused, and what to do about it. */
  paused: z.object({ remedy: z.enum(REMEDIES), since: z.number() }).optional(),
});
export type Schedule = Readonly<z.infer<typeof scheduleSchema>>;

const channelSchema = z.object({
  v: z.literal(2),
  /** Set for as long as the daily post is on. */
  schedule: scheduleSchema.optional(),
  /** The schedule that was stopped. The days still follow it, but nothing is posted. */
  stopped: scheduleSchema.optional(),
  /** The latest day, then the one before it. */
  days: z.array(daySchema),
  /** Found ahead of time, so that a minute in which many channels are due needs no solving. */
  upcoming: secretDealSchema.optional(),
  /** The recent dates that had a deal. */
  dates: z.array(z.string()),
  /** The recent dates that had none only because nobody asked for it. */
  undealt: z.array(z.string()).optional(),
  /** Future dates that a wrong clock has dealt. They get no other deal, and count once they come. */
  dealtEarly: z.array(z.string()).optional(),
  /** Carries streaks over those, when no other day is left to follow on from. */
  nextSerial: z.int().optional(),
  /** Who is kept off the standings. `marks` are hashes of those who asked to be forgotten. */
  excluded: z
    .object({ users: z.array(z.string()), marks: z.array(z.string()), salt: z.string() })
    .optional(),
  /** When its days were deleted, for want of any player. */
  idleSince: z.number().optional(),
  /** Until then, one process is posting or editing here. */
  leasedUntil: z.number().optional(),
});
export type Channel = Readonly<z.infer<typeof channelSchema>>;

export const NEW_CHANNEL: Channel = { v: 2, days: [], dates: [] };

/** No zone, and no change of zone, puts a channel's date further ahead of UTC. */
const FURTHEST_AHEAD = 2 * DAY;

export const channels = defineRecord({
  name: 'channel',
  key: ['platform', 'space', 'channel'],
  schema: z.compile(channelSchema),
  migrations: [channelFromVersion1],
  fallback: NEW_CHANNEL,
  age(channel, now) {
    const { schedule, days } = channel;
    if (schedule?.paused && now - schedule.paused.since > KEEP.pausedSchedule)
      return withPostStopped(channel);
    // It outlasts its players' records, whose streaks count on from its days.
    const isIdle = !schedule && now - (days[0]?.closesAt ?? channel.idleSince ?? 0) > KEEP.player;
    return isIdle ? undefined : channel;
  },
  forget: { people: ({ excluded }) => excluded?.users ?? [], without: withExclusionHidden },
  move(channel, _from, to, { records, now }) {
    refreshSoon(records, to, now);
    return channel;
  },
  repair: afterWrongClock,
});

/** Forgetting lifts no exclusion: a mark takes the place of the id. */
function withExclusionHidden(channel: Channel, user: string): Channel {
  const { excluded } = channel;
  if (!excluded) return channel;
  const users = excluded.users.filter((each) => each !== user);
  return {
    ...channel,
    excluded: { ...excluded, users, marks: [...excluded.marks, markOf(excluded.salt, user)] },
  };
}

/** Sets aside the dates that have not come. A day that was closed has been revealed, and stays closed. */
function afterWrongClock(channel: Channel, now: number, seenAt: number): Channel {
  const hasCome = (date: string): boolean => Date.parse(date) <= now + FURTHEST_AHEAD;
  const [latest] = channel.days;
  const wasClosed = (day: Day): boolean => day !== latest || day.closesAt <= seenAt;
  const early = channel.dates.filter((date) => !hasCome(date));
  return {
    ...channel,
    days: channel.days
      .filter(({ date }) => hasCome(date))
      .map((day) => (wasClosed(day) ? { ...day, closesAt: Math.min(day.closesAt, now) } : day)),
    dates: channel.dates.filter(hasCome),
    undealt: channel.undealt?.filter(hasCome),
    dealtEarly: [...(channel.dealtEarly ?? []), ...early].sort(),
    nextSerial: latest ? latest.serial + 1 : channel.nextSerial,
    leasedUntil: undefined,
  };
}
