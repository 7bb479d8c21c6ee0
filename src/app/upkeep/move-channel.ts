import { keyOf, partsOf } from '../../store/records.ts';
import type { Place } from '../contract/app.ts';
import { withRecount } from '../daily/closed-days.ts';
import { refreshSoon } from '../daily/visits.ts';
import { players } from '../records/formats.ts';
import { channelKey } from '../records/keys.ts';
import { moveReminders } from '../reminders/upkeep.ts';
import type { Services } from '../services.ts';

/** The kinds of record whose keys start with a platform, a space and a channel. */
const KINDS = ['channel', 'standings', 'table', 'daily', 'entry'];

/**
 * Gives a channel's records its new id. They move as they are stored, so even one that cannot be
 * read is not lost. The old channel's own record goes last, so that a second try finishes the job.
 */
export async function moveChannel(services: Services, from: Place, channel: string): Promise<void> {
  if (channel === from.channel) return;
  const { store } = services;
  const to = { ...from, channel };
  const renamed = (value: unknown): unknown =>
    JSON.parse(JSON.stringify(value), (field, inner: unknown) =>
      field === 'channel' && inner === from.channel ? channel : inner,
    );
  const remove = (key: string): Promise<void> =>
    store.update(key, () => ({ remove: true, result: undefined }));
  const hadDaily = (await store.get(channelKey(from))) !== undefined;

  for (const kind of KINDS) {
    for await (const [key, value] of store.scan(
      keyOf(kind, from.platform, from.space, from.channel),
    )) {
      const parts = partsOf(key);
      if (parts[3] !== from.channel) continue;
      const save = renamed(value);
      await store.update(keyOf(...parts.with(3, channel)), () => ({ save, result: undefined }));
      if (kind !== 'channel') await remove(key);
    }
  }

  for await (const [key, seen] of players(services).scan(keyOf('player', from.platform, ''))) {
    const isHere = partsOf(key).at(-1) === from.space;
    if (!isHere || !JSON.stringify(seen).includes(JSON.stringify(from.channel))) continue;
    await players(services).amend(key, (stored) => {
      const player = renamed(stored) as typeof stored;
      const focus = player.focus.map(
        ([at, on]) => [at === from.channel ? channel : at, on] as const,
      );
      return { ...player, focus: [...new Map(focus)] };
    });
  }

  await moveReminders(services, from, to);
  if (!hadDaily) return;
  await refreshSoon(services, to);
  // The standings may have been counted while only some of the players had moved.
  await withRecount(services, to, () => remove(channelKey(from)));
}
