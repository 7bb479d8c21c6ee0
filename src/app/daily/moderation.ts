import type { Place } from '../contract/app.ts';
import type { Channel } from '../records/channel.ts';
import { dailies } from '../records/formats.ts';
import { dailyKey } from '../records/keys.ts';
import { randomId, type Services } from '../services.ts';
import { markOf, updateChannel } from './channel.ts';
import { withRecount } from './closed-days.ts';
import { saveEntry } from './entries.ts';
import { resultOn, withResult } from './results.ts';
import { refreshSoon } from './visits.ts';

/** Takes one result off the standings, or puts it back. The player's own stats keep it. */
export async function setStruck(
  services: Services,
  place: Place,
  { user, date }: { user: string; date: string },
  struck: boolean,
): Promise<void> {
  await withRecount(services, place, async () => {
    const result = await dailies(services).update(dailyKey(place, user), (record) => {
      const old = resultOn(record, date);
      const next = old && { ...old, struck: struck || undefined };
      return { save: record && next && withResult(record, next), result: next };
    });
    if (result) await saveEntry(services, place, date, { user, result });
  });
  await refreshSoon(services, place);
}

/** Keeps a player off the standings, or lets them back on with all that they have played. */
export async function setExcluded(
  services: Services,
  place: Place,
  user: string,
  isOut: boolean,
): Promise<void> {
  const nobody = { users: [], marks: [], salt: randomId(services) };
  await withRecount(services, place, () =>
    updateChannel(services, place, (channel) => {
      const { excluded = nobody } = channel;
      const users = [...excluded.users.filter((each) => each !== user), ...(isOut ? [user] : [])];
      const marks = excluded.marks.filter((mark) => mark !== markOf(excluded.salt, user));
      const isEmpty = users.length + marks.length === 0;
      const save = { ...channel, excluded: isEmpty ? undefined : { ...excluded, users, marks } };
      return { save, result: undefined };
    }),
  );
  await refreshSoon(services, place);
}

/** Forgetting lifts no exclusion: a mark takes the place of the id. Undefined if there is none. */
export function withExclusionHidden(channel: Channel, user: string): Channel | undefined {
  const { excluded } = channel;
  if (!excluded?.users.includes(user)) return undefined;
  const users = excluded.users.filter((each) => each !== user);
  const marks = [...excluded.marks, markOf(excluded.salt, user)];
  return { ...channel, excluded: { ...excluded, users, marks } };
}
