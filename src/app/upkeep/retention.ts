import { withPostStopped } from '../daily/channel.ts';
import type { Channel } from '../records/channel.ts';
import type { DailyRecord } from '../records/daily.ts';
import type { Finished } from '../records/finished.ts';
import { labelOf, type StoredGame } from '../records/game.ts';
import type { Player } from '../records/player.ts';
import type { SharedTable } from '../records/table.ts';
import { DAY } from '../time.ts';

/** How long things are kept, counted from their last use. docs/privacy.md states the same. */
export const KEEP = {
  removedSpace: 7 * DAY,
  finishedGame: 30 * DAY,
  game: 90 * DAY,
  pausedSchedule: 90 * DAY,
  reminder: 90 * DAY,
  dailyResults: 365 * DAY,
  // Longer than all else about a player, because forgetting finds the rest through it.
  player: 370 * DAY,
};

// Each gives the same record to keep it, another to change it, or undefined to delete it.

export function agePlayer(player: Player, now: number): Player | undefined {
  if (now - player.touchedAt > KEEP.player) return undefined;
  const casual = player.casual && isStale(player.casual, now) ? undefined : player.casual;
  const earlier = player.earlier.filter((stored) => !isStale(stored, now));
  const isSame = casual === player.casual && earlier.length === player.earlier.length;
  return isSame ? player : { ...player, casual, earlier };
}

export function ageDailies(record: DailyRecord, now: number): DailyRecord | undefined {
  const games = record.games.filter((stored) => !isStale(stored, now));
  const lastPlayed = Date.parse(record.results.at(-1)?.date ?? '1970-01-01');
  if (games.length === 0 && now - lastPlayed > KEEP.dailyResults) return undefined;
  return games.length === record.games.length ? record : { ...record, games };
}

export function ageChannel(channel: Channel, now: number): Channel | undefined {
  const { schedule, days } = channel;
  if (schedule?.paused && now - schedule.paused.since > KEEP.pausedSchedule)
    return withPostStopped(channel);
  // It outlasts its players' records, which are found through it.
  const isIdle = !schedule && now - (days[0]?.closesAt ?? channel.idleSince ?? 0) > KEEP.player;
  return isIdle ? undefined : channel;
}

export function ageTable(table: SharedTable, now: number): SharedTable | undefined {
  return isStale(table, now) ? undefined : table;
}

export function ageFinished(finished: Finished, now: number): Finished | undefined {
  const isOnOffer = now - (finished.offeredAt ?? 0) <= KEEP.finishedGame;
  return isOnOffer || !isStale(finished, now, KEEP.finishedGame) ? finished : undefined;
}

function isStale(stored: StoredGame, now: number, limit = KEEP.game): boolean {
  return now - (labelOf(stored)?.touchedAt ?? 0) > limit;
}
