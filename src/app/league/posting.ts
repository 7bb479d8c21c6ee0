import { createHash } from 'node:crypto';
import type { MessageRef, Place, Undelivered } from '../contract/app.ts';
import { withDay } from '../daily/channel.ts';
import { keepSolution } from '../daily/deals.ts';
import { dayOf, monthOf, weekOf } from '../daily/periods.ts';
import { readRanking } from '../daily/standings.ts';
import type { Today } from '../daily/today.ts';
import type { Day } from '../records/channel.ts';
import { channels } from '../records/formats.ts';
import { channelKey } from '../records/keys.ts';
import { platformOf, type Services } from '../services.ts';
import { closedPostView, type OpenPost, openPostView, type RankedDay } from './post-view.ts';
import { postWords } from './post-words.ts';

export type PostState = 'just-posted' | 'up' | 'missing';

/** Posts the open day, or edits its post. A refusal pauses the schedule, and success resumes it. */
export async function keepPosted(
  services: Services,
  place: Place,
  today: Today,
): Promise<PostState> {
  const { channel, day } = today;
  if (!day.post && !channel.schedule) return 'missing';
  const { post, refusal } = await deliver(services, place, today);
  const remedy = refusal && ('remedy' in refusal ? refusal.remedy : 'add-to-channel');
  const now = services.now();
  await channels(services).amend(channelKey(place), ({ schedule, ...rest }) => {
    const paused = remedy && { remedy, since: Math.min(now, schedule?.paused?.since ?? now) };
    return withDay({ ...rest, schedule: schedule && { ...schedule, paused } }, day.date, { post });
  });
  if (!post || refusal) return 'missing';
  return day.post ? 'up' : 'just-posted';
}

/** Gives a closed day's post its final standings, and drops what was only needed while it ran. */
export async function closeDay(services: Services, place: Place, day: Day): Promise<void> {
  if (day.post) {
    await keepSolution(services, place, day);
    const words = await postWords(services, place);
    const view = closedPostView(words, place, await ranked(services, place, day));
    await platformOf(services, place).edit(place, day.post, view);
  }
  await channels(services).amend(channelKey(place), (channel) =>
    withDay(channel, day.date, { post: undefined, forgotten: [] }),
  );
}

export function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

async function deliver(
  services: Services,
  place: Place,
  today: Today,
): Promise<{ post?: MessageRef; refusal?: Undelivered }> {
  const { channel, day } = today;
  const platform = platformOf(services, place);
  const words = await postWords(services, place);
  const content = await readOpenPost(services, place, today);

  if (day.post) {
    const refusal = await platform.edit(place, day.post, openPostView(words, place, content));
    // A frozen post is still there and its buttons work, so a second would only be noise.
    if (!refusal || refusal.refused === 'message-frozen') return { post: day.post };
    if (refusal.refused !== 'message-gone') return { post: day.post, refusal };
    if (!channel.schedule) return {};
  }
  // The post that was deleted has pinged the role already.
  const view = openPostView(words, place, day.post ? { ...content, role: undefined } : content);
  // The same for a retry, which lets the platform drop a duplicate, but new for a replacement.
  const nonce = digestOf([channelKey(place), day.date, day.post?.id].join(' ')).slice(0, 24);
  const posted = await platform.post(place, view, nonce);
  return 'refused' in posted ? { refusal: posted } : { post: posted };
}

async function readOpenPost(
  services: Services,
  place: Place,
  { channel, day }: Today,
): Promise<OpenPost> {
  const [, before] = channel.days;
  const periods = before ? [monthOf(before.date), weekOf(before.date)] : [];
  const ended = [];
  for (const period of periods.filter(({ to }) => to < day.date))
    ended.push({ period, ranking: await readRanking(services, place, period) });
  return {
    today: await ranked(services, place, day),
    previous: before && (await ranked(services, place, before)),
    ended,
    week: before && (await readRanking(services, place, weekOf(day.date), before.date)),
    role: channel.schedule?.role,
  };
}

async function ranked(services: Services, place: Place, day: Day): Promise<RankedDay> {
  return { day, ranking: await readRanking(services, place, dayOf(day.date)) };
}
