import { randomBytes } from 'node:crypto';
import { RESTJSONErrorCodes as Code, Routes, ThreadAutoArchiveDuration } from 'discord.js';
import type {
  MessageRef,
  Place,
  Platform,
  Thread,
  Undelivered,
} from '../../src/app/contract/app.ts';
import type { Remedy } from '../../src/app/contract/remedies.ts';
import type { View } from '../../src/app/contract/view.ts';
import { isServer } from './context.ts';
import { deliver, type Messaging } from './delivery.ts';
import { TAKES_NO_DMS, type DirectMessages } from './direct-messages.ts';
import { hasCode, hasStatus, isPassing, reasonFor } from './failure.ts';
import { refOf, rolesIn, type Copy } from './message.ts';
import { membershipIn } from './presence.ts';

/** Plain REST calls, which any process can make for any channel, whichever shards it runs. */
export function channelMessages(
  messaging: Messaging,
  dms: DirectMessages,
): Required<Pick<Platform, 'post' | 'postInThread' | 'edit' | 'remove' | 'sendDirect'>> {
  const { api, ordering, reasons, threads, log } = messaging;

  /** Discord gives one error for all three ways of being shut out of a channel. */
  async function remedyForNoAccess({ space, channel }: Place): Promise<Remedy> {
    if (isServer(space) && (await membershipIn(api, space)) === 'absent') return 'invite-to-server';
    return (await threads.has(channel)) ? 'add-to-thread' : 'grant-permissions';
  }

  /** Throws the error again if it may pass. */
  async function toRefusal(place: Place, error: unknown): Promise<Undelivered> {
    const forbidden = (remedy: Remedy): Undelivered => ({ refused: 'forbidden', remedy });
    if (isPassing(error)) throw error;
    if (hasCode(error, Code.UnknownMessage, Code.CannotEditMessageAuthoredByAnotherUser)) {
      return { refused: 'message-gone' };
    }
    if (hasCode(error, Code.UnknownChannel, Code.UnknownGuild)) return { refused: 'channel-gone' };
    if (hasCode(error, Code.ThreadLocked, Code.InvalidActionOnArchivedThread)) {
      return forbidden('reopen-thread');
    }
    if (hasCode(error, ...TAKES_NO_DMS)) return forbidden('allow-direct-messages');
    if (hasCode(error, Code.MissingAccess)) return forbidden(await remedyForNoAccess(place));
    if (hasStatus(error, 403)) return forbidden('grant-permissions');
    throw error;
  }

  /** The only kind of message that notifies anyone, and then only the roles that it names. */
  function send({ space, channel }: Place, view: View, nonce: string): Promise<MessageRef> {
    return deliver(messaging, { space, view }, async ({ body, file }) => {
      const allowed_mentions = { parse: [], roles: rolesIn(view) };
      const payload = { body: { ...body, allowed_mentions, nonce, enforce_nonce: true }, file };
      const sent = await api.bot('Post', Routes.channelMessages(channel), payload);
      const ref = refOf(channel, sent as Copy);
      if (!ref) throw new Error('Discord did not name the message that it took');
      return ref;
    });
  }

  async function startThread({ parent, title }: Thread): Promise<void> {
    const body = { name: title, auto_archive_duration: ThreadAutoArchiveDuration.OneDay };
    try {
      await api.bot('Post', Routes.threads(parent.channel, parent.id), { body });
    } catch (error) {
      if (!hasCode(error, Code.ThreadAlreadyCreatedForMessage)) throw error;
    }
  }

  return {
    post: (place, view, nonce) =>
      send(place, view, nonce).catch((error: unknown) => toRefusal(place, error)),

    async postInThread(place, thread, view, nonce) {
      if (!isServer(place.space)) return false;
      // A thread has the id of the message that it was started from.
      const inThread = { ...place, channel: thread.parent.id };
      try {
        await send(inThread, view, nonce).catch(async (error: unknown) => {
          if (!hasCode(error, Code.UnknownChannel)) throw error;
          await startThread(thread);
          await send(inThread, view, nonce);
        });
        return true;
      } catch (error) {
        if (isPassing(error)) throw error;
        log.debug({ err: error }, 'Discord refused a thread');
        return false;
      }
    },

    async edit(place, { channel, id }, view) {
      const write = (): Promise<void> =>
        deliver(messaging, { space: place.space, view }, async (message) => {
          await api.bot('Patch', Routes.channelMessage(channel, id), message);
        });
      try {
        await ordering.inTurn(id, view.sequence, write);
        return undefined;
      } catch (error) {
        // A quiet thread archives itself. That bars edits until somebody writes in it.
        if (hasCode(error, Code.InvalidActionOnArchivedThread))
          return { refused: 'message-frozen' };
        return toRefusal(place, error);
      }
    },

    // A bot needs no permission to delete its own messages.
    async remove(_place, message) {
      try {
        await ('handle' in message
          ? api.webhook('Delete', message.handle as `/${string}`)
          : api.bot('Delete', Routes.channelMessage(message.channel, message.id)));
        return true;
      } catch (error) {
        log.debug({ err: error }, 'A message could not be deleted');
        return hasCode(error, Code.UnknownMessage);
      }
    },

    async sendDirect(place, user, view) {
      const write = (channel: string): Promise<MessageRef> =>
        send({ ...place, channel }, view, randomBytes(12).toString('hex'));
      try {
        return await dms.send(user, write);
      } catch (error) {
        reasons.note(place.space, reasonFor(error));
        throw error;
      }
    },
  };
}
