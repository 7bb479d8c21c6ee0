import type { Conversation, Log, MessageRef } from '../../src/app/contract/app.ts';
import type { View } from '../../src/app/contract/view.ts';
import type { Ordering } from '../common/ordering.ts';
import { type Api, refusalCode } from './api.ts';
import type { Directory } from './directory.ts';
import type { Interaction } from './inbound/payloads.ts';
import { type Message, pointerTo } from './outbound/blocks.ts';
import { keyFor } from './outbound/ledger.ts';
import type { Messenger } from './outbound/messenger.ts';
import type { Outlet, Presenter } from './outbound/presenter.ts';
import { ResponseUrl } from './outbound/response-url.ts';

interface Tools {
  readonly api: Api;
  readonly directory: Directory;
  readonly presenter: Presenter;
  readonly messenger: Messenger;
  readonly ordering: Ordering;
  readonly log: Log;
}

/** Being outside a channel is an everyday matter, not worth a warning. */
const EXPECTED = ['not_in_channel', 'channel_not_found'];

/**
 * Slack has two ways to answer, and each method falls back from one to the other. The Web API can
 * show uploads and edit later, but only where the bot may post. The response URL works anywhere.
 */
export function converse(interaction: Interaction, tools: Tools): Conversation {
  const { api, directory, presenter, messenger, ordering, log } = tools;
  const { place, user } = interaction.request;
  const { space, channel } = place;
  const responseUrl = new ResponseUrl(interaction.responseUrl);

  async function either<T>(first: () => Promise<T>, second: () => Promise<T>): Promise<T> {
    try {
      return await first();
    } catch (error) {
      const level = EXPECTED.includes(refusalCode(error) ?? '') ? 'debug' : 'warn';
      log[level]({ err: error, space, channel }, 'Answering on Slack another way');
      return second();
    }
  }

  function responding(manner: 'public' | 'private' | 'replace', detached = true): Outlet<void> {
    return {
      accepts: (picture) => picture === 'link' && responseUrl.canRiskPicture(),
      detached,
      send: (message) => responseUrl.send(manner, message),
    };
  }

  const postEphemeral = async (message: Message): Promise<void> => {
    await api.call(space, 'chat.postEphemeral', { ...message, channel, user });
  };

  async function replyEphemerally(view: View): Promise<undefined> {
    await either(
      () => presenter.show(space, view, responding('private')),
      () => presenter.show(space, view, { accepts: () => false, send: postEphemeral }),
    );
  }

  /** An ephemeral message cannot be relied on to show an upload, but the bot's DM can. */
  async function replyInDm(view: View): Promise<MessageRef> {
    const ref = await messenger.post(space, user, view);
    if (ref.channel !== channel) {
      await responseUrl.send('private', pointerTo(space, ref.channel)).catch((error: unknown) => {
        log.warn({ err: error, space, channel }, 'A pointer to the Slack DM was not shown');
      });
    }
    return ref;
  }

  return {
    reply(view, audience) {
      if (audience === 'public') {
        return either<MessageRef | undefined>(
          () => messenger.post(space, channel, view),
          () => presenter.show(space, view, responding('public')).then(() => undefined),
        );
      }
      if (!presenter.needsUpload(view)) return replyEphemerally(view);
      return either(
        () => replyInDm(view),
        () => replyEphemerally(view),
      );
    },

    async replace(view) {
      const { clicked } = interaction;
      if (!clicked) throw new Error('Only a click has a message to replace');
      const target = { space, message: clicked.message };
      const respond = (): Promise<void> =>
        messenger.rewrite(target, view, responding('replace', clicked.detached));
      const update = (): Promise<void> => messenger.rewrite(target, view);
      await ordering.inTurn(keyFor(target), view.sequence, () => {
        if (clicked.detached) return either(respond, respond);
        // A workspace's games share 50 updates a minute, so only an upload spends one.
        return presenter.needsUpload(view) ? either(update, respond) : either(respond, update);
      });
    },

    isAdmin: () => directory.isAdmin(place, user),
  };
}
