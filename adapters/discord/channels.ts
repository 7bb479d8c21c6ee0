import { RESTJSONErrorCodes as Code, Routes } from 'discord.js';
import type { Log, Platform, Undelivered } from '../../src/app/contract/app.ts';
import type { Remedy } from '../../src/app/contract/remedies.ts';
import type { Ordering } from '../common/ordering.ts';
import type { Api } from './api.ts';
import { hasCode, hasStatus } from './failure.ts';
import { deliver, refOf, type Copy } from './message.ts';

function forbidden(remedy: Remedy): Undelivered {
  return { refused: 'forbidden', remedy };
}

/** Throws the error again if it may pass. */
function toRefusal(error: unknown): Undelivered {
  if (hasCode(error, Code.UnknownMessage, Code.CannotEditMessageAuthoredByAnotherUser)) {
    return { refused: 'message-gone' };
  }
  if (hasCode(error, Code.UnknownChannel, Code.UnknownGuild)) return { refused: 'channel-gone' };
  if (hasCode(error, Code.ThreadLocked, Code.InvalidActionOnArchivedThread)) {
    return forbidden('reopen-thread');
  }
  if (hasCode(error, Code.CannotSendMessagesToThisUser)) {
    return forbidden('allow-direct-messages');
  }
  if (hasStatus(error, 403)) {
    return forbidden('grant-permissions');
  }
  throw error;
}

/** Plain REST calls, which any process can make for any channel, whichever shards it runs. */
export function channelMessages(
  api: Api,
  ordering: Ordering,
  log: Log,
): Pick<Platform, 'post' | 'edit'> {
  return {
    post: ({ channel }, view, nonce) =>
      deliver(view, log, async ({ body, file }) => {
        const payload = { body: { ...body, nonce, enforce_nonce: true }, file };
        const sent = await api.bot('Post', Routes.channelMessages(channel), payload);
        const ref = refOf(channel, sent as Copy);
        if (!ref) throw new Error('Discord did not name the message that it took');
        return ref;
      }).catch(toRefusal),

    async edit(_place, { channel, id }, view) {
      const write = (): Promise<void> =>
        deliver(view, log, async (message) => {
          await api.bot('Patch', Routes.channelMessage(channel, id), message);
        });
      try {
        await ordering.inTurn(id, view.sequence, write);
        return undefined;
      } catch (error) {
        // A quiet thread archives itself. That bars edits, but a new post reopens it.
        if (hasCode(error, Code.InvalidActionOnArchivedThread)) return { refused: 'message-gone' };
        return toRefusal(error);
      }
    },
  };
}
