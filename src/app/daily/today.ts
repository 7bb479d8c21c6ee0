import { formatLine } from '../../engine/notation.ts';
import type { Place } from '../contract/app.ts';
import { type Channel, type Day, NEW_CHANNEL, type SecretDeal } from '../records/channel.ts';
import { channels } from '../records/formats.ts';
import { channelKey } from '../records/keys.ts';
import { randomNumber, type Services } from '../services.ts';
import { DAY } from '../time.ts';
import { opening, type Span, spanAfter, spanAt, UTC_MIDNIGHT } from './calendar.ts';
import { openDay, readChannel } from './channel.ts';
import { readEntrants } from './entrants.ts';
import { resultOn, RESULTS_KEPT } from './results.ts';
import { readDowntime } from './uptime.ts';

/** Twenty digits: far too many deals to find today's by trying them against its picture. */
const FIRST_SECRET_DEAL = 10n ** 19n;

export type Slot = Span & Pick<Day, 'serial'>;

/** The day that it is now in a channel, whether or not it has been dealt. */
export async function currentSlot(
  services: Services,
  place: Place,
  channel: Channel,
): Promise<Slot> {
  const now = services.now();
  const rollover = channel.schedule ?? UTC_MIDNIGHT;
  const [latest] = channel.days;
  if (!latest) {
    const span = spanAt(rollover, now);
    // Serials rise by two a date at most, so a swept channel restarts above any old streak.
    return { ...span, serial: (2 * Date.parse(span.date)) / DAY };
  }
  if (now < latest.closesAt) return latest;
  const following = spanAfter(rollover, latest);
  const span = now < following.closesAt ? following : spanAt(rollover, now);
  const unbroken =
    span === following ||
    (await readDowntime(services, place.platform))(latest.closesAt, opening(rollover, span.date));
  return { ...span, serial: latest.serial + (unbroken ? 1 : 2) };
}

/**
 * The channel with today dealt. Racing callers all get the deal that was saved first. Undefined if
 * the solver found none just now. `span` overrides a new day's date and close.
 */
export async function ensureToday(
  services: Services,
  place: Place,
  span?: Span,
): Promise<{ channel: Channel; day: Day } | undefined> {
  const before = await readChannel(services, place);
  const open = openDay(before, services.now());
  if (open) return { channel: before, day: open };

  const found = before.upcoming ?? (await findSecretDeal(services));
  if (!found) return undefined;
  const { date, closesAt, serial } = { ...(await currentSlot(services, place, before)), ...span };
  const [previous] = before.days;
  const continues = previous?.serial === serial - 1 && (await wasWon(services, place, previous));
  const day: Day = {
    date,
    closesAt,
    serial,
    ...found,
    streak: continues ? previous.streak + 1 : 0,
    forgotten: [],
  };

  return channels(services).update(channelKey(place), (channel = NEW_CHANNEL) => {
    const [latest] = channel.days;
    if (latest && (latest.date !== previous?.date || latest.closesAt !== previous.closesAt)) {
      return { result: { channel, day: latest } };
    }
    const days = latest ? [day, { ...latest, forgotten: [] }] : [day];
    const dates = [...channel.dates, date].slice(-RESULTS_KEPT);
    const save = { ...channel, days, dates, upcoming: undefined };
    return { save, result: { channel: save, day } };
  });
}

export async function findSecretDeal(services: Services): Promise<SecretDeal | undefined> {
  const from = FIRST_SECRET_DEAL + randomNumber(services, 8n * FIRST_SECRET_DEAL);
  const found = await services.solver.findDeal({ rules: 'yukon', from });
  return (
    found && {
      deal: String(found.number),
      clicks: formatLine(found.clicks),
      rating: found.difficulty,
    }
  );
}

async function wasWon(services: Services, place: Place, { date }: Day): Promise<boolean> {
  const entrants = await readEntrants(services, place);
  return entrants.some((entrant) => resultOn(entrant, date)?.status === 'won');
}
