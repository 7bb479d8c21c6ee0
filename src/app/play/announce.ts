import type { MessageRef } from '../contract/app.ts';
import type { View } from '../contract/view.ts';
import type { Context } from '../core/context.ts';
import { playerRef } from '../core/player.ts';
import { platformOf, quietly, randomId } from '../core/services.ts';
import { SECOND } from '../time.ts';
import { type Announcement, type Refusal, refuse } from './reply.ts';

/** Long enough to cover an impatient second tap on a slow platform. */
const REPEAT_MS = 20 * SECOND;

/** Where an announcement went, as the name of the sentence that says so. */
export interface Posted {
  readonly said: 'posted' | 'postedInThread';
}

/**
 * Shows something to a channel, unless the player has just had the same thing posted. `send` gives
 * false if it could not, and then another try is welcome at once.
 */
export async function announce(
  context: Context,
  announcement: Announcement,
  send = async (view: View): Promise<boolean> =>
    (await post(context, announcement.channel, view)) !== undefined,
): Promise<Refusal | Posted> {
  const { general, tag } = context.words;
  const ref = playerRef(context);
  const [what, at] = [`${announcement.what} ${announcement.channel}`, context.clock.system()];
  const isRepeat = await context.records.transact([ref], (records) => {
    const player = records.get(ref);
    const { lastPost } = player;
    if (lastPost?.what === what && Math.abs(at - lastPost.at) < REPEAT_MS) return true;
    records.save(ref, {
      ...player,
      lastPost: { what, at },
      touchedAt: Math.max(context.now(), player.touchedAt),
    });
    return false;
  });
  if (isRepeat) return refuse(general.alreadyPosted);

  let isPosted = false;
  try {
    isPosted = await postInThread(context, announcement);
    if (isPosted) return { said: 'postedInThread' };
    isPosted = await send({ language: tag, ...announcement.post });
    return isPosted ? { said: 'posted' } : refuse(general.cannotPost);
  } finally {
    if (!isPosted) {
      const release = context.records.amend(ref, (player) => ({ ...player, lastPost: undefined }));
      await quietly(context, 'allow another try at a post', release);
    }
  }
}

async function postInThread(
  context: Context,
  { channel, inThread }: Announcement,
): Promise<boolean> {
  if (!inThread) return false;
  const place = { ...context.place, channel };
  const platform = platformOf(context, place);
  try {
    return (
      (await platform.postInThread?.(place, inThread.thread, inThread.post, randomId(context))) ??
      false
    );
  } catch (err) {
    context.log.warn({ err }, 'Could not post in a thread');
    return false;
  }
}

/** Posts in a channel of the player's space. Undefined, and logged if need be, when it could not. */
export async function post(
  context: Context,
  channel: string,
  view: View,
): Promise<MessageRef | undefined> {
  const place = { ...context.place, channel };
  try {
    const sent = await platformOf(context, place).post(place, view, randomId(context));
    return 'refused' in sent ? undefined : sent;
  } catch (err) {
    context.log.warn({ err }, 'Could not post for a player');
    return undefined;
  }
}
