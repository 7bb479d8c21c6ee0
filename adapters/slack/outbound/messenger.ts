import { setTimeout as sleep } from 'node:timers/promises';
import { WebAPIRateLimitedError } from '@slack/web-api';
import { z } from 'zod';
import type { MessageRef } from '../../../src/app/contract/app.ts';
import type { View } from '../../../src/app/contract/view.ts';
import { type Api, refusalCode } from '../api.ts';
import type { Message } from './blocks.ts';
import type { Ledger, Target } from './ledger.ts';
import type { Outlet, Presenter } from './presenter.ts';
import type { Uploads } from './uploads.ts';

/** A channel takes about one post a second, so a wait this short is worth making. */
const SHORT_WAIT_S = 2;
/** The top-level text is for notifications, and nothing in it is markup. */
const AS_WRITTEN = { parse: 'none', mrkdwn: false, unfurl_links: false, unfurl_media: false };

const posted = z.object({ channel: z.string(), ts: z.string() });

/** Posts and rewrites the bot's messages, leaving no unused upload behind. */
export interface Messenger {
  /** `channel` may be a user's id, for the bot's DM with them. */
  post(space: string, channel: string, view: View): Promise<MessageRef>;
  /** Rewrites through `chat.update`, or through the outlet given. */
  rewrite(target: Target, view: View, through?: Outlet<unknown>): Promise<void>;
}

export function createMessenger(tools: {
  readonly api: Api;
  readonly presenter: Presenter;
  readonly ledger: Ledger;
  readonly uploads: Uploads;
}): Messenger {
  const { api, presenter, ledger, uploads } = tools;

  async function postMessage(
    space: string,
    channel: string,
    message: Message,
  ): Promise<MessageRef> {
    const call = (): Promise<unknown> =>
      api.call(space, 'chat.postMessage', { ...message, ...AS_WRITTEN, channel });
    const answer = await call().catch(async (error: unknown) => {
      const isShort = error instanceof WebAPIRateLimitedError && error.retryAfter <= SHORT_WAIT_S;
      if (!isShort) throw error;
      await sleep(error.retryAfter * 1000 + 50);
      return call();
    });
    const sent = posted.parse(answer);
    return { channel: sent.channel, id: sent.ts };
  }

  function updating({ space, message: { channel, id } }: Target): Outlet<unknown> {
    return {
      accepts: () => !api.isLimited(space, 'chat.update'),
      send: (message) =>
        api.call(space, 'chat.update', { ...message, parse: 'none', channel, ts: id }),
    };
  }

  return {
    post: (space, channel, view) =>
      presenter.show(space, view, {
        accepts: () => true,
        async send(message, file) {
          const ref = await postMessage(space, channel, message);
          if (file) await ledger.posted({ space, message: ref }, file);
          return ref;
        },
      }),

    async rewrite(target, view, through = updating(target)) {
      let unused: string | undefined;
      try {
        unused = await presenter.show(target.space, view, {
          ...through,
          send: (message, file) =>
            ledger.rewrite(target, { sequence: view.sequence, file }, () => through.send(message)),
        });
      } catch (error) {
        if (refusalCode(error) === 'message_not_found') unused = await ledger.deleted(target);
        throw error;
      } finally {
        if (unused) await uploads.discard(target.space, unused);
      }
    },
  };
}
