import {
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  Routes,
  type APIInteraction,
  type APIInteractionResponse,
} from 'discord.js';
import { wordsFor } from '../../src/app/words/index.ts';
import type { Arrival } from '../common/admission.ts';
import { PLATFORM, type Context } from './context.ts';
import { toMarkdown } from './markdown.ts';

/** An id is a count of milliseconds, followed by 22 other bits. */
const IDS_A_MILLISECOND = 2 ** 22;

export function arrivalOf({ id, member, user }: APIInteraction): Arrival {
  const stamp = Number(id) / IDS_A_MILLISECOND;
  return { platform: PLATFORM, user: (member?.user ?? user)?.id ?? '', stamp };
}

/** Tells the person to try again, and leaves their board as it is. */
export function busyAnswer(interaction: APIInteraction): APIInteractionResponse {
  if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
    const type = InteractionResponseType.ApplicationCommandAutocompleteResult;
    return { type, data: { choices: [] } };
  }
  const { busy } = wordsFor((interaction as { locale?: string }).locale).general;
  return {
    type: InteractionResponseType.ChannelMessageWithSource,
    data: {
      content: toMarkdown([[busy]]),
      flags: MessageFlags.Ephemeral,
      allowed_mentions: { parse: [] },
    },
  };
}

/** For the gateway, where there is no request to put the answer in. One try. Never rejects. */
export async function sendBusy({ api, log }: Context, interaction: APIInteraction): Promise<void> {
  const route = Routes.interactionCallback(interaction.id, interaction.token);
  await api.callback(route, { body: busyAnswer(interaction) }).catch((error: unknown) => {
    log.warn({ err: error }, 'A "busy" answer could not be sent');
  });
}
