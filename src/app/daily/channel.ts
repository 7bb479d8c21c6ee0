import { createHash } from 'node:crypto';
import type { RulesName } from '../../engine/rules.ts';
import type { Change } from '../../store/store.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Place } from '../contract/app.ts';
import { type Channel, type Day, NEW_CHANNEL, type Schedule } from '../records/channel.ts';
import { channels, FORMATS } from '../records/formats.ts';
import { channelKey } from '../records/keys.ts';
import type { Services } from '../services.ts';
import { DAY } from '../time.ts';

const UTC_MIDNIGHT: Schedule = { minute: 0, zone: 'UTC' };

/** No zone, and no change of zone, puts a channel's date further ahead of UTC. */
const FURTHEST_AHEAD = 2 * DAY;

export async function readChannel(services: Services, place: Place): Promise<Channel> {
  const stored = await channels(services).get(channelKey(place));
  return stored ? withoutFuture(stored, services.now()) : NEW_CHANNEL;
}

/** `readChannel` in a transaction. */
export function channelIn(services: Services, records: Transaction, place: Place): Channel {
  return withoutFuture(
    records.get(FORMATS.channel, channelKey(place)) ?? NEW_CHANNEL,
    services.now(),
  );
}

/** `decide` sees the channel as `readChannel` gives it. */
export function updateChannel<Result>(
  services: Services,
  place: Place,
  decide: (channel: Channel) => Change<Channel, Result>,
): Promise<Result> {
  const now = services.now();
  return channels(services).update(channelKey(place), (stored = NEW_CHANNEL) =>
    decide(withoutFuture(stored, now)),
  );
}

/** Drops the days that a wrong clock dealt, which would otherwise stay open until their date. */
export function withoutFuture(channel: Channel, now: number): Channel {
  const hasCome = (date: string): boolean => Date.parse(date) <= now + FURTHEST_AHEAD;
  const [latest] = channel.days;
  if (!latest || hasCome(latest.date)) return channel;
  return {
    ...channel,
    days: channel.days.filter(({ date }) => hasCome(date)),
    dates: channel.dates.filter(hasCome),
    undealt: channel.undealt?.filter(hasCome),
    nextSerial: latest.serial + 1,
  };
}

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

/** The day of that date, if it is the one that is open now. */
export async function openDayOn(
  services: Services,
  place: Place,
  date: string,
): Promise<Day | undefined> {
  const day = openDay(await readChannel(services, place), services.now());
  return day?.date === date ? day : undefined;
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
