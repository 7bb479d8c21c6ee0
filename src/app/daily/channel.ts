import type { Place } from '../contract/app.ts';
import { type Channel, type Day, NEW_CHANNEL } from '../records/channel.ts';
import { channels } from '../records/formats.ts';
import { channelKey } from '../records/keys.ts';
import type { Services } from '../services.ts';

export async function readChannel(services: Services, place: Place): Promise<Channel> {
  return (await channels(services).get(channelKey(place))) ?? NEW_CHANNEL;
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

/** The day of that date, if it is the one that is open now. */
export async function openDayOn(
  services: Services,
  place: Place,
  date: string,
): Promise<Day | undefined> {
  const day = openDay(await readChannel(services, place), services.now());
  return day?.date === date ? day : undefined;
}
