import {
  ChannelType,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
  Routes,
  type APIInteraction,
} from 'discord.js';
import type { Audience, Conversation, MessageRef, Request } from '../../src/app/contract/app.ts';
import type { View } from '../../src/app/contract/view.ts';
import { wordsFor, type Words } from '../../src/app/words/index.ts';
import { deliver, mayBlameFile, PictureLost, type Messaging } from './delivery.ts';
import { hasCode } from './failure.ts';
import { isEphemeral, refOf, toMessage, type Copy, type Message } from './message.ts';
import { flagsFor, type Responder } from './responder.ts';

const RUNS_SERVER = PermissionFlagsBits.Administrator | PermissionFlagsBits.ManageGuild;
const RUNS_CHANNEL = RUNS_SERVER | PermissionFlagsBits.ManageChannels;
const MANAGES_ROLES = PermissionFlagsBits.Administrator | PermissionFlagsBits.ManageRoles;

/** The pauses between tries to edit a message that Discord may still be making. */
const MAKING_PAUSES_MS = [250, 500, 1000, 2000, 4000, 8000];

interface Exchange {
  readonly interaction: APIInteraction;
  readonly request: Request;
  readonly responder: Responder;
}

export function openConversation(messaging: Messaging, exchange: Exchange): Conversation {
  const { api, ordering, timing, log } = messaging;
  const { interaction, request, responder } = exchange;
  const { space, channel } = request.place;
  const { application_id: application, token, message: clicked, member } = interaction;
  const original = (): `/${string}` => Routes.webhookMessage(application, token);
  /** The route of the ephemeral message that was shown last. It holds the token. */
  let privateRoute: string | undefined;

  function remark(view: View, sentence: keyof Words['discord']): Message {
    return toMessage({ lines: [[wordsFor(view.language ?? request.locale).discord[sentence]]] });
  }

  async function editOriginal(message: Message): Promise<Copy> {
    const { UnknownMessage, UnknownWebhook } = RESTJSONErrorCodes;
    for (let tries = 0; ; tries += 1) {
      try {
        return (await api.webhook('Patch', original(), message)) as Copy;
      } catch (error) {
        const pause = responder.isInDoubt && MAKING_PAUSES_MS[tries];
        if (!pause || !hasCode(error, UnknownMessage, UnknownWebhook)) throw error;
        await timing.sleep(pause);
      }
    }
  }

  /** False if it is still there. */
  async function removePlaceholder(): Promise<boolean> {
    try {
      await api.webhook('Delete', original());
      return true;
    } catch (error) {
      log.warn({ err: error }, 'A placeholder could not be removed');
      return false;
    }
  }

  async function followUp({ body, file }: Message, audience: Audience): Promise<Copy> {
    const payload = { body: { ...body, flags: flagsFor(audience) }, file };
    return (await api.webhook('Post', Routes.webhook(application, token), payload)) as Copy;
  }

  async function replyToCommand(
    message: Message,
    audience: Audience,
    view: View,
  ): Promise<Copy | undefined> {
    const outcome = await responder.answer(message, audience, audience === 'public');
    if (outcome.shown) return outcome.copy;
    if (!responder.placeholder) return followUp(message, audience);
    const sent =
      responder.placeholder === audience
        ? await editOriginal(message)
        : await bypassPlaceholder(message, audience, view);
    responder.placeholder = undefined;
    return sent;
  }

  /** A follow-up would fill an empty placeholder and take on its audience, so it is filled first. */
  async function bypassPlaceholder(
    message: Message,
    audience: Audience,
    view: View,
  ): Promise<Copy> {
    await editOriginal(remark(view, 'onItsWay'));
    const sent = await followUp(message, audience);
    await removePlaceholder();
    return sent;
  }

  /** Replying in the callback would put the clicked message out of reach of a later `replace`. */
  async function replyToClick(message: Message, audience: Audience): Promise<Copy> {
    await responder.acknowledge();
    return followUp(message, audience);
  }

  async function rewrite(message: Message): Promise<void> {
    if (!(await responder.answer(message, 'public', false)).shown) await editOriginal(message);
  }

  /** Discord does not promise to swap an ephemeral message's file, so each way is checked. */
  async function rewritePrivatePicture(message: Message, before: Copy): Promise<void> {
    try {
      const outcome = await responder.answer(message, 'private', true);
      if (outcome.shown && !lacksPicture(message, before, outcome.copy)) return;
    } catch (error) {
      if (!mayBlameFile(error)) throw error;
      await responder.acknowledge();
    }
    const after = await editOriginal(message);
    if (lacksPicture(message, before, after)) throw new PictureLost('The file was not swapped');
  }

  function show(view: View, before: Copy): Promise<void> {
    // A move is not held up for a name.
    const isUrgent = view.picture?.drawing.kind === 'board';
    if (!isEphemeral(before)) return deliver(messaging, { space, view, isUrgent }, rewrite);
    // With no earlier picture to compare, a lost one would go unnoticed.
    const shown = before.attachments?.length ? view : withPictureText(view);
    return deliver(messaging, { space, view: shown, isUrgent }, (message) =>
      message.file ? rewritePrivatePicture(message, before) : rewrite(message),
    );
  }

  /** A reply may always carry a picture, so it beats an edit that may not. */
  function editEarlier({ channel, id }: MessageRef, view: View): Promise<void> {
    return ordering.inTurn(id, view.sequence, () =>
      deliver(messaging, { space, view, isUrgent: true, needsPicture: true }, async (message) => {
        await api.bot('Patch', Routes.channelMessage(channel, id), message);
      }),
    );
  }

  /** A command must be answered with a message, so a private one is made and deleted. */
  async function leaveNoAnswer(view: View): Promise<void> {
    await responder.acknowledge();
    if (!responder.placeholder) return;
    responder.placeholder = undefined;
    if (!(await removePlaceholder())) await editOriginal(remark(view, 'boardUpdated'));
  }

  return {
    async reply(view, audience) {
      const send = clicked ? replyToClick : replyToCommand;
      try {
        const sent = await deliver(messaging, { space, view }, (message) =>
          send(message, audience, view),
        );
        // Only an answer that went in the callback has no copy, and that is the original.
        privateRoute =
          audience === 'private' ? Routes.webhookMessage(application, token, sent?.id) : undefined;
        return sent && audience === 'public' ? refOf(channel, sent) : undefined;
      } finally {
        // If the answer itself may be there, the next one must not write over it.
        if (responder.isInDoubt) responder.placeholder = undefined;
      }
    },

    async update(message, view) {
      if (clicked) throw new Error('Only a command can be answered by updating a message');
      try {
        await editEarlier(message, view);
      } catch (error) {
        log.debug({ err: error }, 'An earlier message could not be updated');
        return false;
      }
      // The move is on the board, so nothing here calls for an apology.
      await leaveNoAnswer(view).catch((error: unknown) => {
        log.warn({ err: error }, 'A command could not be acknowledged');
      });
      return true;
    },

    async replace(view) {
      if (!clicked) throw new Error('Only a click has a message to replace');
      await ordering.inTurn(clicked.id, view.sequence, () => show(view, clicked));
      privateRoute = isEphemeral(clicked) ? original() : undefined;
    },

    lastPrivate: () => (privateRoute === undefined ? undefined : { handle: privateRoute }),

    // Outside a server there is no member, and the channel is the person's own and a space by itself.
    isAdmin: () => Promise.resolve(!member || hasAnyOf(RUNS_CHANNEL, member)),
    runsSpace: () => Promise.resolve(!member || hasAnyOf(RUNS_SERVER, member)),
    managesRoles: member && hasAnyOf(MANAGES_ROLES, member),
    isDm: !member,
    threadOf: parentOfOwnThread(interaction),
  };
}

function parentOfOwnThread({ channel, application_id: bot }: APIInteraction): string | undefined {
  const isThread =
    channel?.type === ChannelType.PublicThread || channel?.type === ChannelType.AnnouncementThread;
  return isThread && channel.owner_id === bot ? (channel.parent_id ?? undefined) : undefined;
}

function hasAnyOf(
  wanted: bigint,
  { permissions = '0' }: { readonly permissions?: string },
): boolean {
  return (BigInt(permissions) & wanted) > 0;
}

/** True only if Discord's copy shows that the picture which was sent is not the one in place. */
function lacksPicture({ body }: Message, before: Copy, after: Copy | undefined): boolean {
  if (!before.attachments?.length || !after?.attachments) return false;
  const [file, ...others] = after.attachments;
  if (!file || others.length > 0) return true;
  const isNew = !before.attachments.some(({ id }) => id === file.id);
  return !isNew && file.description !== body.attachments?.[0]?.description;
}

function withPictureText({ lines, picture, ...rest }: View): View {
  return {
    ...rest,
    lines: [...lines, ...(picture?.text ?? [])],
    picture: picture && { ...picture, text: [] },
  };
}
