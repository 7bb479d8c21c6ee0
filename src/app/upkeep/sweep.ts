import { z } from 'zod';
import { keyOf, partsOf, type Records } from '../../store/records.ts';
import { recordKind, type Services } from '../call.ts';
import { finishedGames } from '../play/finished.ts';
import { type Attempt, attempts } from '../daily/attempt.ts';
import { type Channel, channels } from '../daily/channel.ts';
import type { Game } from '../play/game.ts';
import { type Player, players } from '../players/player.ts';
import { tables } from '../table/table.ts';
import { DAY, HOUR } from '../time.ts';
import { presences } from './presence.ts';

/** How long things are kept, counted from their last use. docs/privacy.md states the same. */
const KEEP = {
  removedSpace: 7 * DAY,
  finishedGame: 30 * DAY,
  game: 90 * DAY,
  pausedSchedule: 90 * DAY,
  dailyResults: 365 * DAY,
  // Longer than all else about a player, because forgetting finds the rest through it.
  player: 370 * DAY,
};

const sweeps = recordKind(z.object({ v: z.literal(1), dueAt: z.number() }));

/** What becomes of a record: the same one to keep it, another to change it, undefined to delete. */
type Fate<T> = (record: T) => T | undefined;

/** Sweeps once a day, whichever process gets there first. A crashed sweep is retried in an hour. */
export async function sweepIfDue(services: Services): Promise<void> {
  const now = services.now();
  const claimed = await sweeps(services).update('sweep', (sweep) => {
    if (sweep && now < sweep.dueAt) return { result: false };
    return { save: { v: 1, dueAt: now + (sweep ? HOUR : DAY) }, result: sweep !== undefined };
  });
  if (!claimed) return;

  const isStale = (game: Game, limit = KEEP.game): boolean => now - game.touchedAt > limit;
  await sweepRemovedSpaces(services, now);
  await sweep(players(services), 'player', (player) => agePlayer(player, now, isStale));
  await sweep(attempts(services), 'daily', (attempt) => ageAttempt(attempt, now, isStale));
  await sweep(channels(services), 'channel', (channel) => ageChannel(channel, now));
  await sweep(tables(services), 'table', (table) => (isStale(table.game) ? undefined : table));
  await sweep(finishedGames(services), 'finished', (kept) =>
    isStale(kept.game, KEEP.finishedGame) ? undefined : kept,
  );
  await sweeps(services).amend('sweep', () => ({ v: 1, dueAt: now + DAY }));
}

async function sweep<T>(kind: Records<T>, name: string, fate: Fate<T>): Promise<void> {
  for await (const [key, seen] of kind.scan(keyOf(name, ''))) {
    if (fate(seen) === seen) continue;
    // Judged again inside the update, in case its player has just come back.
    await kind.update(key, (record) => {
      const save = record && fate(record);
      return { save, remove: save === undefined, result: undefined };
    });
  }
}

function agePlayer(
  player: Player,
  now: number,
  isStale: (game: Game) => boolean,
): Player | undefined {
  if (now - player.touchedAt > KEEP.player) return undefined;
  const [casual, setAside] = [player.casual, player.setAside].map((kept) =>
    kept && isStale(kept.game) ? undefined : kept,
  );
  return casual === player.casual && setAside === player.setAside
    ? player
    : { ...player, casual, setAside };
}

function ageAttempt(
  attempt: Attempt,
  now: number,
  isStale: (game: Game) => boolean,
): Attempt | undefined {
  const games = attempt.games.filter((game) => !isStale(game));
  const lastPlayed = Date.parse(attempt.results.at(-1)?.date ?? '1970-01-01');
  if (games.length === 0 && now - lastPlayed > KEEP.dailyResults) return undefined;
  return games.length === attempt.games.length ? attempt : { ...attempt, games };
}

function ageChannel(channel: Channel, now: number): Channel | undefined {
  const { schedule, days } = channel;
  if (schedule?.paused && now - schedule.paused.since > KEEP.pausedSchedule)
    return { ...channel, schedule: undefined };
  // It outlasts its players' records, which are found through it.
  const isIdle = !schedule && now - (days[0]?.closesAt ?? 0) > KEEP.player;
  return isIdle ? undefined : channel;
}

async function sweepRemovedSpaces(services: Services, now: number): Promise<void> {
  const { store } = services;
  const remove = (key: string): Promise<void> =>
    store.update(key, () => ({ remove: true, result: undefined }));
  const gone = new Set<string>();
  for await (const [key, { present, at }] of presences(services).scan(keyOf('space', ''))) {
    if (!present && now - at >= KEEP.removedSpace) gone.add(key);
  }
  if (gone.size === 0) return;

  // By key alone, so that records that cannot be read go too.
  for await (const [key] of store.scan(keyOf('player', ''))) {
    const [, platform = '', , space = ''] = partsOf(key);
    if (gone.has(keyOf('space', platform, space))) await remove(key);
  }
  for (const presence of gone) {
    for (const kind of ['daily', 'channel', 'table', 'finished']) {
      for await (const [key] of store.scan(keyOf(kind, ...partsOf(presence).slice(1), '')))
        await remove(key);
    }
    await remove(presence);
  }
}
