import { z } from 'zod';
import { placeKey, recordKind, type Services } from '../call.ts';
import type { Place } from '../contract/app.ts';
import { amount, messageSchema } from '../play/game.ts';

const secretDealSchema = z.object({
  deal: z.string().regex(/^\d+$/),
  /** The solver's win. Its length is par. */
  clicks: z.string(),
});
export type SecretDeal = Readonly<z.infer<typeof secretDealSchema>>;

const daySchema = secretDealSchema.extend({
  date: z.iso.date(),
  closesAt: z.number(),
  /** One more than the day before, or two more if days went by that players could have had. */
  serial: z.int(),
  /** How many days in a row someone had won, up to the day before this one. */
  streak: amount,
  /** The post, for as long as it needs keeping up to date. */
  post: messageSchema.optional(),
  /** Hashes of the players who entered and then asked to be forgotten. */
  forgotten: z.array(z.string()),
});
export type Day = Readonly<z.infer<typeof daySchema>>;

const scheduleSchema = z.object({
  minute: amount,
  zone: z.string(),
  /** Why the last post was refused, and what to do about it. */
  paused: z.object({ remedy: z.string(), since: z.number() }).optional(),
});

const channelSchema = z.object({
  v: z.literal(1),
  schedule: scheduleSchema.optional(),
  /** The latest day, then the one before it. */
  days: z.array(daySchema),
  /** Found ahead of time, so that a minute in which many channels are due needs no solving. */
  upcoming: secretDealSchema.optional(),
  /** The recent dates that had a deal. */
  dates: z.array(z.string()),
  /** Until then, one process is posting or editing here. */
  leasedUntil: z.number().optional(),
});
export type Channel = Readonly<z.infer<typeof channelSchema>>;

export const NEW_CHANNEL: Channel = { v: 1, days: [], dates: [] };

export const channels = recordKind<Channel>(channelSchema);

export function channelKey(place: Place): string {
  return placeKey('channel', place);
}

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
