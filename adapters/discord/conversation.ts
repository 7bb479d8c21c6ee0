import { PermissionFlagsBits, Routes, type APIInteraction } from 'discord.js';
import type { Audience, Conversation, Log } from '../../src/app/contract/app.ts';
import type { View } from '../../src/app/contract/view.ts';
import type { Ordering } from '../common/ordering.ts';
import type { Api } from './api.ts';
import {
  deliver,
  isEphemeral,
  mayBlameFile,
  PictureLost,
  refOf,
  toMessage,
  type Copy,
  type Message,
} from './message.ts';
import { flagsFor, type Responder } from './responder.ts';

const ADMIN_PERMISSIONS =
  PermissionFlagsBits.Administrator |
  PermissionFlagsBits.ManageGuild |
  PermissionFlagsBits.ManageChannels;

const ON_ITS_WAY = toMessage({ lines: [['Here it comes…']] });

interface Exchange {
  readonly interaction: APIInteraction;
  readonly channel: string;
  readonly responder: Responder;
}

interface Tools {
  readonly api: Api;
  readonly ordering: Ordering;
  readonly log: Log;
}

export function converse(exchange: Exchange, { api, ordering, log }: Tools): Conversation {
  const { interaction, channel, responder } = exchange;
  const { application_id: application, token, message: clicked, member } = interaction;
  const original = (): `/${string}` => Routes.webhookMessage(application, token);

  const editOriginal = async (message: Message): Promise<Copy> =>
    (await api.webhook('Patch', original(), message)) as Copy;

  async function followUp({ body, file }: Message, audience: Audience): Promise<Copy> {
    const payload = { body: { ...body, flags: flagsFor(audience) }, file };
    return (await api.webhook('Post', Routes.webhook(application, token), payload)) as Copy;
  }

  async function replyToCommand(message: Message, audience: Audience): Promise<Copy | undefined> {
    const outcome = await responder.answer(message, audience, audience === 'public');
    if (outcome.shown) return outcome.copy;
    if (!responder.placeholder) return followUp(message, audience);
    const sent =
      responder.placeholder === audience
        ? await editOriginal(message)
        : await bypassPlaceholder(message, audience);
    responder.placeholder = undefined;
    return sent;
  }

  /** A follow-up would fill an empty placeholder and take on its audience, so it is filled first. */
  async function bypassPlaceholder(message: Message, audience: Audience): Promise<Copy> {
    await editOriginal(ON_ITS_WAY);
    const sent = await followUp(message, audience);
    await api.webhook('Delete', original()).catch((error: unknown) => {
      log.warn({ err: error }, 'A placeholder could not be removed');
    });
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
    if (!isEphemeral(before)) return deliver(view, log, rewrite);
    // With no earlier picture to compare, a lost one would go unnoticed.
    return deliver(before.attachments?.length ? view : withPictureText(view), log, (message) =>
      message.file ? rewritePrivatePicture(message, before) : rewrite(message),
    );
  }

  return {
    async reply(view, audience) {
      const send = clicked ? replyToClick : replyToCommand;
      const sent = await deliver(view, log, (message) => send(message, audience));
      return sent && audience === 'public' ? refOf(channel, sent) : undefined;
    },

    async replace(view) {
      if (!clicked) throw new Error('Only a click has a message to replace');
      await ordering.inTurn(clicked.id, view.sequence, () => show(view, clicked));
    },

    // Outside a server there is no member, and the channel is the person's own.
    isAdmin: () => Promise.resolve(!member || mayManage(member)),
  };
}

function mayManage({ permissions = '0' }: { readonly permissions?: string }): boolean {
  return (BigInt(permissions) & ADMIN_PERMISSIONS) > 0;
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
