import type { Conversation, MessageRef, Request } from '../../src/app/contract/app.ts';
import type { View } from '../../src/app/contract/view.ts';
import { wordsFor } from '../../src/app/words/index.ts';
import type { Directory } from './directory.ts';
import type { FromChat } from './inbound/interactions.ts';
import { type Message, pointerTo } from './outbound/blocks.ts';
import type { Messenger, Outlet } from './outbound/messenger.ts';
import { either } from './outbound/refusals.ts';
import { ResponseUrl } from './outbound/response-url.ts';
import type { Tools } from './tools.ts';

/** The allowance gains an edit sooner than this, so a typed move seldom needs a new board. */
const TYPED_PATIENCE_MS = 2000;

export interface Speaker extends Tools {
  readonly directory: Directory;
  readonly messenger: Messenger;
}

/**
 * Slack has two ways to answer, and each method falls back from one to the other. The Web API can
 * show uploads and edit later, but only where the bot may post. The response URL works anywhere.
 */
export function converse(request: Request, from: FromChat, speaker: Speaker): Conversation {
  const { api, allowances, directory, messenger } = speaker;
  const { log } = speaker.host;
  const { place, user, locale: language } = request;
  const { space, channel } = place;
  const response = new ResponseUrl(from.responseUrl, (reason) => api.reasons.note(space, reason));
  /** The URL can delete only the message that was clicked, and none that it has sent itself. */
  let hasJustReplacedEphemeral = false;

  function respond(view: View, manner: 'public' | 'private'): Promise<undefined> {
    return messenger.show(space, view, {
      surface: manner === 'public' ? 'post' : 'ephemeral',
      detached: true,
      language,
      canRiskPicture: () => response.canRiskPicture(),
      send: (message) => response.send(manner, message).then(() => undefined),
    });
  }

  function replyEphemerally(view: View): Promise<undefined> {
    const outlet: Outlet<undefined> = {
      surface: 'ephemeral',
      language,
      canRiskPicture: () => false,
      async send(message: Message) {
        await api.call(space, 'chat.postEphemeral', { ...message, channel, user });
      },
    };
    return either(
      log,
      () => respond(view, 'private'),
      () => messenger.show(space, view, outlet),
    );
  }

  /** An ephemeral message cannot be relied on to show an upload, but the bot's DM can. */
  async function replyInDm(view: View): Promise<MessageRef> {
    const ref = await messenger.post({ space, channel: user }, view, { language });
    if (ref.channel !== channel) {
      const pointer = pointerTo(space, ref.channel, wordsFor(view.language ?? language));
      await response.send('private', pointer).catch((error: unknown) => {
        log.warn({ err: error, space, channel }, 'A pointer to the Slack DM was not shown');
      });
    }
    return ref;
  }

  return {
    reply(view, audience) {
      hasJustReplacedEphemeral = false;
      if (audience === 'public') {
        return either(
          log,
          () => messenger.post(place, view, { language }),
          () => respond(view, 'public'),
        );
      }
      if (view.picture?.isExtra || !messenger.drawingToUpload(view)) return replyEphemerally(view);
      return either(
        log,
        () => replyInDm(view),
        () => replyEphemerally(view),
      );
    },

    async replace(view) {
      if (!from.clicked) throw new Error('Only a click has a message to replace');
      const { message, origin } = from.clicked;
      const target = { space, message };
      // A workspace's games share 50 updates a minute, and responses spend none of them.
      const byResponse = (): Promise<void> =>
        messenger.rewrite(target, view, { response, origin, language });
      const byUpdate = (): Promise<void> => messenger.rewrite(target, view);
      await either(log, byResponse, origin === 'posted' ? byUpdate : byResponse);
      hasJustReplacedEphemeral = origin === 'ephemeral';
    },

    lastPrivate: () =>
      hasJustReplacedEphemeral && !response.isUsedUp ? { handle: from.responseUrl } : undefined,

    hasFewReplaces: true,

    async update(message, view) {
      const claim = { space, method: 'chat.update', priority: 'urgent' } as const;
      if (!(await allowances.take(claim, { patienceMs: TYPED_PATIENCE_MS }))) return false;
      return either(
        log,
        () => messenger.rewrite({ space, message }, view).then(() => true),
        () => Promise.resolve(false),
      );
    },

    isAdmin: () => directory.isAdmin(place, user),
    runsSpace: () => directory.runsWorkspace(space, user),
    isDm: channel.startsWith('D') || from.isGroupDm,
  };
}
