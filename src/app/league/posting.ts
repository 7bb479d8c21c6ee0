import { createHash } from 'node:crypto';
import type { Place, Undelivered } from '../contract/app.ts';
import { openDay, withDay } from '../daily/channel.ts';
import { type Entrant, extendGames, readEntrants } from '../daily/entrants.ts';
import { ensureToday, findSecretDeal } from '../daily/today.ts';
import { bookVisit } from '../daily/visits.ts';
import type { Channel, Day } from '../records/channel.ts';
import { channels } from '../records/formats.ts';
import { channelKey } from '../records/keys.ts';
import { platformOf, type Services } from '../services.ts';
import { HOUR, MINUTE } from '../time.ts';
import { closedPost, openPost } from './post-view.ts';

/** Also the pause before another try, after a failure or a crash. */
const LEASE_MS = 2 * MINUTE;

const CLOSING_DELAY_MS = 2 * MINUTE;

/** Platforms do not always say that a post was deleted, but an edit finds out. */
const CHECK_EVERY_MS = 4 * HOUR;

type Claim = Channel | 'absent' | 'held';

/**
 * Brings a channel's deal and posts up to date, and books the next visit. Every step may be
 * repeated. False if another process holds the channel; a failure throws and keeps the lease.
 */
export async function refreshChannel(services: Services, place: Place): Promise<boolean> {
  const now = services.now();
  const claim = await channels(services).update<Claim>(channelKey(place), (channel) => {
    if (!channel) return { result: 'absent' };
    if (now < (channel.leasedUntil ?? 0)) return { result: 'held' };
    return { save: { ...channel, leasedUntil: now + LEASE_MS }, result: channel };
  });
  if (typeof claim === 'string') return claim === 'absent';

  const channel = claim.schedule ? (await ensureToday(services, place))?.channel : claim;
  if (!channel) throw new Error('The solver found no daily deal in time');
  const open = openDay(channel, services.now());
  if (open?.extended) await extendGames(services, place, open);
  const closing = channel.days.filter((day) => day !== open && (day.post ?? day.forgotten[0]));
  const entrants = await readEntrants(services, place);
  const isPosted = open && (await keepPosted(services, place, channel, open, entrants));

  // One task a visit, most urgent first, so that every channel's new deal goes out on time.
  let { upcoming } = channel;
  if (isPosted && !open.post) {
    if (closing.length > 0) await bookVisit(services, place, now + CLOSING_DELAY_MS);
  } else if (closing.length > 0) {
    for (const day of closing) await close(services, place, day, entrants);
  } else if (isPosted && channel.schedule) {
    upcoming ??= await findSecretDeal(services);
  }

  if (open) await bookVisit(services, place, open.closesAt);
  if (isPosted) await bookVisit(services, place, nextCheck(place, open, now));
  const isDeserted = !open && entrants.length === 0;
  await channels(services).update(channelKey(place), (held) => {
    // If a new day began meanwhile, it may have used the upcoming deal.
    const isSameDay = held?.days[0]?.date === channel.days[0]?.date;
    return {
      save: held && {
        ...held,
        upcoming: isSameDay ? upcoming : held.upcoming,
        leasedUntil: undefined,
      },
      // In a DM, the days that were dealt are one person's history, and must go when they do.
      remove: isDeserted && isSameDay && !held?.schedule,
      result: undefined,
    };
  });
  return true;
}

/** Posts the day, or edits its post. True if the post is up. */
async function keepPosted(
  services: Services,
  place: Place,
  channel: Channel,
  day: Day,
  entrants: readonly Entrant[],
): Promise<boolean> {
  const platform = platformOf(services, place);
  const view = openPost(place, day, channel.days[1], entrants);
  let { post } = day;
  let refusal: Undelivered | undefined = post && (await platform.edit(place, post, view));
  if (refusal?.refused === 'message-frozen') refusal = undefined;
  if (refusal?.refused === 'message-gone') [post, refusal] = [undefined, undefined];
  if (!post && channel.schedule) {
    const posted = await platform.post(place, view, nonceOf(place, day));
    if ('refused' in posted) refusal = posted;
    else post = posted;
  }

  const remedy = refusal && ('remedy' in refusal ? refusal.remedy : 'add-to-channel');
  const now = services.now();
  await channels(services).amend(channelKey(place), ({ schedule, ...rest }) => {
    const paused = remedy ? { remedy, since: schedule?.paused?.since ?? now } : undefined;
    return withDay({ ...rest, schedule: schedule && { ...schedule, paused } }, day.date, { post });
  });
  return post !== undefined && !refusal;
}

/** Each channel has its own moment, so that checks do not crowd out the posts due on the hour. */
function nextCheck(place: Place, day: Day, now: number): number {
  const offset = parseInt(digest(channelKey(place)).slice(0, 8), 16) % CHECK_EVERY_MS;
  const next = (Math.floor((now - offset) / CHECK_EVERY_MS) + 1) * CHECK_EVERY_MS + offset;
  return Math.min(next, day.closesAt);
}

/** Gives a closed day's post its final standings, and drops what was only needed while it ran. */
async function close(
  services: Services,
  place: Place,
  day: Day,
  entrants: readonly Entrant[],
): Promise<void> {
  if (day.post)
    await platformOf(services, place).edit(place, day.post, closedPost(place, day, entrants));
  await channels(services).amend(channelKey(place), (channel) =>
    withDay(channel, day.date, { post: undefined, forgotten: [] }),
  );
}

// The same for a retry, which lets the platform drop a duplicate, but new for a replacement.
function nonceOf(place: Place, day: Day): string {
  return digest([channelKey(place), day.date, day.post?.id].join(' ')).slice(0, 24);
}

function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}
