import { createHash } from 'node:crypto';
import type { RulesName } from '../../../engine/rules.ts';
import type { Place } from '../../contract/app.ts';
import { JobQueue, type JobWriter } from '../../core/jobs.ts';
import type { SpaceSettings } from '../../core/space.ts';
import { SECOND } from '../../time.ts';
import { type Words, wordsFor } from '../../words/index.ts';
import type { Channel, Day, Schedule } from './record.ts';

const UTC_MIDNIGHT: Schedule = { minute: 0, zone: 'UTC' };

/** What the channel's days follow, whether or not they are posted. */
export function scheduleOf({ schedule, stopped }: Channel): Schedule {
  return schedule ?? stopped ?? UTC_MIDNIGHT;
}

export function withPostStopped(channel: Channel): Channel {
  const { schedule } = channel;
  if (!schedule) return channel;
  return { ...channel, schedule: undefined, stopped: { ...schedule, paused: undefined } };
}

export function openDay({ days: [latest] }: Channel, now: number): Day | undefined {
  return latest && now < latest.closesAt ? latest : undefined;
}

export function withDay(channel: Channel, date: string, changes: Partial<Day>): Channel {
  return {
    ...channel,
    days: channel.days.map((day) => (day.date === date ? { ...day, ...changes } : day)),
  };
}

export function parOf(day: Day): number {
  return day.clicks.split(' ').length;
}

export function rulesOf({ rules = 'yukon' }: { rules?: RulesName }): RulesName {
  return rules;
}

/** Stands for a forgotten player. Marks with different salts cannot be matched to each other. */
export function markOf(salt: string, user: string): string {
  return createHash('sha256').update(`${salt} ${user}`).digest('base64url').slice(0, 22);
}

/** Whether they entered this day and then asked to be forgotten, which buys no second attempt. */
export function hasUsedAttempt(day: Day, user: string): boolean {
  return day.forgotten.includes(markOf(day.deal, user));
}

export function isExcluded({ excluded }: Channel, user: string): boolean {
  if (!excluded) return false;
  const { users, marks, salt } = excluded;
  return users.includes(user) || (marks.length > 0 && marks.includes(markOf(salt, user)));
}

/** Each job brings one channel's deal and post up to date. */
export const refreshes = new JobQueue('visit');

/** Changes within one such window share one edit of the post. */
const BATCH_MS = 10 * SECOND;

/** At least a second ahead, so as not to join a job that has already read the standings. */
export function refreshSoon<Done>(records: JobWriter<Done>, place: Place, now: number): Done {
  return refreshes.book(records, place, Math.ceil((now + SECOND) / BATCH_MS) * BATCH_MS);
}

/** What a whole channel reads is in the language that an admin chose, or else that its schedule began with. */
export function postWords(
  space: SpaceSettings,
  { schedule, stopped }: Channel,
  otherwise = wordsFor(),
): Words {
  const began = schedule ?? stopped;
  return space.language === undefined && !began
    ? otherwise
    : wordsFor(space.language ?? began?.language);
}
