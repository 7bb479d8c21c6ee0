import { WebAPIRateLimitedError } from '@slack/web-api';
import { z } from 'zod';
import type { MessageRef } from '../../../src/app/contract/app.ts';
import type { Tools } from '../tools.ts';
import type { Message } from './blocks.ts';
import type { Target } from './ledger.ts';

/** A channel takes about one post a second, so a wait this short is worth making. */
const SHORT_WAIT_S = 2;
/** The top-level text is for notifications, and nothing in it is markup. */
const AS_WRITTEN = { parse: 'none', mrkdwn: false, unfurl_links: false, unfurl_media: false };

const posted = z.object({ channel: z.string(), ts: z.string() });

/** `channel` may be a user's id, for the bot's DM with them. `thread` is the message to reply to. */
export async function postMessage(
  { api, timer }: Tools,
  space: string,
  channel: string,
  message: Message,
  thread?: string,
): Promise<MessageRef> {
  const call = (): Promise<unknown> =>
    api.call(space, 'chat.postMessage', { ...message, ...AS_WRITTEN, channel, thread_ts: thread });
  const answer = await call().catch(async (error: unknown) => {
    const isShort = error instanceof WebAPIRateLimitedError && error.retryAfter <= SHORT_WAIT_S;
    if (!isShort) throw error;
    await timer.sleep(error.retryAfter * 1000 + 100);
    return call();
  });
  const sent = posted.parse(answer);
  return { channel: sent.channel, id: sent.ts };
}

export async function updateMessage(
  { api }: Tools,
  { space, message: { channel, id } }: Target,
  message: Message,
): Promise<void> {
  await api.call(space, 'chat.update', { ...message, parse: 'none', channel, ts: id });
}
