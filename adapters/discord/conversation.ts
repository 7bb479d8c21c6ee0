import {
  MessageFlags,
  PermissionFlagsBits,
  Routes,
  type APIInteraction,
  type APIMessage,
} from 'discord.js';
import type { Audience, Conversation, Log, MessageRef } from '../../src/app/contract/app.ts';
import type { Api } from './api.ts';
import { deliver, mayBlameFile, PictureLost, toMessage, type Message } from './message.ts';
import type { InTurn } from './ordering.ts';
import { flagsFor, type Responder } from './responder.ts';

const ADMIN_PERMISSIONS =
  PermissionFlagsBits.Administrator |
  PermissionFlagsBits.ManageGuild |
  PermissionFlagsBits.ManageChannels;

const ON_ITS_WAY = toMessage({ lines: [['Here it comes…']] });

export function refOf(message: APIMessage): MessageRef | undefined {
  const isPrivate = (message.flags ?? 0) & MessageFlags.Ephemeral;
  return isPrivate ? undefined : { channel: message.channel_id, id: message.id };
}

export interface Exchange {
  readonly interaction: APIInteraction;
  readonly responder: Responder;
  /** Orders the rewrites of the clicked message. */
  readonly inTurn?: InTurn;
}

export function converse(api: Api, log: Log, exchange: Exchange): Conversation {
  const { interaction, responder, inTurn } = exchange;
  const { application_id: application, token, message: clicked, member } = interaction;
  const original = (): `/${string}` => Routes.webhookMessage(application, token);

  const editOriginal = async (message: Message): Promise<APIMessage> =>
    (await api.webhook('Patch', original(), message)) as APIMessage;

  async function followUp({ body, file }: Message, audience: Audience): Promise<APIMessage> {
    const payload = { body: { ...body, flags: flagsFor(audience) }, file };
    return (await api.webhook('Post', Routes.webhook(application, token), payload)) as APIMessage;
  }

  async function replyToCommand(
    message: Message,
    audience: Audience,
  ): Promise<APIMessage | undefined> {
    const outcome = await responder.answer(message, audience, audience === 'public');
    if (outcome.shown) return outcome.message;
    if (!responder.placeholder) return followUp(message, audience);
    const sent =
      responder.placeholder === audience
        ? await editOriginal(message)
        : await bypassPlaceholder(message, audience);
    responder.placeholder = undefined;
    return sent;
  }

  /** A follow-up would fill an empty placeholder and take on its audience, so it is filled first. */
  async function bypassPlaceholder(message: Message, audience: Audience): Promise<APIMessage> {
    await editOriginal(ON_ITS_WAY);
    const sent = await followUp(message, audience);
    await api.webhook('Delete', original()).catch((error: unknown) => {
      log.warn({ err: error }, 'A placeholder could not be removed');
    });
    return sent;
  }

  /** Replying in the callback would put the clicked message out of reach of a later `replace`. */
  async function replyToClick(message: Message, audience: Audience): Promise<APIMessage> {
    await responder.acknowledge();
    return followUp(message, audience);
  }

  async function rewrite(message: Message): Promise<void> {
    if (!(await responder.answer(message, 'public', false)).shown) await editOriginal(message);
  }

  /** Discord does not promise to swap an ephemeral message's file, so each way is checked. */
  async function rewritePrivatePicture(message: Message, before: APIMessage): Promise<void> {
    const isSwapped = ({ attachments }: APIMessage): boolean =>
      attachments.length === 1 && !before.attachments.some(({ id }) => id === attachments[0]?.id);
    try {
      const outcome = await responder.answer(message, 'private', true);
      if (outcome.shown && (!outcome.message || isSwapped(outcome.message))) return;
    } catch (error) {
      if (!mayBlameFile(error)) throw error;
      await responder.acknowledge();
    }
    if (!isSwapped(await editOriginal(message))) throw new PictureLost('The file was not swapped');
  }

  return {
    async reply(view, audience) {
      const send = clicked ? replyToClick : replyToCommand;
      const sent = await deliver(view, log, (message) => send(message, audience));
      return sent && audience === 'public' ? refOf(sent) : undefined;
    },

    async replace(view) {
      if (!clicked || !inTurn) throw new Error('Only a click has a message to replace');
      await inTurn(view.sequence, () =>
        deliver(view, log, (message) =>
          message.file && !refOf(clicked)
            ? rewritePrivatePicture(message, clicked)
            : rewrite(message),
        ),
      );
    },

    // Outside a server there is no member, and the channel is the person's own.
    isAdmin: () => Promise.resolve(!member || (BigInt(member.permissions) & ADMIN_PERMISSIONS) > 0),
  };
}
