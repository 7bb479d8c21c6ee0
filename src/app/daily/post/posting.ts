import { createHash } from 'node:crypto';
import type { MessageRef, Place, Undelivered } from '../../contract/app.ts';
import type { Picture } from '../../contract/view.ts';
import { type Call, tell } from '../../core/call.ts';
import { platformOf, type Services } from '../../core/services.ts';
import { IF_UNREADABLE, spaceSettings } from '../../core/space.ts';
import type { Words } from '../../words/index.ts';
import { postWords, withDay } from '../days/channel.ts';
import { keepSolution } from '../days/deals.ts';
import { channels, type Day } from '../days/record.ts';
import type { Today } from '../days/today.ts';
import { standingsPicture } from '../standings/leaderboard-view.ts';
import { dayOf, monthOf, weekOf } from '../standings/periods.ts';
import { placeOf } from '../standings/ranking.ts';
import { type Final, readFinal, readRanking } from '../standings/standings.ts';
import type { RankedDay } from './recap.ts';
import { closedPostView, moreView, type OpenPost, openPostView } from './view.ts';

const PODIUM_PLACES = 3;

export type PostState = 'just-posted' | 'up' | 'missing';

/** Posts the open day, or edits its post. A refusal pauses the schedule, and success resumes it. */
export async function keepPosted(
  services: Services,
  place: Place,
  today: Today,
): Promise<PostState> {
  const { channel, day } = today;
  if (!day.post && !channel.schedule) return 'missing';
  const { post, refusal } = await sendPost(services, place, today);
  const remedy = refusal && ('remedy' in refusal ? refusal.remedy : 'add-to-channel');
  const now = services.now();
  await services.records.amend(channels.at(place), ({ schedule, ...rest }) => {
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
    const words = await readPostWords(services, place);
    const view = closedPostView(words, place, await ranked(services, place, day));
    await platformOf(services, place).edit(place, day.post, view);
  }
  await services.records.amend(channels.at(place), (channel) =>
    withDay(channel, day.date, { post: undefined, forgotten: [] }),
  );
}

/** The post's More button. */
export async function showMore(call: Call, place: Place): Promise<undefined> {
  const { days } = await call.records.get(channels.at(place));
  const closed = days.find(({ closesAt }) => closesAt <= call.now());
  return tell(call, moreView(call.words, place.channel, closed));
}

export function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

function readPostWords({ records }: Services, place: Place): Promise<Words> {
  const [space, channel] = [spaceSettings.at(place), channels.at(place)];
  return records.read([space, channel], (seen) =>
    postWords(seen.getOr(space, IF_UNREADABLE), seen.get(channel)),
  );
}

async function sendPost(
  services: Services,
  place: Place,
  today: Today,
): Promise<{ post?: MessageRef; refusal?: Undelivered }> {
  const { channel, day } = today;
  const platform = platformOf(services, place);
  const words = await readPostWords(services, place);
  const content = await readOpenPost(services, place, today, words);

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
  const nonce = digestOf([channels.at(place).key, day.date, day.post?.id].join(' ')).slice(0, 24);
  const posted = await platform.post(place, view, nonce);
  return 'refused' in posted ? { refusal: posted } : { post: posted };
}

async function readOpenPost(
  services: Services,
  place: Place,
  { channel, day }: Today,
  words: Words,
): Promise<OpenPost> {
  const [, before] = channel.days;
  const periods = before ? [monthOf(before.date), weekOf(before.date)] : [];
  const ended = [];
  for (const period of periods.filter(({ to }) => to < day.date))
    ended.push(await readFinal(services, place, period));
  const crowned = ended.find(
    ({ period, champions }) => period.kind === 'week' && champions.length > 0,
  );
  return {
    today: await ranked(services, place, day),
    previous: before && (await ranked(services, place, before)),
    ended,
    podium: crowned && (await podiumOf(services, place, crowned, words)),
    week: before && (await readRanking(services, place, weekOf(day.date), before.date)),
    role: channel.schedule?.role,
  };
}

async function podiumOf(
  services: Services,
  place: Place,
  { period, ranking }: Final,
  words: Words,
): Promise<Picture> {
  const top = ranking.top.filter(({ score }) => placeOf(ranking, score) <= PODIUM_PLACES);
  const names = await platformOf(services, place).namesOf(
    place,
    top.map(({ user }) => user),
  );
  return standingsPicture(words, {
    name: 'last-week',
    titles: words.league.leaderboard.periods,
    period,
    isOver: true,
    ranking: { ...ranking, top },
    names,
  });
}

async function ranked(services: Services, place: Place, day: Day): Promise<RankedDay> {
  return { day, ranking: await readRanking(services, place, dayOf(day.date)) };
}
