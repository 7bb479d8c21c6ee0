import type { Place } from '../../contract/app.ts';
import type { Services } from '../../core/services.ts';
import { shareWork } from '../../core/shared-work.ts';
import { DAY, KEEP, SECOND } from '../../time.ts';
import { addDays, localDate } from '../days/calendar.ts';
import { scheduleOf } from '../days/channel.ts';
import { type Channel, channels } from '../days/record.ts';
import { RESULTS_KEPT } from '../results.ts';
import { addDates, type Rankings, recount } from './counting.ts';
import { ALL_TIME, idOf, monthOf, type Period, periodsOf, weekOf } from './periods.ts';
import { leadersOf } from './ranking.ts';
import { NO_STANDINGS, standings, type Standings } from './records.ts';

/** A move that was judged just before the close may still be on its way to the store. */
const SETTLING_MS = 30 * SECOND;

/** How many rankings of each kind are kept, newest first. */
const KEPT: Record<Period['kind'], number> = { day: 2, week: 3, month: 2, all: 1 };

/** The standings of a channel up to its last closed day. */
export interface ClosedDays {
  readonly channel: Channel;
  readonly through: string;
  readonly rankings: Rankings;
  readonly leaders: Standings['leaders'];
}

/**
 * Reads the stored sum, after adding any day that has closed since. That is one write, which also
 * moves `through`, so no crash or race can count a day twice.
 */
export function readClosedDays(services: Services, place: Place): Promise<ClosedDays> {
  const ref = standings.at(place);
  return shareWork(services, ref.key, async () => {
    // Before the channel, so that a change to either after this point has raised the edition.
    const found = await services.records.getOr(ref, 'unreadable');
    const stored = typeof found === 'object' ? found : NO_STANDINGS;
    const channel = await services.records.get(channels.at(place));
    const counted = await countClosedDays(services, place, channel, stored);
    const { through, rankings } = counted;
    if (rankings === stored.rankings) return { ...counted, channel, leaders: stored.leaders };

    const today =
      channel.dates.find((date) => date > through) ??
      localDate(scheduleOf(channel), services.now());
    const leaders = { ...stored.leaders, ...leadersIn(rankings, stored.leaders, today) };
    const sum = { through, rankings: newest(rankings), leaders };
    if (found !== 'unreadable' && channel.days.length > 0) {
      await services.records.update(ref, (latest) =>
        latest.edition === stored.edition
          ? { ...latest, ...sum, edition: latest.edition + 1 }
          : latest,
      );
    }
    return { ...sum, channel };
  });
}

async function countClosedDays(
  services: Services,
  place: Place,
  channel: Channel,
  stored: Standings,
): Promise<Pick<ClosedDays, 'through' | 'rankings'>> {
  const now = services.now();
  const settled = channel.dates.filter(
    (date) => !channel.days.some((day) => day.date === date && now < day.closesAt + SETTLING_MS),
  );
  const running = channel.dates.find((date) => !settled.includes(date));
  const through =
    running === undefined
      ? (settled.at(-1) ?? addDays(localDate(scheduleOf(channel), now), -1))
      : addDays(running, -1);
  const { rankings, through: counted } = stored;

  if (rankings && counted !== undefined && followsOn(channel, counted, now)) {
    const due = settled.filter((date) => date > counted && date <= through);
    if (due.length === 0) return { through: counted, rankings };
    // A record that could not be read may have been mended, so each close looks again.
    if (!rankings[idOf(ALL_TIME)]?.unread) {
      const count = { place, channel, periods: distinct(due.flatMap(periodsOf)), through };
      const added = await addDates(services, count, { rankings, through: counted }, due);
      return { through, rankings: { ...rankings, ...added } };
    }
  }
  const count = { place, channel, periods: countablePeriods(channel, settled, through), through };
  return { through, rankings: await recount(services, count, counted === undefined) };
}

/** Whether the days after `through` are all known, and still have their entries. */
function followsOn({ dates }: Channel, through: string, now: number): boolean {
  const next = dates.find((date) => date > through);
  return (
    (dates[0] ?? '') <= addDays(through, 1) &&
    through <= (dates.at(-1) ?? '') &&
    (next === undefined || now - Date.parse(next) < KEEP.entry - DAY)
  );
}

/** The periods of which the players' records still hold every result. */
function countablePeriods({ dates }: Channel, settled: string[], through: string): Period[] {
  const oldest = dates.length < RESULTS_KEPT ? '' : (dates[0] ?? '');
  const shownDays = settled.length > 0 ? settled.slice(-KEPT.day) : [through];
  return distinct([...settled, addDays(through, -7), through].flatMap(periodsOf)).filter(
    ({ kind, from }) =>
      kind === 'day' ? shownDays.includes(from) : kind === 'all' || from >= oldest,
  );
}

/** A title that was won before `today` outlasts the rivals who have since left the standings. */
function leadersIn(
  rankings: Rankings,
  earlier: Standings['leaders'],
  today: string,
): Standings['leaders'] {
  return Object.fromEntries(
    [weekOf(today), monthOf(today)].flatMap((running) =>
      Object.entries(rankings)
        .filter(([id]) => id.startsWith(running.kind))
        .map(([id, ranking]) => [id, leadersOf(ranking, id < idOf(running) ? earlier[id] : [])]),
    ),
  );
}

function newest(rankings: Rankings): Rankings {
  const all = Object.entries(rankings).sort(([a], [b]) => (a < b ? 1 : -1));
  return Object.fromEntries(
    Object.entries(KEPT).flatMap(([kind, kept]) =>
      all.filter(([id]) => id.startsWith(kind)).slice(0, kept),
    ),
  );
}

function distinct(periods: readonly Period[]): Period[] {
  return [...new Map(periods.map((period) => [idOf(period), period])).values()];
}
