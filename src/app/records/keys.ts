import { keyOf } from '../../store/records.ts';
import type { Place } from '../contract/app.ts';

/** The user comes before the space, so that one scan finds a player in every space. */
export function playerKey({ place, user }: { place: Place; user: string }): string {
  return keyOf('player', place.platform, user, place.space);
}

export function passKey(holder: { platform: string; user: string; space: string }): string {
  return keyOf('pass', holder.platform, holder.user, holder.space);
}

export function dailyKey({ platform, space, channel }: Place, user: string): string {
  return keyOf('daily', platform, space, channel, user);
}

export function channelKey({ platform, space, channel }: Place): string {
  return keyOf('channel', platform, space, channel);
}

export function reminderKey({ platform, space, channel }: Place, user: string): string {
  return keyOf('reminder', platform, space, channel, user);
}

export function spaceSettingsKey({ platform, space }: Omit<Place, 'channel'>): string {
  return keyOf('settings', platform, space);
}

export function standingsKey({ platform, space, channel }: Place): string {
  return keyOf('standings', platform, space, channel);
}

export function entryKey({ platform, space, channel }: Place, date: string, user: string): string {
  return keyOf('entry', platform, space, channel, date, user);
}

export function solutionKey({ platform, space }: Place, rules: string, deal: string): string {
  return keyOf('solution', platform, space, rules, deal);
}

export function tableKey({ platform, space, channel }: Place): string {
  return keyOf('table', platform, space, channel);
}

export function finishedKey({ platform, space }: Place, game: string): string {
  return keyOf('finished', platform, space, game);
}

/** The start of every key of one kind in a space. */
export function spacePrefix(kind: string, { platform, space }: Omit<Place, 'channel'>): string {
  return keyOf(kind, platform, space, '');
}

/** A time as part of a key, so that such keys sort by it. */
export function sortableTime(time: number): string {
  return String(Math.ceil(time)).padStart(15, '0');
}
