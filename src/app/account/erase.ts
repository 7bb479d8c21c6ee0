import { z } from 'zod';
import { keyOf, partsOf } from '../../store/records.ts';
import type { Place } from '../contract/app.ts';
import { forgetDailies, forgetStrays } from '../daily/forget.ts';
import { endPasses } from '../players/passes.ts';
import { finishedGames, players, tables } from '../records/formats.ts';
import { playerKey, spacePrefix } from '../records/keys.ts';
import { NEW_PLAYER } from '../records/player.ts';
import { unlessUnreadable } from '../records/unreadable.ts';
import { forgetReminders } from '../reminders/upkeep.ts';
import { type Caller, platformOf } from '../services.ts';
import { withoutMover, withoutUser } from '../table/movers.ts';

/** Deletes all that is stored about the caller. False if their id is left in an unreadable record. */
export async function erasePlayer(caller: Caller): Promise<boolean> {
  const { place, user, store } = caller;
  const { sharesUsers } = platformOf(caller, place);

  // First, so that no open board can write anything back.
  await endPasses(caller, { ...place, user }, sharesUsers);
  await forgetReminders(caller, sharesUsers);

  // These go by key alone, so that records that cannot be read are found too.
  const channels = sharesUsers
    ? keyOf('channel', place.platform, '')
    : spacePrefix('channel', place);
  let isWhole = true;
  for await (const [key, stored] of store.scan(channels)) {
    const [space = '', channel = ''] = partsOf(key).slice(-2);
    if (!(await forgetDailies(caller, { ...place, space, channel }, user, stored))) isWhole = false;
  }
  const spaces = new Set([place.space]);
  if (sharesUsers) {
    for await (const [key] of store.scan(keyOf('player', place.platform, user, '')))
      spaces.add(partsOf(key).at(-1) ?? '');
  }

  for (const space of spaces) {
    const there = { ...place, space };
    await forgetStrays(caller, there, user);
    const key = playerKey({ place: there, user });
    // The games go first, so that none can end and leave a copy behind. The record itself goes
    // last, because it is what leads a second try back to this space.
    const emptying = players(caller).amend(key, ({ touchedAt }) => ({ ...NEW_PLAYER, touchedAt }));
    await unlessUnreadable(caller, emptying, undefined);
    if (!(await leaveGames(caller, there))) isWhole = false;
    await players(caller).remove(key);
  }
  return isWhole;
}

/** Deletes the caller's finished games in a space, and takes their id out of shared ones. */
async function leaveGames(caller: Caller, place: Place): Promise<boolean> {
  const { user } = caller;
  const unreadable = new Map<string, unknown>();
  const options = {
    onUnreadable(key: string, value: unknown) {
      if (JSON.stringify(value).includes(JSON.stringify(user))) unreadable.set(key, value);
    },
  };

  for await (const [key, table] of tables(caller).scan(spacePrefix('table', place), options)) {
    if (withoutUser(table, user)) await tables(caller).amend(key, (now) => withoutUser(now, user));
  }
  const finished = finishedGames(caller);
  for await (const [key, game] of finished.scan(spacePrefix('finished', place), options)) {
    if (game.user === user) await finished.remove(key);
    if (!game.movers?.includes(user)) continue;
    await finished.amend(key, (kept) => ({
      ...kept,
      movers: kept.movers && withoutMover(kept.movers, user),
    }));
  }

  const own = z.object({ user: z.literal(user) });
  for (const [key, value] of unreadable) {
    if (!own.safeParse(value).success) continue;
    await finished.remove(key);
    unreadable.delete(key);
  }
  return unreadable.size === 0;
}
