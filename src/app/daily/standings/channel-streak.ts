import type { Place } from '../../contract/app.ts';
import type { Services } from '../../core/services.ts';
import { isExcluded, refreshSoon, withDay } from '../days/channel.ts';
import { type Channel, channels } from '../days/record.ts';
import { dailies, dailiesOf } from '../record.ts';

/**
 * Corrects the channel's streak after an admin has changed which of a player's results count. Only
 * the days that they won can break it, so it loses nothing for wins that have been forgotten.
 */
export async function recountChannelStreak(
  services: Services,
  place: Place,
  user: string,
): Promise<void> {
  const { records } = services;
  const { results = [] } = (await records.getOr(dailiesOf(place, user), undefined)) ?? {};
  const inDoubt = results.filter(({ status }) => status === 'won').map(({ date }) => date);
  const ref = channels.at(place);
  const channel = await records.get(ref);
  const [day] = channel.days;
  if (!day || !inDoubt.some((date) => date < day.date)) return;

  const { dealtStreak = day.streak } = day;
  const won = await datesWon(services, place, channel);
  const earlier = [...channel.dates, ...(channel.undealt ?? [])]
    .filter((date) => date < day.date)
    .sort()
    .reverse();
  const firstMiss = earlier.findIndex(
    (date, back) => !won.has(date) && (back >= dealtStreak || inDoubt.includes(date)),
  );
  // A streak can be longer than the list of dates.
  const streak = firstMiss < 0 ? Math.max(earlier.length, dealtStreak) : firstMiss;
  await records.transact([ref], (fresh) => {
    fresh.save(ref, withDay(fresh.get(ref), day.date, { streak, dealtStreak }));
    refreshSoon(fresh, place, services.now());
  });
}

async function datesWon(
  { records }: Services,
  place: Place,
  channel: Channel,
): Promise<Set<string>> {
  const dates = new Set<string>();
  for await (const { id, read } of records.scan(dailies, place)) {
    if (isExcluded(channel, id.user)) continue;
    for (const { date, status, struck } of read()?.results ?? [])
      if (status === 'won' && !struck) dates.add(date);
  }
  return dates;
}
