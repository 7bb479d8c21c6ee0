import { keyOf, partsOf } from '../../store/records.ts';
import { sweepPasses } from '../players/passes.ts';
import { finishedGames, players, presences, sweeps, tables } from '../records/formats.ts';
import { spacePrefix, spaceSettingsKey } from '../records/keys.ts';
import { renewAlarms, sweepReminders } from '../reminders/upkeep.ts';
import type { Services } from '../services.ts';
import { DAY, HOUR } from '../time.ts';
import { noticeReturn } from './presence.ts';
import { ageFinished, agePlayer, ageTable, KEEP } from './retention.ts';
import { sweepDailies } from './sweep-dailies.ts';

/** The kinds of record whose keys start with a platform and a space. */
const KINDS_IN_A_SPACE = [
  'daily',
  'entry',
  'standings',
  'solution',
  'channel',
  'table',
  'finished',
  'reminder',
];

/**
 * Sweeps once a day, whichever process gets there first. A crashed sweep is retried in an hour.
 *
 * A sweep that seems days late may only have a wrong clock. So it judges by the time at which it
 * was due, and the next one, an hour on, catches up if the clock still says the same.
 */
export async function sweepIfDue(services: Services): Promise<void> {
  const started = services.now();
  const dueAt = await sweeps(services).update('sweep', (sweep) => {
    const retry = { ...sweep, v: 1, dueAt: started + HOUR } as const;
    // Nothing is due further ahead than a day, unless the clock that booked it was wrong.
    if (!sweep || sweep.dueAt > started + 2 * DAY)
      return { save: { ...retry, dueAt: started + DAY }, result: undefined };
    return started < sweep.dueAt ? { result: undefined } : { save: retry, result: sweep.dueAt };
  });
  if (dueAt === undefined) return;
  const isOnTime = started - dueAt <= DAY;
  const now = isOnTime ? started : dueAt;

  await sweepRemovedSpaces(services, now);
  await players(services).sweep(keyOf('player', ''), (player) => agePlayer(player, now));
  await sweepDailies(services, now);
  await tables(services).sweep(keyOf('table', ''), (table) => ageTable(table, now));
  await finishedGames(services).sweep(keyOf('finished', ''), (kept) => ageFinished(kept, now));
  await sweepPasses(services, now);
  await sweepReminders(services, now - KEEP.reminder);
  await renewAlarms(services);
  for (const platform of services.platforms.values()) await platform.sweep?.(now);
  if (isOnTime) await sweeps(services).amend('sweep', (sweep) => ({ ...sweep, dueAt: now + DAY }));
}

async function sweepRemovedSpaces(services: Services, now: number): Promise<void> {
  const { store } = services;
  const remove = (key: string): Promise<void> =>
    store.update(key, () => ({ remove: true, result: undefined }));
  const gone = await removedSpaces(services, now);
  if (gone.size === 0) return;

  // By key alone, so that records that cannot be read go too.
  for await (const [key] of store.scan(keyOf('player', ''))) {
    if (gone.has(spaceOfPlayer(key))) await remove(key);
  }
  for (const presence of gone.keys()) {
    const [, platform = '', space = ''] = partsOf(presence);
    for (const kind of KINDS_IN_A_SPACE) {
      for await (const [key] of store.scan(spacePrefix(kind, { platform, space })))
        await remove(key);
    }
    await remove(spaceSettingsKey({ platform, space }));
    await remove(presence);
  }
}

/** The spaces that the bot left a week ago and that nobody has played in since, by their keys. */
async function removedSpaces(services: Services, now: number): Promise<Map<string, number>> {
  const leftAt = new Map<string, number>();
  for await (const [key, { present, at }] of presences(services).scan(keyOf('space', ''))) {
    if (!present && now - at >= KEEP.removedSpace) leftAt.set(key, at);
  }
  if (leftAt.size === 0) return leftAt;

  for await (const [key, { touchedAt }] of players(services).scan(keyOf('player', ''))) {
    const presence = spaceOfPlayer(key);
    if (touchedAt <= (leftAt.get(presence) ?? Infinity)) continue;
    const [, platform = '', space = ''] = partsOf(presence);
    await noticeReturn(services, { platform, space }, touchedAt);
    leftAt.delete(presence);
  }
  return leftAt;
}

function spaceOfPlayer(key: string): string {
  const [, platform = '', , space = ''] = partsOf(key);
  return keyOf('space', platform, space);
}
